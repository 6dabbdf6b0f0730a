// A win on an incomplete hand: its melds, any choice of pungs among the other tiles, and the rest as singles.

import { type Group, PUNGS } from "../hand/group.js";
import { type Counts, countJokers, countOf, takenOut } from "../tiles/counts.js";
import { looseTiles } from "./jokers.js";
import type { CompiledShape, ShapeOf, ShapeScope } from "./shape.js";
import { shapeOfSplits, type Visit } from "./split-shape.js";

export function compileAny(_: ShapeOf<"any">, scope: ShapeScope): CompiledShape {
  const pungs = PUNGS.filter(({ tile }) => scope.supply.copies[tile] > 0);
  const search = (left: Counts, chosen: Group[], first: number, visit: Visit): boolean => {
    if (visit([...chosen, ...looseTiles(left)])) return true;
    for (let place = first; place < pungs.length; place++) {
      const pung = pungs[place];
      const rest = countOf(left, pung.tile) + countJokers(left) >= 3 && takenOut(left, pung.members);
      if (rest && search(rest, [...chosen, pung], place, visit)) return true;
    }
    return false;
  };
  return shapeOfSplits(
    { takes: () => true, lacksAtLeast: () => 0, search: (concealed, _melds, visit) => search(concealed, [], 0, visit) },
    scope,
    { role: "incomplete", feeds: true, waits: () => [] },
  );
}
