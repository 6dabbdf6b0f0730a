import type { PatternDescription } from "mahjong-scoring";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Card } from "../controls/card.js";
import { Check } from "../controls/choice.js";
import { Field } from "../controls/field.js";
import { draftOf } from "../state/draft.js";
import { isObject } from "../state/json.js";
import { patternName, rowOf } from "../state/patterns.js";
import type { Store } from "../state/store.js";
import type { Table } from "../state/table.js";
import { locale } from "../words/locale.js";
import { listed } from "../words/names.js";
import { common } from "../words/words.js";
import { CardLine } from "./card-line.js";
import { type RulesProps, withValue } from "./house.js";
import { RuleNumber } from "./rule-number.js";
import { say } from "./words.js";

export function matching(patterns: readonly PatternDescription[], search: string): PatternDescription[] {
  const wanted = search.trim().toLowerCase();
  return patterns.filter(({ name, description, japanese }) =>
    [name, description, japanese?.["ja-Latn"]].join(" ").toLowerCase().includes(wanted),
  );
}

function factsOf(pattern: PatternDescription, table: Table): string[] {
  const { each, alone, limit, open, multiplies, qualifies, replaces, hands, concealed } = pattern;
  const replaced = replaces.map((id) => patternName(id, table));
  return [
    hands !== undefined && (concealed ? say.concealedLine : say.exposedLine)({ count: hands }),
    each && say.each,
    limit && say.limit,
    alone && say.alone,
    open === false && say.closed,
    multiplies !== undefined && say.multiplies({ times: multiplies }),
    qualifies === "never" && say.neverQualifies,
    replaced.length > 0 && say.replaces({ names: listed(replaced) }),
  ].filter((fact) => fact !== false);
}

function PatternRow({ pattern, store, ...rules }: RulesProps & { pattern: PatternDescription; store: Store }): VNode {
  const { table, usual, get, set } = rules;
  const { id, name, description, basis, basisNote, example, hands, value } = pattern;
  const path = ["patterns", id];
  const change = get(...path);
  const now = rowOf(id, table) ?? pattern;
  const isOn = change === undefined ? pattern.on : isObject(change) ? now.on : change !== false;
  const ownValue = isObject(change) ? change.value : typeof change === "boolean" ? undefined : change;
  const source = ownValue === undefined ? [basis && say[basis], basisNote] : [say.ownValue];
  /** The same change as an object. A bare value also moves the open one, so the object spells that out. */
  const fields = isObject(change)
    ? change
    : {
        value: ownValue,
        open: now.open === pattern.open ? undefined : now.open,
        off: isOn === pattern.on ? undefined : !isOn,
      };
  const turn = (on: boolean): void => {
    if (isObject(change) || ownValue !== undefined) set(path, withValue(fields, ["off"], !on));
    else set(path, on === pattern.on ? undefined : on);
  };
  const tryIt = (): void => {
    if (example) store.edit(draftOf(example));
    store.show("hand");
  };
  return (
    <li class="pattern" data-on={isOn}>
      <div class="setting">
        <Check checked={isOn} onChange={turn}>
          <b>{name}</b> {locale() === "en" && <small>{pattern.japanese?.["ja-Latn"]}</small>}
        </Check>
        <RuleNumber
          quiet
          rules={rules}
          label={say.valueFor({ name })}
          path={isObject(change) ? [...path, "value"] : path}
          usual={typeof value === "number" ? String(now.limit ? now.value : value) : pattern.valueText}
        />
      </div>
      {typeof pattern.open === "number" && (
        <div class="setting">
          <small aria-hidden="true">{say.whenOpen}</small>
          <RuleNumber
            quiet
            rules={rules}
            label={say.openValueFor({ name })}
            path={[...path, "open"]}
            usual={typeof now.open === "number" ? now.open : now.valueText}
            change={(open) => [path, withValue(fields, ["open"], open)]}
          />
        </div>
      )}
      <p>{hands === undefined ? description : <CardLine text={description} />}</p>
      <p class="note">
        {[...factsOf(now, usual), ...source].filter(Boolean).join(" ")}{" "}
        {example && isOn && (
          <button type="button" class="link" aria-label={`${say.tryIt}: ${name}`} onClick={tryIt}>
            {say.tryIt}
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
      <Card title={ruleset.card ? say.lines : say.patterns} aside={<small>{say.valuesIn({ unit: about.unit })}</small>}>
        <Field quiet label={common.find} placeholder={common.find} value={search} onInput={setSearch} />
        {list(about.patterns)}
        {added.length > 0 && <p class="note">{say.added({ names: listed(added.map(({ name }) => name)) })}</p>}
      </Card>
      {about.fuPatterns && <Card title={say.fuPatterns}>{list(about.fuPatterns)}</Card>}
    </>
  );
}
