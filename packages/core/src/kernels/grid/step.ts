// Away from the edge, a cell's neighbours lie at fixed offsets, so their array is written out in one expression: no point
// is made, no bound is checked, and V8 can inline the rule.
import type { Vec2 } from "../../basics/point.ts";
import { type Cells, newCells } from "./cells.ts";

export type GridRule<Cell> = (cell: Cell, neighbours: Cell[], point: Vec2) => Cell;

/** The next cells, where each has up to 8 neighbours, or without `corners` up to 4. */
export function stepCells<Cell>(grid: Cells<Cell>, rule: GridRule<Cell>, corners: boolean): Cell[] {
  const { width, height, cells } = grid;
  const next = newCells<Cell>(cells.length);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      const up = at - width;
      const down = at + width;
      // oxfmt-ignore
      const around = x === 0 || y === 0 || x === width - 1 || y === height - 1 ? atEdge(grid, x, y, corners)
        : corners ? [cells[up - 1]!, cells[up]!, cells[up + 1]!, cells[at - 1]!, cells[at + 1]!, cells[down - 1]!, cells[down]!, cells[down + 1]!]
        : [cells[up]!, cells[at - 1]!, cells[at + 1]!, cells[down]!];
      next[at] = rule(cells[at]!, around, [x, y]);
    }
  }
  return next;
}

function atEdge<Cell>({ width, height, cells }: Cells<Cell>, x: number, y: number, corners: boolean): Cell[] {
  const around: Cell[] = [];
  for (let row = Math.max(y - 1, 0); row <= y + 1 && row < height; row++) {
    for (let column = Math.max(x - 1, 0); column <= x + 1 && column < width; column++) {
      if (corners ? row !== y || column !== x : (row === y) !== (column === x))
        around.push(cells[row * width + column]!);
    }
  }
  return around;
}
