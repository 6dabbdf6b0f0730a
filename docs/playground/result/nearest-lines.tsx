import { closest } from "mahjong-scoring";
import type { VNode } from "preact";
import { CardLine } from "../rules/card-line.js";
import { attempt } from "../state/attempt.js";
import { lineOf, patternName } from "../state/patterns.js";
import { holdingAt, type Rack } from "../state/rack.js";
import type { Table } from "../state/table.js";
import { TileRow } from "../tiles/tile.js";
import { say } from "./words.js";

const LINES_SHOWN = 5;

/** The lines of the card that a hand is nearest to. */
export function NearestLines({ rack, table }: { rack: Rack; table: Table }): VNode | null {
  const lines = attempt(() => closest(holdingAt(rack, table), table.ruleset, { limit: LINES_SHOWN })).value;
  if (!lines?.length) return null;
  return (
    <section aria-label={say.nearest}>
      <h2>{say.nearest}</h2>
      <ol class="nearest">
        {lines.map(({ line, value, away, keep, lacks }) => (
          <li key={line}>
            <div class="row">
              <span>
                {patternName(line, table)}{" "}
                <small>
                  {value} {table.about.unit}
                </small>
              </span>{" "}
              <b>{say.away({ count: away })}</b>
            </div>
            <CardLine text={lineOf(line, table.ruleset) ?? ""} />
            <div class="reading felt">
              <TileRow tiles={keep} />
              <span class="lacks">
                <small>{say.lacks}</small>
                <TileRow tiles={lacks} mark="lacking" />
              </span>
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}
