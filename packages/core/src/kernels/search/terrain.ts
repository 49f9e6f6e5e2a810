// A search that knows its grid needs no points and no hashing. A cell's number is its place in the grid's array, a step
// is an offset to that, and only cells near the edge have their bounds checked.
import type { Cells } from "../grid/cells.ts";
import { START } from "./ways.ts";

/** A grid, and how one may move through it. */
export interface Terrain<Cell> extends Cells<Cell> {
  readonly canEnter: ((cell: Cell, from: Cell) => boolean) | undefined;
  readonly cost: ((cell: Cell, from: Cell) => number) | undefined;
  /** The x and y of each step in turn. */
  readonly steps: readonly number[];
  readonly wrap: boolean;
}

/** Where a search of a grid starts and ends, by the numbers of cells. */
export interface Journey {
  readonly starts: readonly number[];
  /** One cell's number, or a test for any, or -1 for no goal. */
  readonly goal: number | ((at: number) => boolean);
  /** Finite, so that a step that costs Infinity is never within it. */
  readonly within: number;
  readonly ties: boolean;
}

export const isGoal = (goal: Journey["goal"], at: number): boolean =>
  typeof goal === "number" ? at === goal : goal(at);

/** In a cell's mark: some step from here would cross the edge. */
export const NEAR_EDGE = 128;
/** The rest of a mark is 0 until the cell is seen, then the number of the step into it, from 1, or all set for a start. */
export const ENTRY = 127;

export function marksFor<Cell>({ width, height, steps }: Terrain<Cell>): Uint8Array {
  const reach = steps.reduce((most, length) => Math.max(most, Math.abs(length)), 0);
  const marks = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const margin = y < reach || y >= height - reach ? width : Math.min(reach, width);
    for (let x = 0; x < margin; x++) marks[y * width + x] = marks[y * width + width - 1 - x] = NEAR_EDGE;
  }
  return marks;
}

/** What each step adds to the number of a cell that is not near the edge. */
export function offsetsOf<Cell>({ steps, width }: Terrain<Cell>): Int32Array {
  const offsets = new Int32Array(steps.length / 2);
  for (let step = 0; step < offsets.length; step++) offsets[step] = steps[2 * step]! + steps[2 * step + 1]! * width;
  return offsets;
}

/** Where a step leads from any cell, or -1 if it leaves the grid. With a `sign` of -1, where it came from. */
export function stepFrom<Cell>(
  { width, height, steps, wrap }: Terrain<Cell>,
  from: number,
  step: number,
  sign = 1,
): number {
  const x = (from % width) + sign * steps[2 * step]!;
  const y = ((from / width) | 0) + sign * steps[2 * step + 1]!;
  if (x >= 0 && y >= 0 && x < width && y < height) return y * width + x;
  return wrap ? (((y % height) + height) % height) * width + (((x % width) + width) % width) : -1;
}

export function parentIn<Cell>(terrain: Terrain<Cell>, marks: Uint8Array, id: number): number {
  const entry = marks[id]! & ENTRY;
  return entry === ENTRY ? START : stepFrom(terrain, id, entry - 1, -1);
}
