import { LimitError, missingFromInput } from "../../errors.ts";
import { newCells } from "../../kernels/grid/cells.ts";
import { ownUpdateRow, updateRow } from "../../kernels/grid/update.ts";
import { checkCount, count } from "../../values/iterables.ts";
import { mod } from "../../values/numbers.ts";
import { type OfOther, VALUE, isSameValue, valueKey } from "../../values/value.ts";
import { Box } from "../boxes/box.ts";
import { INSPECT, showPoint } from "../inspect.ts";
import { type Neighbourhood, faceNeighbours } from "../points/neighbours.ts";
import { type Loose, type Vec, type Vec2, add, checkDimensions, checkWhole, isPair } from "../points/vector.ts";

const MAX_CELLS = 2 ** 26;
const LARGE_BOX = 1000;

/** A rectangle of cells, with [0, 0] at the top left. `parseGrid` reads one, and `String(grid)` writes it. */
export class Grid<Cell> implements Iterable<[Vec2, Cell]> {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** @internal */
  readonly cells: Cell[];

  private constructor(width: number, height: number, cells: Cell[]) {
    this.width = width;
    this.height = height;
    this.cells = cells;
  }

  /** @internal Takes over an array from `newCells`. */
  static of<Cell>(width: number, height: number, cells: Cell[]): Grid<Cell> {
    return new Grid(width, height, cells);
  }

  /** A grid whose cells come from a function of their place. */
  static create<Cell>(width: number, height: number, cellAt: (point: Vec2) => Cell): Grid<Cell> {
    checkSize(width, height);
    const cells = newCells<Cell>(width * height);
    for (let y = 0, at = 0; y < height; y++) for (let x = 0; x < width; x++) cells[at++] = cellAt([x, y]);
    return new Grid(width, height, cells);
  }

  /** A grid from rows of equal length. */
  static fromRows<Cell>(rows: readonly (readonly Cell[])[]): Grid<Cell> {
    const width = rows[0]?.length ?? 0;
    checkSize(width, rows.length);
    const cells = newCells<Cell>(width * rows.length);
    rows.forEach((row, y) => {
      if (row.length !== width) throw missingFromInput(`the rows differ in length: ${width} and ${row.length}`);
      for (let x = 0; x < width; x++) cells[y * width + x] = row[x]!;
    });
    return new Grid(width, rows.length, cells);
  }

  /** The box of all its points. */
  get bounds(): Box<Vec2> {
    return new Box<Vec2>([0, 0], [this.width, this.height]);
  }

  /** The points of the four corner cells. */
  get corners(): Readonly<Record<"topLeft" | "topRight" | "bottomLeft" | "bottomRight", Vec2>> {
    const [right, bottom] = [this.width - 1, this.height - 1];
    return { topLeft: [0, 0], topRight: [right, 0], bottomLeft: [0, bottom], bottomRight: [right, bottom] };
  }

  /** Whether the point is inside the grid. */
  has(point: Loose<Vec2>): boolean {
    return this.indexOf(point) !== -1;
  }

  /** The cell at a point, or undefined outside the grid. */
  get(point: Loose<Vec2>): Cell | undefined {
    const index = this.indexOf(point);
    return index === -1 ? undefined : this.cells[index];
  }

  /** The cell at a point that must be inside the grid. */
  at(point: Loose<Vec2>): Cell {
    return this.cells[this.indexInside(point)]!;
  }

  /** Changes the cell at a point that must be inside the grid. */
  set(point: Loose<Vec2>, cell: Cell): this {
    this.cells[this.indexInside(point)] = cell;
    return this;
  }

  /** Replaces each cell of a box, which must lie inside the grid, with what `change` makes of it. */
  update(box: Box<Vec2>, change: (cell: Cell, point: Vec2) => Cell): this {
    const { cells, width } = this;
    const [left, top, right, bottom] = this.edgesOf(box);
    const loop = (right - left) * (bottom - top) < LARGE_BOX ? updateRow : ownUpdateRow(change);
    for (let y = top; y < bottom; y++) loop(cells, y * width, left, right, y, change);
    return this;
  }

