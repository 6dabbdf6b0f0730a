// A hand in the groups in which it was scored, with the tiles of one pattern lit.

import type { Reading, ScoredPattern } from "mahjong-scoring";
import type { VNode } from "preact";
import type { Draft } from "../state/draft.js";
import { readTyped } from "../state/notation.js";
import type { Table } from "../state/table.js";
import { isRed, plain } from "../tiles/kinds.js";
import { Tile } from "../tiles/tile.js";

interface Lit {
  pattern: ScoredPattern;
  /** Which tiles of its groups earned it. */
  earns(tile: string): boolean;
}

/** The next of this table's numbers, winds or dragons, and after the last the first. */
function indicatedBy(indicator: string, { kinds }: Table): string {
  const familyOf = (tile: string): string => (/[5-7]z/.test(tile) ? "dragons" : tile[1]);
  const family = kinds.filter((tile) => familyOf(tile) === familyOf(indicator));
  return family[(family.indexOf(plain(indicator)) + 1) % family.length];
}

/** A result names the groups that earned a pattern. One that counts marked tiles, as dora do, lights only those. */
export function litFor(pattern: ScoredPattern, table: Table, draft: Draft): Lit {
  const test = table.ruleset.patterns.find(({ id }) => id === pattern.id)?.each;
  const marked = typeof test === "object" && "marked" in test ? test.marked : undefined;
  if (marked === "red") return { pattern, earns: isRed };
  if (!marked) return { pattern, earns: () => true };
  const { loose } = readTyped(marked === "indicated" ? draft.indicators : draft.hiddenIndicators);
  return { pattern, earns: (tile) => loose.some((indicator) => indicatedBy(indicator, table) === plain(tile)) };
}

export function Groups({ reading: { groups, winningTile, bonus }, lit }: { reading: Reading; lit?: Lit }): VNode {
  const { groups: litGroups = [], bonus: litBonus = [] } = lit?.pattern ?? {};
  return (
    <div class="reading felt" data-lighting={litGroups.length + litBonus.length > 0}>
      {groups.map(({ tiles, claimed, winning }, place) => {
        const wonAt = winning ? tiles.findLastIndex((tile) => plain(tile) === plain(winningTile)) : -1;
        return (
          <span key={place} class={claimed ? "group claimed" : "group"}>
            {tiles.map((tile, at) => (
              <span key={at} data-lit={litGroups.includes(place) && lit?.earns(tile)}>
                <Tile tile={tile} mark={at === wonAt && "winning"} />
              </span>
            ))}
          </span>
        );
      })}
      <span class="group">
        {bonus.map((tile, at) => (
          <span key={at} data-lit={litBonus.includes(tile)}>
            <Tile tile={tile} mark={tile === winningTile && !groups.some(({ winning }) => winning) && "winning"} />
          </span>
        ))}
      </span>
    </div>
  );
}
