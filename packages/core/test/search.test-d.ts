import { parseDigits } from "@gridmas/core";
import {
  type GridSearchOptions,
  ORIGIN,
  type Pose,
  type Vec2,
  aStar,
  bfs,
  dijkstra,
  distancesBetween,
  junctionGraph,
  longestPath,
  searchGrid,
} from "@gridmas/core/geometry";
import { expectTypeOf, test } from "vitest";

const grid = parseDigits("1");

test("rules see points only when they ask", () => {
  searchGrid(grid, { starts: [ORIGIN], withPoints: true, cost: (cell, from, [x], [fromX]) => cell + from + x + fromX });
  searchGrid(grid, { starts: [ORIGIN], cost: Math.max, canEnter: (to, from, most = 1) => to - from <= most });
  // @ts-expect-error: no points were asked for
  searchGrid(grid, { starts: [ORIGIN], cost: (_cell: number, _from: number, at: Vec2) => at[0] });
  const options: GridSearchOptions<number> = { starts: [ORIGIN] };
  options.canEnter?.(1, 2);
});

test("goals are states, and all the nearest need ties", () => {
  expectTypeOf(searchGrid(grid, { starts: [ORIGIN], goals: [[0, 0]], heading: {}, ties: true }).goals).toEqualTypeOf<
    Pose[]
  >();
  aStar({ starts: [0], next: (n) => [[n + 1, 1]], estimate: () => 0, goals: [3] });
  // @ts-expect-error: A* needs a goal
  aStar({ starts: [0], next: (n) => [[n + 1, 1]], estimate: () => 0 });
  // @ts-expect-error: ties were not kept
  expectTypeOf(bfs({ starts: [0], next: () => [], goals: [0] }).goals);
  // @ts-expect-error: a goal of another type
  bfs({ starts: [0], next: () => [], goals: ["0"] });
});

test("a junction graph feeds the other searches", () => {
  const graph = junctionGraph(grid, { marks: [ORIGIN], canEnter: (cell) => cell > 0 });
  dijkstra({ starts: [ORIGIN], next: (at) => graph.get(at) ?? [] });
  expectTypeOf(longestPath({ starts: [ORIGIN], next: (at) => graph.get(at) }).path()).toEqualTypeOf<Vec2[]>();
  expectTypeOf(distancesBetween(grid, { marks: [ORIGIN] })([0, 0], ORIGIN)).toEqualTypeOf<number>();
});
