import type { Corners } from "../../basics/point.ts";
import { BaseIterator } from "../../kernels/iterator.ts";
import { VALUE, isSameValue } from "../../values/value.ts";
import { showPoint } from "../inspect.ts";
import { manhattan } from "../points/distance.ts";
import { type AnyVec, type Like, type Loose, type Vec, add, checkDimensions, checkWhole } from "../points/vector.ts";
import { checkRange, pastInclusive, translatedEnd } from "./interval.ts";

/** The cells from `min` up to, and not including, `max`, in any number of dimensions. */
export class Box<V extends AnyVec = Vec> {
  /** The lowest cell inside. */
  readonly min: Readonly<V>;
  /** One past the highest cell, on every axis. */
  readonly max: Readonly<V>;

  constructor(min: V, max: NoInfer<Readonly<V>>);
  constructor(min: Vec, max: Vec) {
    checkDimensions(max, min.length);
    const low = min.slice();
    const high = max.slice();
    for (let axis = 0; axis < min.length; axis++) {
      checkRange(low[axis]!, high[axis]!);
      // Turns -0 into 0.
      if (low[axis] === 0) low[axis] = 0;
      if (high[axis] === 0) high[axis] = 0;
    }
    this.min = low as Vec as Readonly<V>;
    this.max = high as Vec as Readonly<V>;
  }

  /** The cells from `first` to `last`, with both. */
  static inclusive<V extends AnyVec>(first: V, last: NoInfer<Like<V>>): Box<Like<V>>;
  static inclusive(first: Vec, last: Vec): Box {
    checkDimensions(last, first.length);
    const max = last.slice();
    for (let axis = 0; axis < max.length; axis++) max[axis] = pastInclusive(first[axis]!, last[axis]!);
    return new Box<Vec>(first, max);
  }

  /** The exact number of cells. */
  get volume(): bigint {
    const { min, max }: Corners = this;
    return min.reduce((product, low, axis) => product * (BigInt(max[axis]!) - BigInt(low)), 1n);
  }

  /** Whether the cell is inside. */
  has(point: Loose<V>): boolean;
  has(point: Vec): boolean {
    const { min, max }: Corners = this;
    checkDimensions(point, min.length);
    point.forEach(checkWhole);
    return point.every((value, axis) => min[axis]! <= value && value < max[axis]!);
  }

  /** Whether all of the other box is inside. */
  contains(other: Box<V>): boolean {
    return other.subtract(this).length === 0;
  }

  /** What the two share, or undefined if that is nothing. */
  intersect(other: Box<V>): Box<V> | undefined {
    if (!overlap(this, other)) return undefined;
    const [a, b]: [Corners, Corners] = [this, other];
    const min = a.min.map((value, axis) => Math.max(value, b.min[axis]!));
    const max = a.max.map((value, axis) => Math.min(value, b.max[axis]!));
    return boxOf(min, max);
  }

  /** What is left without the other box: disjoint pieces, at most two for each axis. */
  subtract(other: Box<V>): Box<V>[] {
    const cut: Corners | undefined = this.intersect(other);
    if (!cut) return overlap(this, this) ? [this] : [];
    const pieces: Box<V>[] = [];
    let { min, max }: Corners = this;
    for (let axis = 0; axis < min.length; axis++) {
      const [low, high] = [cut.min[axis]!, cut.max[axis]!];
      if (min[axis]! < low) pieces.push(boxOf(min, max.with(axis, low)));
      if (high < max[axis]!) pieces.push(boxOf(min.with(axis, high), max));
      min = min.with(axis, low);
      max = max.with(axis, high);
    }
    return pieces;
  }

  /** The box moved by an offset. */
  translate(offset: Loose<V>): Box<V>;
  translate(offset: Vec): Box<V> {
    const { min, max }: Corners = this;
    return boxOf(
      add(min, offset),
      max.map((end, axis) => translatedEnd(end, offset[axis]!)),
    );
  }