  /** Where a point lands when the grid repeats without end in every direction. */
  wrap(point: Loose<Vec2>): Vec2 {
    checkPoint(point);
    return [mod(point[0]!, this.width), mod(point[1]!, this.height)];
  }

  /** The first point, in reading order, that holds this cell or passes this test. Throws if none does. */
  find(wanted: Cell | ((cell: Cell, point: Vec2) => boolean)): Vec2 {
    const test = this.asTest(wanted);
    const index = test
      ? this.cells.findIndex((cell, at) => test(cell, this.pointOf(at)))
      : this.cells.indexOf(wanted as Cell);
    if (index === -1)
      throw missingFromInput(`the grid has no cell ${test ? "that passes the test" : JSON.stringify(String(wanted))}`);
    return this.pointOf(index);
  }

  /** Every point that holds this cell or passes this test, in reading order. */
  findAll(wanted: Cell | ((cell: Cell, point: Vec2) => boolean)): Vec2[] {
    const { cells } = this;
    const test = this.asTest(wanted);
    const found: Vec2[] = [];
    for (let index = 0; index < cells.length; index++) {
      if (test ? test(cells[index]!, this.pointOf(index)) : cells[index] === wanted) found.push(this.pointOf(index));
    }
    return found;
  }

  /** How many points hold this cell or pass this test. */
  count(wanted: Cell | ((cell: Cell, point: Vec2) => boolean)): number {
    const test = this.asTest(wanted);
    if (test) return count(this.cells, (cell, index) => test(cell, this.pointOf(index)));
    return count(this.cells, typeof wanted === "string" ? wanted : (cell) => cell === wanted);
  }

  /** Every cell, in reading order, as a new array. */
  values(): Cell[] {
    return this.cells.slice();
  }

  /** Every point, in reading order. */
  points(): Vec2[] {
    return [...this.bounds.points()];
  }

