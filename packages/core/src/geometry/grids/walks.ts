// A grid's iterators.
import type { Vec2 } from "../../basics/point.ts";
import type { Cells } from "../../kernels/grid/cells.ts";
import { BaseIterator } from "../../basics/iterator.ts";

/** Each point with its cell, in reading order. */
export class Entries<Cell> extends BaseIterator<[Vec2, Cell]> {
  private readonly grid: Cells<Cell>;
  private index = 0;

  constructor(grid: Cells<Cell>) {
    super();
    this.grid = grid;
  }

  next(): IteratorResult<[Vec2, Cell], undefined> {
    const { cells, width } = this.grid;
    const index = this.index++;
    const done = index >= cells.length;
    const value = done ? undefined : [[index % width, (index / width) | 0], cells[index]];
    return { done, value } as IteratorResult<[Vec2, Cell], undefined>;
  }
}

/** The points after a start, a step apart, until one is outside the grid. */
export class Ray extends BaseIterator<Vec2> {
  private readonly grid: Cells<unknown>;
  private x: number;
  private y: number;
  private readonly across: number;
  private readonly down: number;

  constructor(grid: Cells<unknown>, start: Vec2, step: Vec2) {
    super();
    this.grid = grid;
    this.across = step[0];
    this.down = step[1];
    this.x = start[0] + step[0];
    this.y = start[1] + step[1];
  }

  next(): IteratorResult<Vec2, undefined> {
    const { grid, x, y } = this;
    const done = x < 0 || y < 0 || x >= grid.width || y >= grid.height;
    if (!done) {
      this.x = x + this.across;
      this.y = y + this.down;
    }
    return { done, value: done ? undefined : [x | 0, y | 0] } as IteratorResult<Vec2, undefined>;
  }
}
