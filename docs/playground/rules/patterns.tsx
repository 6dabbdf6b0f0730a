import type { Basis, PatternDescription } from "mahjong-scoring";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Card } from "../controls/card.js";
import { Check } from "../controls/choice.js";
import { Field, NumberField } from "../controls/field.js";
import { draftOf } from "../state/draft.js";
import { isObject } from "../state/json.js";
import type { Store } from "../state/store.js";
import { counted } from "../words.js";
import { CardLine } from "./card-line.js";
import { type RulesProps, withValue } from "./house.js";

const BASES: Record<Basis, string> = {
  stated: "Value from this table's own rules.",
  common: "Value as most tables play it.",
  picked: "Value picked by this project.",
};

export function matching(patterns: readonly PatternDescription[], search: string): PatternDescription[] {
  const wanted = search.trim().toLowerCase();
  return patterns.filter(({ name, description, japanese }) =>
    [name, description, japanese?.["ja-Latn"]].join(" ").toLowerCase().includes(wanted),
  );
}

function factsOf(pattern: PatternDescription, all: readonly PatternDescription[]): string[] {
  const { each, alone, limit, open, multiplies, qualifies, replaces, hands, concealed } = pattern;
  const replaced = replaces.map((id) => all.find((other) => other.id === id)?.name ?? id);
  return [
    hands !== undefined && `${concealed ? "Concealed" : "May be exposed"}, ${counted(hands, "possible hand")}.`,
    each && "Scores each time.",
    limit && "A limit hand.",
    alone && "It is the whole score.",
    open === false && "Needs a closed hand.",
    multiplies !== undefined && `Multiplies the payments by ${multiplies}.`,
    qualifies === "never" && "Does not count toward the minimum.",
    replaced.length > 0 && `Replaces ${replaced.join(", ")}.`,
  ].filter((fact) => fact !== false);
}

function PatternRow({
  pattern,
  store,
  table,
  usual,
  get,
  set,
}: RulesProps & { pattern: PatternDescription; store: Store }): VNode {
  const { id, name, description, basis, basisNote, example, hands, value } = pattern;
  const path = ["patterns", id];
  const change = get(...path);
  const now = [...table.about.patterns, ...(table.about.fuPatterns ?? [])].find((each) => each.id === id) ?? pattern;
  const isOn = change === undefined ? pattern.on : isObject(change) ? now.on : change !== false;
  const ownValue = isObject(change)
    ? change.value
    : typeof change === "boolean" || change === "limit"
      ? undefined
      : change;
  const source = ownValue === undefined ? [basis && BASES[basis], basisNote] : ["Value set by your house rules."];
  const turn = (on: boolean): void =>
    isObject(change) ? set([...path, "off"], !on) : set(path, on === pattern.on ? undefined : on);
  const setOpen = (open: number | undefined): void => {
    const fields = isObject(change) ? change : { value: ownValue, off: isOn === pattern.on ? undefined : !isOn };
    set(path, withValue(fields, ["open"], open));
  };
  const tryIt = (): void => {
    if (example) store.edit(draftOf(example));
    store.show("hand");
  };
  return (
    <li class="pattern" data-on={isOn}>
      <div class="setting">
        <Check checked={isOn} onChange={turn}>
          <b>{name}</b> <small>{pattern.japanese?.["ja-Latn"]}</small>
        </Check>
        <NumberField
          quiet
          label={`Value of ${name}`}
          value={ownValue}
          usual={typeof value === "number" ? String(now.limit ? now.value : value) : pattern.valueText}
          onChange={(next) => set(isObject(change) ? [...path, "value"] : path, next)}
        />
      </div>
      {typeof pattern.open === "number" && (
        <div class="setting">
          <small aria-hidden="true">In an open hand</small>
          <NumberField
            quiet
            label={`Value of ${name} in an open hand`}
            value={get(...path, "open")}
            usual={typeof now.open === "number" ? now.open : pattern.open}
            onChange={setOpen}
          />
        </div>
      )}
      <p>{hands === undefined ? description : <CardLine text={description} />}</p>
      <p class="note">
        {[...factsOf(now, usual.about.patterns), ...source].filter(Boolean).join(" ")}{" "}
        {example && isOn && (
          <button type="button" class="link" aria-label={`Try it: ${name}`} onClick={tryIt}>
            Try it
          </button>
        )}
      </p>
    </li>
  );
}

export function Patterns(props: RulesProps & { store: Store }): VNode {
  const [search, setSearch] = useState("");
  const { about, ruleset } = props.usual;
  const added = props.table.about.patterns.filter(({ id }) => !about.patterns.some((each) => each.id === id));
  const list = (patterns: readonly PatternDescription[]): VNode => (
    <ul class="rows">
      {matching(patterns, search).map((pattern) => (
        <PatternRow key={pattern.id} {...props} pattern={pattern} />
      ))}
    </ul>
  );
  return (
    <>
      <Card title={ruleset.card ? "Lines of the card" : "Patterns"} aside={<small>values in {about.unit}</small>}>
        <Field quiet label="Find a pattern" placeholder="Find a pattern" value={search} onInput={setSearch} />
        {list(about.patterns)}
        {added.length > 0 && <p class="note">Added in the JSON: {added.map(({ name }) => name).join(", ")}.</p>}
      </Card>
      {about.fuPatterns && <Card title="Fu">{list(about.fuPatterns)}</Card>}
    </>
  );
}
