import { INSPECT, listing, showPoint } from "../inspect.ts";
import type { AnyVec, Vec } from "../points/vector.ts";
import { type Box, overlap } from "./box.ts";

/** A set of cells, kept as disjoint boxes. Its cost depends on the number of boxes and not on their size. */
export class BoxSet<V extends AnyVec = Vec> implements Iterable<Box<V>> {
  // Replaced and never changed, so an iteration that is under way is not disturbed.
  private boxes: readonly Box<V>[] = [];

  constructor(boxes: Iterable<Box<V>> = []) {
    if (boxes instanceof BoxSet) this.boxes = (boxes as BoxSet<V>).boxes;
    else for (const box of boxes) this.add(box);
  }

  /** The number of boxes. */
  get size(): number {
    return this.boxes.length;
  }

  /** The exact number of cells. */
  get volume(): bigint {
    return this.boxes.reduce((sum, box) => sum + box.volume, 0n);
  }

  /** Whether the cell is in the set. */
  has(point: Readonly<V>): boolean {
    return this.boxes.some((box) => box.has(point));
  }

  /** Adds the box's cells. */
  add(box: Box<V>): this {
    const kept = this.without(box);
    if (overlap(box, box)) kept.push(box);
    this.boxes = kept;
    return this;
  }

  /** Removes the box's cells. */
  delete(box: Box<V>): this {
    this.boxes = this.without(box);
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
    result.boxes = new BoxSet(others).boxes.flatMap((other) => this.boxes.flatMap((own) => own.intersect(other) ?? []));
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
    return this.boxes.values();
  }

  /** @internal */
  [INSPECT](): string {
    return listing("BoxSet", this.size, this, ({ min, max }) => `${showPoint(min)} to ${showPoint(max)}`);
  }

  private without(cut: Box<V>): Box<V>[] {
    const kept: Box<V>[] = [];
    for (const box of this.boxes) {
      if (overlap(box, cut)) kept.push(...box.subtract(cut));
      else kept.push(box);
    }
    return kept;
  }
}
