// A row of cells is the bits of 32-bit words, so one operation works on 32 cells.
import { popcount } from "../../basics/buffers.ts";

/** The size of a plane of cells, which is kept as rows of `stride` words with x rising through the bits. */
export interface Layout {
  readonly stride: number;
  readonly height: number;
}

/** A flat pattern: its cells as x, y, x, y and so on, within a rectangle at the origin. */
export interface Seed {
  readonly coordinates: readonly number[];
  readonly width: number;
  readonly height: number;
}

/** The layout for a rectangle with a rim of empty cells all round. */
export const layoutAround = (width: number, height: number, rim: number): Layout => ({
  stride: Math.ceil((width + 2 * rim) / 32),
  height: height + 2 * rim,
});

export function drawSeed({ coordinates }: Seed, rim: number, { stride }: Layout, cells: Int32Array): void {
  for (let at = 0; at < coordinates.length; at += 2) {
    const x = coordinates[at]! + rim;
    cells[(coordinates[at + 1]! + rim) * stride + (x >>> 5)]! |= 1 << x;
  }
}

export function countCells(cells: Int32Array, start: number, words: number): number {
  let count = 0;
  for (let at = start; at < start + words; at++) count += popcount(cells[at]!);
  return count;
}