  /** The box halved on every axis where it is longer than one cell: up to 4 pieces in the plane, and 8 in space. */
  split(): Box<V>[] {
    let pieces: Corners[] = overlap(this, this) ? [this] : [];
    for (let axis = 0; axis < this.min.length; axis++) {
      pieces = pieces.flatMap(({ min, max }) => {
        const middle = Number((BigInt(min[axis]!) + BigInt(max[axis]!)) >> 1n);
        return middle === min[axis]
          ? [{ min, max }]
          : [
              { min, max: max.with(axis, middle) },
              { min: min.with(axis, middle), max },
            ];
      });
    }
    return pieces.map(({ min, max }) => boxOf(min, max));
  }

  /** The steps along the axes from a point to the nearest cell, which is 0 inside. Throws for an empty box. */
  distanceTo(point: Loose<V>): number;
  distanceTo(point: Vec): number {
    if (!overlap(this, this)) throw new RangeError("an empty box has no cell to be near");
    const { min, max }: Corners = this;
    checkDimensions(point, min.length);
    return manhattan(
      point,
      point.map((value, axis) => Math.min(Math.max(value, min[axis]!), max[axis]! - 1)),
    );
  }

  /** Every cell, with x changing fastest. */
  points(): IterableIterator<V> {
    return new Odometer<V>(this);
  }

  /** Whether the other has the same corners. */
  equals(other: Box<V>): boolean {
    return isSameValue(this, other);
  }

  /** Such as `[0, 0] to [2, 3]`. */
  toString(): string {
    const { min, max }: Corners = this;
    return `${showPoint(min)} to ${showPoint(max)}`;
  }

  /** @internal */
  [VALUE](): string {
    return this.toString();
  }
}

class Odometer<V> extends BaseIterator<V> {
  private readonly box: Corners;
  private readonly at: number[];
  private isOver: boolean;

  constructor(box: Corners) {
    super();
    this.box = box;
    this.at = box.min.slice();
    this.isOver = box.min.length === 0 || !overlap(box, box);
  }

  next(): IteratorResult<V, undefined> {
    const { at, isOver: done } = this;
    const value = done
      ? undefined
      : at.length === 2
        ? [at[0], at[1]]
        : at.length === 3
          ? [at[0], at[1], at[2]]
          : at.slice();
    if (!done && ++at[0]! === this.box.max[0]) this.carry();
    return { done, value } as IteratorResult<V, undefined>;
  }

  private carry(): void {
    const { at, box } = this;
    let axis = 0;
    do at[axis] = box.min[axis]!;
    while (++axis < at.length && ++at[axis]! === box.max[axis]);
    this.isOver = axis === at.length;
  }
}

export const boxOf = <V extends AnyVec>(min: Vec, max: Vec): Box<V> => new Box(min as V, max as V);

/** Whether two boxes share a cell. An empty box shares none, even with itself. */
export function overlap(a: Corners, b: Corners): boolean {
  checkDimensions(b.min, a.min.length);
  for (let axis = 0; axis < a.min.length; axis++) {
    if (Math.max(a.min[axis]!, b.min[axis]!) >= Math.min(a.max[axis]!, b.max[axis]!)) return false;
  }
  return true;
}

/** The smallest box that holds all the points. Throws if there are none. */
export function bounds<V extends AnyVec>(points: Iterable<V>): Box<Like<V>>;
export function bounds(points: Iterable<Vec>): Box {
  let first: number[] | undefined;
  let last: number[] = [];
  for (const point of points) {
    if (!first) [first, last] = [point.slice(), point.slice()];
    checkDimensions(point, first.length);
    for (let axis = 0; axis < point.length; axis++) {
      const value = point[axis]!;
      checkWhole(value);
      if (value < first[axis]!) first[axis] = value;
      if (value > last[axis]!) last[axis] = value;
    }
  }
  if (!first) throw new RangeError("there are no points, so there are no bounds");
  return Box.inclusive<Vec>(first, last);
}