  /** The neighbours of a point that are inside the grid: by default, those that share a side with it. */
  neighbours(given: Loose<Vec2>, neighbourhood?: Neighbourhood<Vec2>): Vec2[] {
    const point = given as Vec2;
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
  *ray(start: Loose<Vec2>, step: Loose<Vec2>): IterableIterator<Vec2> {
    if (step[0] === 0 && step[1] === 0) throw new RangeError("a ray needs a step other than [0, 0]");
    for (let point = add(start as Vec2, step); this.has(point); point = add(point, step)) yield point;
  }

  /** The first point of a ray whose cell passes a test, if one does. */
  firstAlong(start: Loose<Vec2>, step: Loose<Vec2>, test: (cell: Cell, point: Vec2) => boolean): Vec2 | undefined {
    if (step[0] === 0 && step[1] === 0) throw new RangeError("a ray needs a step other than [0, 0]");
    for (let point = add(start as Vec2, step); this.has(point); point = add(point, step))
      if (test(this.at(point), point)) return point;
    return undefined;
  }

  /** A new grid with each cell converted. */
  map<Result>(convert: (cell: Cell, point: Vec2) => Result): Grid<Result> {
    const { width, height } = this;
    const cells = newCells<Result>(width * height);
    for (let y = 0, at = 0; y < height; y++)
      for (let x = 0; x < width; x++, at++) cells[at] = convert(this.cells[at]!, [x, y]);
    return new Grid(width, height, cells);
  }

  /** A new grid of the cells in a box, which must lie inside this one. */
  crop(box: Box<Vec2>): Grid<Cell> {
    const [left, top, right, bottom] = this.edgesOf(box);
    return Grid.create(right - left, bottom - top, ([x, y]) => this.at([left + x, top + y]));
  }

  /** A new grid with a border of this cell all round. */
  pad(cell: Cell, thickness = 1): Grid<Cell> {
    checkCount(thickness, "a border's thickness");
    return Grid.create(this.width + 2 * thickness, this.height + 2 * thickness, ([x, y]) => {
      const inner: Vec2 = [x - thickness, y - thickness];
      return this.has(inner) ? this.at(inner) : cell;
    });
  }

  /** A new grid of copies of this one. `change` gets each cell, and which copy it is in, from [0, 0]. */
  tile(across: number, down: number, change?: (cell: Cell, copy: Vec2) => Cell): Grid<Cell> {
    const { width, height } = this;
    [across, down].forEach(checkWhole);
    return Grid.create(width * across, height * down, ([x, y]) => {
      const cell = this.at([x % width, y % height]);
      return change ? change(cell, [Math.floor(x / width), Math.floor(y / height)]) : cell;
    });
  }

  /** Whether the other grid has the same size and the same cells. */
  equals(other: Grid<Cell>): boolean {
    return (
      this.width === other.width &&
      this.height === other.height &&
      this.cells.every((cell, at) => isSameValue(cell, other.cells[at]))
    );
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
  [VALUE](ofOther: OfOther): string {
    const isText = this.cells.every((cell) => typeof cell === "string" && cell.length === 1);
    return `Grid(${this.width} x ${this.height})${isText ? `:${this.cells.join("")}` : valueKey(this.cells, ofOther)}`;
  }

  /** @internal */
  [INSPECT](): string {
    const separator = this.cells.every((cell) => String(cell).length === 1) ? "" : " ";
    const rows = this.rows().map((row) => row.map(String).join(separator));
    return [`Grid(${this.width} x ${this.height})`, ...rows].join("\n");
  }

  /** A function is a test, unless the grid holds it. */
  private asTest(wanted: unknown): ((cell: Cell, point: Vec2) => boolean) | undefined {
    const isTest = typeof wanted === "function" && !this.cells.includes(wanted as Cell);
    return isTest ? (wanted as (cell: Cell, point: Vec2) => boolean) : undefined;
  }

  private edgesOf(box: Box<Vec2>): [left: number, top: number, right: number, bottom: number] {
    if (!this.bounds.contains(box))
      throw new RangeError(`${box.toString()} reaches outside the ${this.width} by ${this.height} grid`);
    return [box.min[0] | 0, box.min[1] | 0, box.max[0] | 0, box.max[1] | 0];
  }

  private within(points: readonly Vec2[]): Vec2[] {
    return points.filter((point) => this.has(point));
  }

  // These two keep their rare paths out of line, so that they are small enough to be inlined into a search.
  /** @internal */
  indexOf(point: Vec): number {
    if (!isPair(point)) checkPoint(point);
    const x = point[0]!;
    const y = point[1]!;
    return x >= 0 && y >= 0 && x < this.width && y < this.height ? y * this.width + x : -1;
  }

  /** @internal */
  indexInside(point: Vec): number {
    const index = this.indexOf(point);
    if (index === -1) throw this.outside(point);
    return index;
  }

  private outside(point: Vec): RangeError {
    return new RangeError(`${showPoint(point)} is outside the ${this.width} by ${this.height} grid`);
  }

  /** @internal */
  pointOf(index: number): Vec2 {
    return [index % this.width, (index / this.width) | 0];
  }
}

function checkPoint(point: Vec): void {
  checkDimensions(point, 2);
  point.forEach(checkWhole);
}

export function checkSize(width: number, height: number): void {
  checkWhole(width);
  checkWhole(height);
  if (width < 1 || height < 1) throw new RangeError(`a grid is at least 1 by 1, not ${width} by ${height}`);
  if (width * height > MAX_CELLS) {
    throw new LimitError(`a ${width} by ${height} grid is past the limit of ${MAX_CELLS} cells`);
  }
}
