// A search that knows its grid needs no points and no hashing. A cell's number is its place in the grid's array, a step
// is an offset to that, and only cells near the edge have their bounds checked.
import type { Trails } from "../../geometry/search/routes.ts";
import type { Cells } from "../grid/cells.ts";
import { Queue } from "./queue.ts";
import { START, Ways, withStep } from "./ways.ts";

/** What the caller says of a grid, with points turned into the numbers of cells. */
export interface Terrain<Cell> extends Cells<Cell> {
  readonly starts: readonly number[];
  /** One cell's number, or a test for any, or -1 for no goal. */
  readonly goal: number | ((at: number) => boolean);
  readonly canEnter: ((cell: Cell, from: Cell) => boolean) | undefined;
  readonly cost: ((cell: Cell, from: Cell) => number) | undefined;
  /** The x and y of each step in turn. */
  readonly steps: Int32Array;
  readonly ties: boolean;
}

export const isGoal = (goal: Terrain<unknown>["goal"], at: number): boolean =>
  typeof goal === "number" ? at === goal : goal(at);

/** In a cell's mark: some step from here would leave the grid. Such a cell is the only kind that needs its x and y. */
const NEAR_EDGE = 128;

function marksFor({ width, height, steps }: Omit<Terrain<never>, "cells" | "canEnter" | "cost">): Uint8Array {
  const reach = steps.reduce((most, length) => Math.max(most, Math.abs(length)), 0);
  const marks = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const inner = y < reach || y >= height - reach ? width : Math.min(reach, width);
    for (let x = 0; x < inner; x++) marks[y * width + x] = marks[y * width + width - 1 - x] = NEAR_EDGE;
  }
  return marks;
}

const offsetsOf = (steps: Int32Array, width: number): Int32Array =>
  new Int32Array(steps.length / 2).map((_, step) => steps[2 * step]! + steps[2 * step + 1]! * width);

function leavesGrid(
  { width, height, steps }: Omit<Terrain<never>, "cells" | "canEnter" | "cost">,
  from: number,
  step: number,
): boolean {
  const [x, y] = [(from % width) + steps[2 * step]!, Math.floor(from / width) + steps[2 * step + 1]!];
  return x < 0 || y < 0 || x >= width || y >= height;
}

/** The rest of a mark is 0 until the cell is seen, and then the number of the step into it, from 1, or one of these. */
const IS_START = 127;
const IS_WALL = 126;
const MAX_TOLL = 100;

/**
 * For callers who look only at the cell that a step enters. Each cell is asked about once, in the order of memory, and
 * takes two bytes from then on. Every way into a cell then costs the same, so the first that is found is the best.
 * Undefined unless all costs are small whole numbers.
 */
export function walkByTolls<Cell>(terrain: Terrain<Cell>): Omit<Trails<never>, "states"> | undefined {
  const { cells, goal, cost } = terrain;
  const [marks, offsets] = [marksFor(terrain), offsetsOf(terrain.steps, terrain.width)];
  markWalls(terrain, marks);
  const tolls = cost && tollsOf(cells, cost as (cell: Cell) => number, marks);
  if (cost && !tolls) return undefined;

  // Cells in the order that they are visited. Without tolls that is also the queue, and with them a ring of buckets is.
  const order = new Int32Array(cells.length);
  const buckets = tolls && Array.from({ length: 128 }, (): number[] => []);
  let [head, tail, waiting] = [0, 0, 0];
  for (const start of terrain.starts) marks[(order[tail++] = start)]! |= IS_START;
  for (let distance = 0; head < tail || waiting > 0;) {
    for (const levelEnd = tail; head < levelEnd; head++) {
      const from = order[head]!;
      if (isGoal(goal, from)) return trailsByTolls(marks, offsets, tolls, order.subarray(0, head + 1), distance);
      const isNearEdge = marks[from]! >= NEAR_EDGE;
      for (let step = 0; step < offsets.length; step++) {
        const to = (from + offsets[step]!) | 0;
        if ((isNearEdge && leavesGrid(terrain, from, step)) || (marks[to]! & IS_START) !== 0) continue;
        marks[to]! |= step + 1;
        if (!buckets) order[tail++] = to;
        else {
          buckets[(distance + tolls[to]!) & 127]!.push(to);
          waiting++;
        }
      }
    }
    // Free steps add to the bucket that is being emptied.
    if (!buckets || buckets[distance & 127]!.length === 0) distance++;
    for (const bucket = buckets?.[distance & 127] ?? []; bucket.length > 0; waiting--) order[tail++] = bucket.pop()!;
  }
  return trailsByTolls(marks, offsets, tolls, order.subarray(0, head), undefined);
}

