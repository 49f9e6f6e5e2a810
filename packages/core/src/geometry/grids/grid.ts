import { LimitError } from "../../errors.ts";
import { INSPECT, showPoint } from "../inspect.ts";
import { type Neighbourhood, faceNeighbours } from "../points/neighbours.ts";
import { type Vec2, add, checkDimensions, checkWhole, isPair } from "../points/vector.ts";

const MAX_CELLS = 2 ** 26;

/** A rectangle of cells, with [0, 0] at the top left. `parseGrid` reads one, and `String(grid)` writes it. */
export class Grid<Cell> implements Iterable<[Vec2, Cell]> {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  private readonly cells: Cell[];

  private constructor(width: number, height: number, cells: Cell[]) {
    this.width = width;
    this.height = height;
    this.cells = cells;
  }

  /** A grid whose cells come from a function of their place. */
  static create<Cell>(width: number, height: number, cellAt: (point: Vec2) => Cell): Grid<Cell> {
    checkSize(width, height);
    const cells: Cell[] = [];
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) cells.push(cellAt([x, y]));
    return new Grid(width, height, cells);
  }

  /** A grid from rows of equal length. */
  static fromRows<Cell>(rows: readonly (readonly Cell[])[]): Grid<Cell> {
    const width = rows[0]?.length ?? 0;
    checkSize(width, rows.length);
    const cells: Cell[] = [];
    for (const row of rows) {
      if (row.length !== width) throw new RangeError(`the rows differ in length: ${width} and ${row.length}`);
      for (let x = 0; x < width; x++) cells.push(row[x]!);
    }
    return new Grid(width, rows.length, cells);
  }

  /** Whether the point is inside the grid. */
  has(point: Vec2): boolean {
    return this.indexOf(point) !== -1;
  }

  /** The cell at a point, or undefined outside the grid. */
  get(point: Vec2): Cell | undefined {
    const index = this.indexOf(point);
    return index === -1 ? undefined : this.cells[index];
  }

  /** The cell at a point that must be inside the grid. */
  at(point: Vec2): Cell {
    return this.cells[this.indexInside(point)]!;
  }

  /** Changes the cell at a point that must be inside the grid. */
  set(point: Vec2, cell: Cell): this {
    this.cells[this.indexInside(point)] = cell;
    return this;
  }

  /** Where a point lands when the grid repeats without end in every direction. */
  wrap(point: Vec2): Vec2 {
    if (this.has(point)) return add(point, [0, 0]);
    const { width, height } = this;
    return [((point[0] % width) + width) % width, ((point[1] % height) + height) % height];
  }

  /** The first point, in reading order, that holds this cell. Throws if none does. */
  find(cell: Cell): Vec2 {
    const index = this.cells.indexOf(cell);
    if (index === -1) throw new RangeError(`the grid has no cell ${JSON.stringify(String(cell))}`);
    return this.pointOf(index);
  }

  /** Every point that holds this cell, in reading order. */
  findAll(cell: Cell): Vec2[] {
    const found: Vec2[] = [];
    for (let index = 0; index < this.cells.length; index++) {
      if (this.cells[index] === cell) found.push(this.pointOf(index));
    }
    return found;
  }

  /** Every point, in reading order. */
  points(): Vec2[] {
    return this.cells.map((_, index) => this.pointOf(index));
  }

  /** The neighbours of a point that are inside the grid: by default, those that share a side with it. */
  neighbours(point: Vec2, neighbourhood?: Neighbourhood<Vec2>): Vec2[] {
    const x = point[0];
    const y = point[1];
    const isInner = x > 0 && y > 0 && x < this.width - 1 && y < this.height - 1 && isPair(point);
    if (!isInner || neighbourhood) return this.within((neighbourhood ?? faceNeighbours<Vec2>)(point));
    return [
      [x, y - 1],
      [x - 1, y],
      [x + 1, y],
      [x, y + 1],
    ];
  }

  /** The points reached by repeating a step, without the start, as far as the edge. */
  *ray(start: Vec2, step: Vec2): IterableIterator<Vec2> {
    if (step[0] === 0 && step[1] === 0) throw new RangeError("a ray needs a step other than [0, 0]");
    for (let point = add(start, step); this.has(point); point = add(point, step)) yield point;
  }

  /** A new grid with each cell converted. */
  map<Result>(convert: (cell: Cell, point: Vec2) => Result): Grid<Result> {
    const cells = this.cells.map((cell, index) => convert(cell, this.pointOf(index)));
    return new Grid(this.width, this.height, cells);
  }

  /** A new grid with the same cells. */
  clone(): Grid<Cell> {
    return new Grid(this.width, this.height, this.cells.slice());
  }

  /** The rows, from the top, as new arrays. */
  rows(): Cell[][] {
    return Array.from({ length: this.height }, (_, y) => this.cells.slice(y * this.width, (y + 1) * this.width));
  }

  /** The columns, from the left, as new arrays. */
  columns(): Cell[][] {
    return this.transpose().rows();
  }

  /** A new grid whose rows are this one's columns. */
  transpose(): Grid<Cell> {
    return Grid.create(this.height, this.width, ([x, y]) => this.at([y, x]));
  }

  /** A new grid after a quarter turn clockwise. */
  turnRight(): Grid<Cell> {
    return Grid.create(this.height, this.width, ([x, y]) => this.at([y, this.height - 1 - x]));
  }

  /** A new grid after a quarter turn anticlockwise. */
  turnLeft(): Grid<Cell> {
    return Grid.create(this.height, this.width, ([x, y]) => this.at([this.width - 1 - y, x]));
  }

  /** A new grid with left and right exchanged. */
  flipX(): Grid<Cell> {
    return this.map((_, [x, y]) => this.at([this.width - 1 - x, y]));
  }

  /** A new grid with top and bottom exchanged. */
  flipY(): Grid<Cell> {
    return this.map((_, [x, y]) => this.at([x, this.height - 1 - y]));
  }

  /** Each point with its cell, in reading order. */
  *[Symbol.iterator](): IterableIterator<[Vec2, Cell]> {
    for (let index = 0; index < this.cells.length; index++) yield [this.pointOf(index), this.cells[index]!];
  }

  /** The cells as lines of text, with nothing between them. */
  toString(): string {
    return this.rows()
      .map((row) => row.join(""))
      .join("\n");
  }

  /** @internal */
  [INSPECT](): string {
    const separator = this.cells.every((cell) => String(cell).length === 1) ? "" : " ";
    const rows = this.rows().map((row) => row.map(String).join(separator));
    return [`Grid(${this.width} x ${this.height})`, ...rows].join("\n");
  }

  private within(points: readonly Vec2[]): Vec2[] {
    return points.filter((point) => this.has(point));
  }

  // These two keep their rare paths out of line, so that they are small enough to be inlined into a search.
  private indexOf(point: Vec2): number {
    if (!isPair(point)) checkPoint(point);
    const x = point[0];
    const y = point[1];
    return x >= 0 && y >= 0 && x < this.width && y < this.height ? y * this.width + x : -1;
  }

  private indexInside(point: Vec2): number {
    const index = this.indexOf(point);
    if (index === -1) throw this.outside(point);
    return index;
  }

  private outside(point: Vec2): RangeError {
    return new RangeError(`${showPoint(point)} is outside the ${this.width} by ${this.height} grid`);
  }

  private pointOf(index: number): Vec2 {
    return [index % this.width, (index / this.width) | 0];
  }
}

function checkPoint(point: Vec2): void {
  checkDimensions(point, 2);
  point.forEach(checkWhole);
}

function checkSize(width: number, height: number): void {
  checkWhole(width);
  checkWhole(height);
  if (width < 1 || height < 1) throw new RangeError(`a grid is at least 1 by 1, not ${width} by ${height}`);
  if (width * height > MAX_CELLS) {
    throw new LimitError(`a ${width} by ${height} grid is past the limit of ${MAX_CELLS} cells`);
  }
}
