// A shape as a graph. Each step takes so many copies of one tile, and each path to the end is a complete hand, so the
// nearest hands are the shortest paths. No path meets a tile twice.

import { countOf } from "../../tiles/counts.js";
import { FIRST_WIND, type TileIndex } from "../../tiles/tile.js";
import { TileSet } from "../../tiles/tile-set.js";
import { type Gap, OUT_OF_REACH } from "./gap.js";
import type { Position } from "./position.js";

export interface Step<To> {
  tile: TileIndex;
  /** None passes the tile over, one is a single, and more are pairs or pungs. */
  copies: number;
  to: To;
}

/** The steps from each point, which lead to earlier points. The first point is the end, and the last is the start. */
export type Graph = readonly (readonly Step<number>[])[];

/** Undefined if no path reaches the end. `stepsFrom` gives "end" for a state that is a complete hand. */
export function buildGraph<State extends readonly number[]>(
  start: State,
  stepsFrom: (state: State) => Step<State>[] | "end",
): Graph | undefined {
  const graph: Step<number>[][] = [[]];
  const points = new Map<string, number | undefined>();
  const pointOf = (state: State): number | undefined => {
    const key = state.join();
    if (points.has(key)) return points.get(key);
    const steps = stepsFrom(state);
    if (steps === "end") return 0;
    const onward = steps.flatMap(({ tile, copies, to }) => {
      const point = pointOf(to);
      return point === undefined ? [] : [{ tile, copies, to: point }];
    });
    points.set(key, onward.length > 0 ? graph.push(onward) - 1 : undefined);
    return points.get(key);
  };
  return pointOf(start) === undefined ? undefined : graph;
}

/** More than any hand lacks. */
const FAR = 99;

/** How many of a step's tiles only a joker can be, or `FAR` if not even jokers will do. */
function countForced({ tile, copies }: Step<number>, { room, honourRoom }: Position): number {
  if (tile >= FIRST_WIND && copies > 1 && copies > countOf(honourRoom, tile)) return FAR;
  return Math.max(0, copies - countOf(room, tile));
}

function countOpen({ tile, copies }: Step<number>, { held }: Position): number {
  return Math.max(0, copies - countOf(held, tile));
}

/** What is lacking from each point to the end, with each number of jokers to spare. */
function listLacks(graph: Graph, position: Position, width: number): number[] {
  const lacks = new Array<number>(graph.length * width).fill(FAR).fill(0, 0, width);
  for (let point = 1; point < graph.length; point++) {
    for (const step of graph[point]) {
      const forced = countForced(step, position);
      const open = countOpen(step, position);
      for (let jokers = forced; jokers < width; jokers++) {
        const here = point * width + jokers;
        lacks[here] = Math.min(lacks[here], open + lacks[step.to * width + jokers - forced]);
      }
    }
  }
  return lacks;
}

export function shortestPaths(graph: Graph | undefined, position: Position, within: number): Gap {
  if (!graph) return OUT_OF_REACH;
  const width = position.jokerRoom + 1;
  const lacks = listLacks(graph, position, width);
  const lacking = lacks[lacks.length - 1];
  if (lacking >= FAR || lacking > within) return OUT_OF_REACH;
  const wanted: TileIndex[] = [];
  const isOnPath = new Array<boolean>(lacks.length).fill(false);
  isOnPath[lacks.length - 1] = true;
  for (let here = lacks.length - 1; here >= width; here--) {
    if (!isOnPath[here]) continue;
    for (const step of graph[Math.floor(here / width)]) {
      const jokers = (here % width) - countForced(step, position);
      const open = countOpen(step, position);
      if (jokers < 0 || open + lacks[step.to * width + jokers] !== lacks[here]) continue;
      isOnPath[step.to * width + jokers] = true;
      if (open > 0) wanted.push(step.tile);
    }
  }
  return { lacking, wanted: TileSet.of(wanted) };
}
