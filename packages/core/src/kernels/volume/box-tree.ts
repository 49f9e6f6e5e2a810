// Finds the boxes that meet a box without looking at the others. Each node splits its boxes in two by their lowest
// corners, and knows the hull of all that it holds. A node whose halves have grown far apart in size is built again, so
// the tree stays shallow in whatever order the boxes come. A box is a row of plain numbers, so no object is followed.
import type { Corners } from "../../basics/point.ts";

const LEAF = 96;
const LOPSIDED = 0.85;

/** Low and high for each axis, and then the number that the box goes by. */
type Rows = number[];

export function rowOf({ min, max }: Corners, name: number): Rows {
  const row: Rows = [];
  for (let axis = 0; axis < min.length; axis++) row.push(min[axis]!, max[axis]!);
  row.push(name);
  return row;
}

export class BoxTree {
  /** The numbers in a row. */
  private readonly size: number;
  /** How many boxes have come to this node since it was built, those that have gone included. */
  private weight = 0;
  private hull: Rows = [];
  /** A leaf has rows, and any other node two halves. */
  private rows: Rows = [];
  private low: BoxTree | undefined = undefined;
  private high: BoxTree | undefined = undefined;
  /** Where in a row the low end of the splitting axis is. */
  private column = 0;
  private pivot: Rows = [];

  constructor(dimensions: number, rows: Rows = []) {
    this.size = 2 * dimensions + 1;
    this.build(rows);
  }

  add(row: Rows): void {
    this.widen(row, 0);
    this.weight++;
    const half = this.low && (this.compare(row, 0, this.pivot, 0) < 0 ? this.low : this.high);
    if (half ? half.weight >= LOPSIDED * this.weight : this.rows.length >= 2 * LEAF * this.size)
      this.build(this.gather([...row]));
    else if (half) half.add(row);
    else for (const value of row) this.rows.push(value);
  }

  /** Adds the numbers of those that share a cell with the box to `found`. With `takes`, they also leave the tree. */
  meeting(box: Rows, takes: boolean, found: number[] = []): number[] {
    const { rows, size } = this;
    if (!meet(this.hull, 0, box)) return found;
    if (this.low) return this.high!.meeting(box, takes, this.low.meeting(box, takes, found));
    for (let at = rows.length - size; at >= 0; at -= size) {
      if (!meet(rows, at, box)) continue;
      found.push(rows[at + size - 1]!);
      if (takes) rows.splice(at, size);
    }
    return found;
  }

  /** Whether any box shares a cell with this one. */
  meets(box: Rows): boolean {
    const { rows, size } = this;
    if (!meet(this.hull, 0, box)) return false;
    if (this.low) return this.low.meets(box) || this.high!.meets(box);
    for (let at = 0; at < rows.length; at += size) if (meet(rows, at, box)) return true;
    return false;
  }

  /** Whether each corner cell of a box lies in one of these. */
  hasCornersOf(box: Rows): boolean {
    const cell = box.slice();
    // A corner's bits tell on which axes it lies at the high end.
    for (let corner = (1 << (this.size >> 1)) - 1; corner >= 0; corner--) {
      for (let column = 0, bits = corner; column < this.size - 1; column += 2, bits >>= 1) {
        cell[column] = bits & 1 ? box[column + 1]! - 1 : box[column]!;
        cell[column + 1] = cell[column]! + 1;
      }
      if (!this.meets(cell)) return false;
    }
    return true;
  }

  private gather(found: Rows): Rows {
    if (this.low) return this.high!.gather(this.low.gather(found));
    for (const value of this.rows) found.push(value);
    return found;
  }

  private build(rows: Rows): void {
    const { size } = this;
    const count = (this.weight = rows.length / size);
    this.hull = Array.from({ length: size - 1 }, (_, column) => (column % 2 === 0 ? Infinity : -Infinity));
    for (let at = 0; at < rows.length; at += size) this.widen(rows, at);
    [this.rows, this.low, this.high] = [count <= LEAF ? rows : [], undefined, undefined];
    if (count <= LEAF) return;

    const column = (this.column = this.roomiest(rows));
    const order = Array.from({ length: count }, (_, index) => index * size).sort((a, b) =>
      this.compare(rows, a, rows, b),
    );
    // Where many boxes start level with the median, a split before or after them all keeps the two hulls apart.
    const level = rows[order[count >> 1]! + column];
    const isLevel = (at: number): boolean => rows[at + column] === level;
    const gap = [order.findIndex(isLevel), order.findLastIndex(isLevel) + 1].find(
      (at) => Math.abs(at / count - 0.5) <= 0.25,
    );
    const middle = gap ?? count >> 1;
    const pivot = rows.slice(order[middle], order[middle]! + size);
    this.pivot = pivot.map((value, own) => (gap === undefined || own === column ? value : -Infinity));
    const halfOf = (places: number[]): BoxTree => {
      const own: Rows = [];
      for (const at of places) for (let i = 0; i < size; i++) own.push(rows[at + i]!);
      return new BoxTree(size >> 1, own);
    };
    [this.low, this.high] = [halfOf(order.slice(0, middle)), halfOf(order.slice(middle))];
  }

  /** The column of the axis along which the most boxes would fit end to end. */
  private roomiest(rows: Rows): number {
    const room = Array.from({ length: this.size >> 1 }, (_, axis) => {
      let lengths = 0;
      for (let at = 2 * axis; at < rows.length; at += this.size) lengths += rows[at + 1]! - rows[at]!;
      return (this.hull[2 * axis + 1]! - this.hull[2 * axis]!) / lengths;
    });
    return 2 * room.indexOf(Math.max(...room));
  }

  private compare(a: Rows, atA: number, b: Rows, atB: number): number {
    let difference = a[atA + this.column]! - b[atB + this.column]!;
    for (let column = 0; difference === 0 && column < this.size - 1; column += 2)
      difference = a[atA + column]! - b[atB + column]!;
    return difference;
  }

  private widen(rows: Rows, at: number): void {
    const { hull } = this;
    for (let column = 0; column < hull.length; column += 2) {
      if (rows[at + column]! < hull[column]!) hull[column] = rows[at + column]!;
      if (rows[at + column + 1]! > hull[column + 1]!) hull[column + 1] = rows[at + column + 1]!;
    }
  }
}

function meet(rows: Rows, at: number, box: Rows): boolean {
  for (let column = 0; column < box.length - 1; column += 2)
    if (rows[at + column]! >= box[column + 1]! || rows[at + column + 1]! <= box[column]!) return false;
  return true;
}
