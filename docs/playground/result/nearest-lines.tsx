import { closest } from "mahjong-scoring";
import type { VNode } from "preact";
import { CardLine } from "../rules/card-line.js";
import { attempt } from "../state/attempt.js";
import { type Rack, tilesOf } from "../state/rack.js";
import type { Table } from "../state/table.js";
import { TileRow } from "../tiles/tile.js";
import { counted } from "../words.js";

const LINES_SHOWN = 5;

/** The lines of the card that a hand is nearest to. */
export function NearestLines({ rack, table }: { rack: Rack; table: Table }): VNode | null {
  const lines = attempt(() => closest({ tiles: tilesOf(rack) }, table.ruleset, { limit: LINES_SHOWN })).value;
  if (!lines?.length) return null;
  return (
    <section aria-label="Nearest lines">
      <h2>Nearest lines</h2>
      <ol class="nearest">
        {lines.map(({ line, value, away, keep, lacks }) => (
          <li key={line}>
            <div class="row">
              <span>
                {line}{" "}
                <small>
                  {value} {table.about.unit}
                </small>
              </span>{" "}
              <b>{counted(away, "tile")} away</b>
            </div>
            <CardLine text={table.ruleset.patterns.find(({ id }) => id === line)?.line ?? ""} />
            <div class="reading felt">
              <TileRow tiles={keep} />
              <span class="lacks">
                <small>lacks</small>
                <TileRow tiles={lacks} mark="lacking" />
              </span>
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}
