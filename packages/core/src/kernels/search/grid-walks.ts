// A search that knows its grid needs no points and no hashing. A cell's number is its place in the grid's array, a step
// is an offset to that, and the caller is asked only about cells that a step could still improve.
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

/** Breadth first, where every step costs 1 and one path is enough. */
export function walkEvenly<Cell>(terrain: Terrain<Cell>): Omit<Trails<never>, "states"> {
  const { width, height, cells, steps, goal, canEnter } = terrain;
  /** Plus one, so that 0 is a cell that has not been seen. */
  const distances = new Int32Array(cells.length);
  /** The step into each cell, which says where it came from in a quarter of the memory. */
  const cameBy = new Uint8Array(cells.length);
  const queue = new Int32Array(cells.length);
  const goals: number[] = [];
  let tail = 0;
  for (const start of new Set(terrain.starts)) distances[(queue[tail++] = start)] = 1;
  let head = 0;
  while (head < tail) {
    const from = queue[head++]!;
    if (isGoal(goal, from)) {
      goals.push(from);
      break;
    }
    const y = (from / width) | 0;
    const x = from - y * width;
    for (let step = 0; step < steps.length; step += 2) {
      const column = (x + steps[step]!) | 0;
      const row = (y + steps[step + 1]!) | 0;
      if (column < 0 || row < 0 || column >= width || row >= height) continue;
      const to = (Math.imul(row, width) + column) | 0;
      if (distances[to] !== 0 || (canEnter && !canEnter(cells[to]!, cells[from]!))) continue;
      distances[(queue[tail++] = to)] = distances[from]! + 1;
      cameBy[to] = step >> 1;
    }
  }
  // As with any search, what still waits when the goal is met is not known.
  for (; head < tail; head++) distances[queue[head]!] = 0;
  return {
    goals,
    distanceOf: (id) => (distances[id] === 0 ? undefined : distances[id]! - 1),
    parentOf: (id) =>
      distances[id] === 1 ? START : id - steps[2 * cameBy[id]!]! - steps[2 * cameBy[id]! + 1]! * width,
  };
}

/** Cheapest first. */
export function walkCheapest<Cell>(terrain: Terrain<Cell>): { ways: Ways; goals: number[] } {
  const { width, height, cells, steps, goal, canEnter, cost, ties } = terrain;
  const [ways, queue, goals] = [new Ways(cells.length, ties), new Queue(), [] as number[]];
  const { distances, settled } = ways;
  for (const start of terrain.starts) if (ways.offer(start, START, 0)) queue.push(start, 0);
  while (!queue.isEmpty) {
    const from = queue.pop();
    if (settled[from]) continue;
    const distance = distances[from]!;
    if (goals.length > 0 && distance > distances[goals[0]!]! + 2 * ways.mostSlack) break;
    settled[from] = 1;
    if (isGoal(goal, from) && goals.push(from) && !ties) break;
    const y = (from / width) | 0;
    const x = from - y * width;
    for (let step = 0; step < steps.length; step += 2) {
      const column = (x + steps[step]!) | 0;
      const row = (y + steps[step + 1]!) | 0;
      if (column < 0 || row < 0 || column >= width || row >= height) continue;
      const to = (Math.imul(row, width) + column) | 0;
      if ((settled[to] && !ties) || (canEnter && !canEnter(cells[to]!, cells[from]!))) continue;
      const total = cost ? withStep(distance, cost(cells[to]!, cells[from]!)) : distance + 1;
      if ((ties ? total !== Infinity : total < distances[to]!) && ways.offer(to, from, total)) queue.push(to, total);
    }
  }
  return { ways, goals };
}
