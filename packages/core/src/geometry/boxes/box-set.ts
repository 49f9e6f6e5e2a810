import type { Corners } from "../../basics/point.ts";
import { BoxTree, rowOf } from "../../kernels/volume/box-tree.ts";
import { VALUE } from "../../values/value.ts";
import { INSPECT, listing } from "../inspect.ts";
import { type AnyVec, type Loose, type Vec, checkDimensions } from "../points/vector.ts";
import { Box, boxOf, overlap } from "./box.ts";

/** A set of cells, kept as disjoint boxes. Its cost depends on the number of boxes and not on their size. */
export class BoxSet<V extends AnyVec = Vec> implements Iterable<Box<V>> {
  /** In the order that they came, with gaps where one has gone. */
  private boxes: (Box<V> | undefined)[] = [];
  /** Knows each box by its place in that list. */
  private tree = new BoxTree(0);
  private gone = 0;
  private dimensions = 0;

  constructor(boxes: Iterable<Box<V>> = []) {
    if (boxes instanceof BoxSet) this.rebuild([...(boxes as BoxSet<V>)]);
    else for (const box of boxes) this.add(box);
  }

  /** The number of boxes. */
  get size(): number {
    return this.boxes.length - this.gone;
  }

  /** The exact number of cells. */
  get volume(): bigint {
    return [...this].reduce((sum, box) => sum + box.volume, 0n);
  }

  /** Whether the cell is in the set. */
  has(point: Loose<V>): boolean {
    return this.meeting(Box.inclusive<Vec>(point as Vec, point as Vec), false).length > 0;
  }

  /** Adds the box's cells. */
  add(box: Box<V>): this {
    this.delete(box);
    if (overlap(box, box)) this.put(box);
    return this;
  }

  /** Removes the box's cells. */
  delete(box: Box<V>): this {
    for (const place of this.meeting(box, true)) {
      for (const piece of this.boxes[place]!.subtract(box)) this.put(piece);
      this.boxes[place] = undefined;
      this.gone++;
    }
    if (this.gone > 2 * this.size) this.rebuild([...this]);
    return this;
  }

  /** A new set of the cells that are in this one or in the others. */
  union(others: Iterable<Box<V>>): BoxSet<V> {
    const result = new BoxSet(this);
    for (const box of others) result.add(box);
    return result;
  }

  /** A new set of the cells that are in this one and in the others. */
  intersection(others: Iterable<Box<V>>): BoxSet<V> {
    const result = new BoxSet<V>();
    for (const other of new BoxSet(others))
      for (const place of this.meeting(other, false)) result.put(this.boxes[place]!.intersect(other)!);
    return result;
  }

  /** A new set of the cells that are in this one and not in the others. */
  difference(others: Iterable<Box<V>>): BoxSet<V> {
    const result = new BoxSet(this);
    for (const box of others) result.delete(box);
    return result;
  }

  /** The disjoint boxes as they are now. */
  [Symbol.iterator](): IterableIterator<Box<V>> {
    return this.boxes.filter((box) => box !== undefined).values();
  }

  /** Whether the other set has the same cells, however they are cut into boxes. */
  equals(other: BoxSet<V>): boolean {
    return this.volume === other.volume && this.difference(other).size === 0;
  }

  /** A new set with the same cells. */
  clone(): BoxSet<V> {
    return new BoxSet(this);
  }

  /** The cells as boxes, cut in the one way that equal sets share. */
  toJSON(): Box<V>[] {
    return slabsOf([...this], this.dimensions).map(({ min, max }) => boxOf(min, max));
  }

  /** The same boxes as text. */
  toString(): string {
    return `{${this.toJSON().join(", ")}}`;
  }

  /** @internal */
  [VALUE](): string {
    return `BoxSet${this.toString()}`;
  }

  /** @internal */
  [INSPECT](): string {
    return listing("BoxSet", this.size, this, String);
  }

  private meeting(box: Corners, takes: boolean): number[] {
    if (this.size === 0) return [];
    checkDimensions(box.min, this.dimensions);
    return overlap(box, box) ? this.tree.meeting(rowOf(box, -1), takes) : [];
  }

  private put(box: Box<V>): void {
    if (box.min.length !== this.dimensions) this.tree = new BoxTree((this.dimensions = box.min.length));
    this.tree.add(rowOf(box, this.boxes.push(box) - 1));
  }

  private rebuild(boxes: Box<V>[]): void {
    [this.boxes, this.gone, this.dimensions] = [boxes, 0, boxes[0]?.min.length ?? 0];
    this.tree = new BoxTree(this.dimensions, boxes.flatMap(rowOf));
  }
}

/** Cuts a shape across its last axis wherever its cross-section changes, and each cross-section in the same way. */
function slabsOf(boxes: readonly Corners[], axes: number): Corners[] {
  if (axes === 0) return boxes.length > 0 ? [{ min: [], max: [] }] : [];
  const axis = axes - 1;
  const cuts = [...new Set(boxes.flatMap(({ min, max }) => [min[axis]!, max[axis]!]))].sort((a, b) => a - b);
  const waiting = boxes.toSorted((a, b) => b.min[axis]! - a.min[axis]!);
  const slabs: Corners[] = [];
  let crossing: Corners[] = [];
  let open = { from: 0, section: [] as Corners[], key: "[]" };
  for (const cut of cuts) {
    crossing = crossing.filter(({ max }) => max[axis]! > cut);
    while (waiting.at(-1)?.min[axis] === cut) crossing.push(waiting.pop()!);
    const section = slabsOf(crossing, axis);
    const key = JSON.stringify(section);
    if (key === open.key) continue;
    for (const { min, max } of open.section) slabs.push({ min: [...min, open.from], max: [...max, cut] });
    open = { from: cut, section, key };
  }
  return slabs;
}
