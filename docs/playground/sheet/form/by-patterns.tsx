// A win by its ticked patterns.

import { type PatternDescription, scorePatterns } from "mahjong-scoring";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Check, Choice } from "../../controls/choice.js";
import { Field } from "../../controls/field.js";
import { CardLine } from "../../rules/card-line.js";
import { matching } from "../../rules/patterns.js";
import { lineOf } from "../../state/patterns.js";
import type { Table } from "../../state/table.js";
import { listed } from "../../words/names.js";
import { common } from "../../words/words.js";
import type { Circumstances } from "./circumstances.js";
import type { WinnerProps } from "./winner.js";
import { say } from "./words.js";

const SLICE_MS = 10;

/** The patterns that no hand won so can have. The library takes milliseconds over each, so it is asked between taps. */
function useRuledOut(circumstances: Circumstances | undefined, { about, ruleset }: Table): readonly string[] {
  const question = JSON.stringify(circumstances);
  const [answer, setAnswer] = useState<{ question: string; ids: string[] }>();
  useEffect(() => {
    if (!circumstances || ruleset.card) return undefined;
    const left = about.patterns.filter(({ on, automatic }) => on && !automatic);
    const ids: string[] = [];
    const askSome = (): void => {
      for (const until = performance.now() + SLICE_MS; left.length > 0 && performance.now() < until; ) {
        const [{ id }] = left.splice(0, 1);
        const result = scorePatterns({ ...circumstances, patterns: [id] }, ruleset);
        if (!result.valid && result.reason.code === "impossible-context" && result.reason.patterns) ids.push(id);
      }
      if (left.length > 0) timer = setTimeout(askSome);
      else setAnswer({ question, ids });
    };
    let timer = setTimeout(askSome);
    return () => clearTimeout(timer);
  }, [question, ruleset]);
  return answer && answer.question === question ? answer.ids : [];
}

interface TickProps {
  pattern: Pick<PatternDescription, "name" | "valueText" | "most">;
  line?: string;
  count: number;
  isOff: boolean;
  onChange(count: number): void;
}

function Tick({ pattern: { name, valueText, most }, line, count, isOff, onChange }: TickProps): VNode {
  return (
    <li>
      <Check checked={count > 0} disabled={isOff} onChange={(on) => onChange(on ? 1 : 0)}>
        {name}
        {count > 1 && <b> ×{count}</b>} <small>{valueText}</small>
        {line && (
          <span class="under">
            {" "}
            <CardLine text={line} />
          </span>
        )}
      </Check>
      {count > 1 && (
        <button type="button" aria-label={say.oneFewer({ name })} onClick={() => onChange(count - 1)}>
          −
        </button>
      )}
      {count > 0 && most > 1 && (
        <button
          type="button"
          aria-label={say.oneMore({ name })}
          disabled={count >= most}
          onClick={() => onChange(count + 1)}
        >
          +
        </button>
      )}
    </li>
  );
}

export function ByPatterns({ winner, change, scene: { table }, agreed, circumstances, added }: WinnerProps): VNode {
  const { about, ruleset } = table;
  const [search, setSearch] = useState("");
  const ticked = Object.keys(winner.patterns);
  const ruledOut = useRuledOut(agreed ? undefined : circumstances, table);
  // A card's lines all conflict, and ticking one takes the last one's tick.
  const conflicts =
    agreed || ruleset.card ? [] : about.patterns.flatMap((each) => (ticked.includes(each.id) ? each.conflicts : []));
  const offered = about.patterns.filter(
    ({ id, on, automatic }) => ticked.includes(id) || (on && (agreed || !automatic)),
  );
  // The small patterns are the common ones.
  if (!ruleset.card) offered.sort((a, b) => Number.parseInt(a.valueText, 10) - Number.parseInt(b.valueText, 10));
  const unknown = ticked
    .filter((id) => !offered.some((each) => each.id === id))
    .map((id) => ({ id, name: id, valueText: "", most: 1 }));
  const setCount = (id: string, count: number): void => {
    const { [id]: _, ...others } = ruleset.card ? {} : winner.patterns;
    change({ patterns: count > 0 ? { ...others, [id]: count } : others });
  };
  const addedNames = about.patterns.filter(({ id }) => added.includes(id)).map(({ name }) => name);
  const asksClosed = about.patterns.some(({ on, automatic, open }) => on && (automatic || open !== undefined));
  return (
    <>
      <Field quiet label={common.find} placeholder={common.find} value={search} onInput={(text) => setSearch(text)} />
      <ul class="ticks">
        {[...unknown, ...matching(offered, search)].map(({ id, name, valueText, most }) => {
          const isTicked = ticked.includes(id);
          return (
            <Tick
              key={id}
              pattern={{ name, valueText, most }}
              line={lineOf(id, ruleset)}
              count={isTicked ? winner.patterns[id] : Number(added.includes(id))}
              isOff={!isTicked && [conflicts, ruledOut, added].some((ids) => ids.includes(id))}
              onChange={(count) => setCount(id, count)}
            />
          );
        })}
      </ul>
      {addedNames.length > 0 && <p class="note">{say.added({ patterns: listed(addedNames) })}</p>}
      {!ruleset.card && (asksClosed || winner.closed) && (
        <Choice
          label={say.handWas}
          value={winner.closed}
          options={["", "closed", "open"] as const}
          nameOf={(closed) => say[closed || "notSaid"]}
          onChange={(closed) => change({ closed })}
        />
      )}
    </>
  );
}
