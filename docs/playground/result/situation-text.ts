import { type Draft, labelOf, NUMBER_FIELDS, TILE_FIELDS } from "../state/draft.js";
import type { Table } from "../state/table.js";
import { names } from "../words/locale.js";
import { listed, nameOfTile } from "../words/names.js";
import { common } from "../words/words.js";
import { say } from "./words.js";

/** All of the situation that was scored, said back to the player. */
export function situationText(draft: Draft, winningTile: string | undefined, { about }: Table): string {
  const { seat, from, round, dealer, liable, voidSuit, events, announced, out } = draft;
  const { winds, suits } = names();
  const tile = nameOfTile(winningTile ?? "");
  const fact = (field: keyof Draft, value: string | false): string =>
    value ? say.fact({ field: labelOf(field), value }) : "";
  return [
    say.seatAndRound({ seat: winds[seat], round: winds[round] }),
    from === "wall" ? say.selfDrawn({ tile }) : say.wonFrom({ tile, seat: winds[from] }),
    ...events.map((event) => names().events[event]),
    ...about.patterns.filter(({ id, on }) => on && announced.includes(id)).map(({ name }) => name),
    fact("dealer", dealer !== "east" && winds[dealer]),
    fact("liable", liable && (liable === "nobody" ? common.nobody : winds[liable])),
    fact("voidSuit", voidSuit && suits[voidSuit]),
    fact("out", listed(out.map((each) => winds[each]))),
    ...[...TILE_FIELDS, ...NUMBER_FIELDS].map((field) => fact(field, draft[field].trim())),
  ]
    .filter(Boolean)
    .join(" · ");
}
