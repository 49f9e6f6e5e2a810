// Every crop, turn and flip of a grid reads its cells from some corner, with one stride along a row and another from
// row to row. So one loop makes them all, with no point made and no bound checked.
import { type Cells, newCells } from "./cells.ts";

/** A new rectangle of cells, in which [x, y] comes from `start + x * across + y * down`. */
export function strided<Cell>(
  from: readonly Cell[],
  width: number,
  height: number,
  start: number,
  across: number,
  down: number,
): Cell[] {
  const cells = newCells<Cell>(width * height);
  for (let y = 0, to = 0; y < height; y++)
    for (let x = 0, at = start + y * down; x < width; x++, at += across) cells[to++] = from[at]!;
  return cells;
}

/** Writes one grid into another, in which it must fit. */
export function copyInto<Cell>(
  target: Cells<Cell>,
  { width, height, cells }: Cells<Cell>,
  left: number,
  top: number,
): void {
  const written = target.cells;
  for (let y = 0, at = 0; y < height; y++)
    for (let x = 0, to = (top + y) * target.width + left; x < width; x++) written[to++] = cells[at++]!;
}