function markWalls<Cell>({ cells, canEnter }: Terrain<Cell>, marks: Uint8Array): void {
  const isOpen = canEnter as ((cell: Cell) => boolean) | undefined;
  if (isOpen) for (let at = 0; at < cells.length; at++) marks[at]! |= +!isOpen(cells[at]!) * IS_WALL;
}

function tollsOf<Cell>(
  cells: readonly Cell[],
  cost: (cell: Cell) => number,
  marks: Uint8Array,
): Uint8Array | undefined {
  const tolls = new Uint8Array(cells.length);
  for (let at = 0; at < cells.length; at++) {
    const toll = (marks[at]! & IS_START) === IS_WALL ? 0 : cost(cells[at]!);
    if (typeof toll !== "number" || toll >>> 0 !== toll || toll > MAX_TOLL) return undefined;
    tolls[at] = toll;
  }
  return tolls;
}

/** The last cell visited is the goal, if that has a distance. Those of other cells are worked out when one is asked for. */
function trailsByTolls(
  marks: Uint8Array,
  offsets: Int32Array,
  tolls: Uint8Array | undefined,
  visited: Int32Array,
  toGoal: number | undefined,
): Omit<Trails<never>, "states"> {
  const goals = toGoal === undefined ? [] : [visited.at(-1)!];
  const parentOf = (id: number): number =>
    (marks[id]! & IS_START) === IS_START ? START : id - offsets[(marks[id]! & IS_START) - 1]!;
  let distances: Float64Array | undefined;
  const distanceOf = (id: number): number | undefined => {
    if (id === goals[0]) return toGoal;
    if (!distances) {
      distances = new Float64Array(marks.length).fill(-1);
      for (const at of visited)
        distances[at] = parentOf(at) === START ? 0 : distances[parentOf(at)]! + (tolls?.[at] ?? 1);
    }
    return distances[id] === -1 ? undefined : distances[id];
  };
  return { goals, distanceOf, parentOf };
}

/** Cheapest first, for any costs. */
export function walkCheapest<Cell>(terrain: Terrain<Cell>): { ways: Ways; goals: number[] } {
  const { cells, goal, canEnter, cost, ties } = terrain;
  const [ways, queue, goals] = [new Ways(cells.length, ties), new Queue(), [] as number[]];
  const [marks, offsets] = [marksFor(terrain), offsetsOf(terrain.steps, terrain.width)];
  const { distances, parents, settled } = ways;
  for (const start of terrain.starts) if (ways.offer(start, START, 0)) queue.push(start, 0);
  while (!queue.isEmpty) {
    const from = queue.pop();
    if (settled[from]) continue;
    const distance = distances[from]!;
    if (goals.length > 0 && distance > distances[goals[0]!]! + 2 * ways.mostSlack) break;
    settled[from] = 1;
    if (isGoal(goal, from) && goals.push(from) && !ties) break;
    const isNearEdge = marks[from] === NEAR_EDGE;
    for (let step = 0; step < offsets.length; step++) {
      if (isNearEdge && leavesGrid(terrain, from, step)) continue;
      const to = (from + offsets[step]!) | 0;
      if (canEnter && !canEnter(cells[to]!, cells[from]!)) continue;
      // Asking about a cell that is settled costs less than a branch that cannot be predicted.
      const total = cost ? withStep(distance, cost(cells[to]!, cells[from]!)) : distance + 1;
      if (ties ? total === Infinity || !ways.offer(to, from, total) : !(total < distances[to]!)) continue;
      distances[to] = total;
      parents[to] = from;
      queue.push(to, total);
    }
  }
  return { ways, goals };
}
