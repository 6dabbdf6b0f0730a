// The three ways to say what a win was worth.

import type { Hand, Winner } from "mahjong-scoring";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Check, Choice } from "../controls/choice.js";
import { Field, NumberField } from "../controls/field.js";
import { RackStrip } from "../hand/rack-strip.js";
import { TilesField } from "../hand/tiles-field.js";
import { faultVerdict } from "../result/verdict.js";
import { matching } from "../rules/patterns.js";
import type { Draft } from "../state/draft.js";
import { findUnread } from "../state/faults.js";
import { toggled } from "../state/lists.js";
import { handOf, rackOf } from "../state/rack.js";
import type { Store } from "../state/store.js";
import type { Table } from "../state/table.js";
import { eventName, tileName } from "../words.js";

export const WAYS = ["Patterns", "Tiles", "Total"] as const;

export type Way = (typeof WAYS)[number];

const NONE_LABELS = { indicators: "No dora indicators", hiddenIndicators: "No ura-dora indicators" } as const;
const INDICATOR_FIELDS = ["indicators", "hiddenIndicators"] as const;

/** Left unsaid, a ticked pattern may settle it, and the ledger asks only if the money turns on it. */
const CLOSED = { "Not said": undefined, Closed: true, Open: false } as const;
const CLOSED_CHOICES = Object.keys(CLOSED) as (keyof typeof CLOSED)[];

interface Worth {
  patterns: Record<string, number>;
  total?: number;
  fu?: number;
  multiplier?: number;
  liableTotal?: number;
  closed: keyof typeof CLOSED;
  jokerless: boolean;
  /** The indicators of which the player says that there are none. An empty field alone says nothing. */
  none: readonly (typeof INDICATOR_FIELDS)[number][];
}

interface WorthProps {
  store: Store;
  table: Table;
  worth: Worth;
  onChange(changes: Partial<Worth>): void;
}

export const NO_WORTH: Worth = { patterns: {}, closed: "Not said", jokerless: false, none: [] };

/** The winner's part of an entry, or a text that says what it still lacks. */
export function winnerOf(
  who: Pick<Winner, "player" | "liable">,
  way: Way,
  worth: Worth,
  draft: Draft,
  table: Table,
): Winner | string {
  const { patterns, total, fu, multiplier, liableTotal, closed, jokerless, none } = worth;
  if (way === "Patterns") return { ...who, patterns, fu, closed: CLOSED[closed], jokerless };
  if (way === "Total")
    return total === undefined ? "Type the total." : { ...who, total, fu, multiplier, liableTotal, jokerless };
  const rack = rackOf(draft, table);
  if (!rack.full || faultVerdict(findUnread(draft, rack))) return "Enter the whole hand on the Hand page first.";
  // The sheet knows who sits where and what lies on the table.
  const { seat, from, round, dealer, dealerStreak, liable, counters, deposits, ...hand } = handOf(draft, rack);
  return { ...who, hand: { ...Object.fromEntries(none.map((field) => [field, []])), ...hand } };
}

function Extras({ table: { about }, worth, onChange }: WorthProps): VNode {
  return (
    <>
      {about.needsFu && <NumberField label="Fu" value={worth.fu} onChange={(fu) => onChange({ fu })} />}
      {about.jokerless && (
        <Check checked={worth.jokerless} onChange={(jokerless) => onChange({ jokerless })}>
          No joker in the hand
        </Check>
      )}
    </>
  );
}

export function ByTotal(props: WorthProps): VNode {
  const { table, worth, onChange } = props;
  return (
    <div class="pairs">
      <NumberField label={`Total ${table.about.unit}`} value={worth.total} onChange={(total) => onChange({ total })} />
      {table.about.patterns.some(({ on, multiplies }) => on && multiplies) && (
        <NumberField
          label="Payments multiplied by"
          value={worth.multiplier}
          usual={1}
          onChange={(multiplier) => onChange({ multiplier })}
        />
      )}
      <Extras {...props} />
    </div>
  );
}

export function ByPatterns(props: WorthProps): VNode {
  const { table, worth, onChange } = props;
  const [search, setSearch] = useState("");
  const played = table.about.patterns.filter(({ on }) => on);
  const setCount = (id: string, count: number): void => {
    // A hand is one line of a card.
    const { [id]: _, ...others } = table.ruleset.card ? {} : worth.patterns;
    onChange({ patterns: count > 0 ? { ...others, [id]: count } : others });
  };
  // The small patterns are the common ones.
  const sorted = table.ruleset.card
    ? played
    : [...played].sort((a, b) => Number.parseInt(a.valueText, 10) - Number.parseInt(b.valueText, 10));
  return (
    <>
      <Field quiet label="Find a pattern" placeholder="Find a pattern" value={search} onInput={setSearch} />
      <ul class="ticks">
        {matching(sorted, search).map(({ id, name, valueText, each }) => {
          const count = worth.patterns[id] ?? 0;
          return (
            <li key={id}>
              <Check checked={count > 0} onChange={(on) => setCount(id, on ? 1 : 0)}>
                {name}
                {count > 1 && <b> ×{count}</b>} <small>{valueText}</small>
              </Check>
              {each && count > 0 && (
                <button type="button" onClick={() => setCount(id, count + 1)}>
                  +1 <span class="unseen">{name}</span>
                </button>
              )}
            </li>
          );
        })}
      </ul>
      {!table.ruleset.card && (
        <Choice
          label="The hand was"
          value={worth.closed}
          options={CLOSED_CHOICES}
          onChange={(closed) => onChange({ closed })}
        />
      )}
      <Extras {...props} />
    </>
  );
}

export function ByTiles({ store, table, worth, onChange }: WorthProps): VNode {
  const rack = rackOf(store.draft, table);
  const { winningTile } = rack;
  const matters = (field: keyof Hand): boolean => table.about.fields?.includes(field) === true;
  const hasKong = rack.melds.some(({ tiles }) => tiles.length > 3);
  const facts = [winningTile && `Won on ${tileName(winningTile)}`, ...store.draft.events.map(eventName)];
  return (
    <>
      <RackStrip rack={rack} />
      <p class="note">
        {facts.map((fact) => fact && `${fact}. `)}The tiles are those on the Hand page. The seats, the round and the
        dealer come from this sheet.{" "}
        <button type="button" class="link" onClick={() => store.show("hand")}>
          Edit the hand
        </button>
      </p>
      <div class="pairs">
        {INDICATOR_FIELDS.filter(matters).map((field) => (
          <div key={field}>
            <TilesField store={store} field={field} choices={table.kinds} />
            {store.draft[field].trim() === "" && (
              <Check
                checked={worth.none.includes(field)}
                onChange={(on) => onChange({ none: toggled(worth.none, field, on) })}
              >
                {NONE_LABELS[field]}
              </Check>
            )}
          </div>
        ))}
        {matters("lastKong") && hasKong && <TilesField store={store} field="lastKong" choices={table.kinds} />}
      </div>
    </>
  );
}
