import { IntervalList } from "../../kernels/volume/interval-list.ts";
import { VALUE, isSameValue } from "../../values/value.ts";
import { INSPECT, listing } from "../inspect.ts";
import { checkWhole } from "../points/vector.ts";
import { Interval, checkRange } from "./interval.ts";

/** A set of integers, kept as intervals in order that neither overlap nor touch. */
export class IntervalSet implements Iterable<Interval> {
  private readonly ranges: IntervalList;

  constructor(intervals?: Iterable<Interval>) {
    this.ranges = intervals instanceof IntervalSet ? intervals.ranges.clone() : new IntervalList();
    if (intervals && !(intervals instanceof IntervalSet)) for (const interval of intervals) this.add(interval);
  }

  /** The number of intervals. */
  get size(): number {
    return this.ranges.size;
  }

  /** The exact number of integers. */
  get length(): bigint {
    return this.toJSON().reduce((sum, interval) => sum + interval.length, 0n);
  }

  /** Whether the integer is in the set. */
  has(value: number): boolean {
    checkWhole(value);
    return this.ranges.has(value);
  }

  /** Adds the interval's integers. */
  add({ min, max }: Interval): this {
    checkRange(min, max);
    if (min < max) this.ranges.paint(min, max, true);
    return this;
  }

  /** Removes the interval's integers. */
  delete({ min, max }: Interval): this {
    checkRange(min, max);
    if (min < max) this.ranges.paint(min, max, false);
    return this;
  }

  /** A new set of the integers that are in this one or in the others. */
  union(others: Iterable<Interval>): IntervalSet {
    const result = this.clone();
    for (const other of others) result.add(other);
    return result;
  }

  /** A new set of the integers that are in this one and in the others. */
  intersection(others: Iterable<Interval>): IntervalSet {
    const result = new IntervalSet();
    for (const other of others)
      this.ranges.within(other.min, other.max, (min, max) => result.ranges.paint(min, max, true));
    return result;
  }

  /** A new set of the integers that are in this one and not in the others. */
  difference(others: Iterable<Interval>): IntervalSet {
    const result = this.clone();
    for (const other of others) result.delete(other);
    return result;
  }

  /** The intervals as they are now, from the lowest. */
  [Symbol.iterator](): IterableIterator<Interval> {
    return this.toJSON().values();
  }

  /** Whether the other set has the same integers. */
  equals(other: IntervalSet): boolean {
    return isSameValue(this, other);
  }

  /** A new set with the same integers. */
  clone(): IntervalSet {
    return new IntervalSet(this);
  }

  /** The intervals, from the lowest. */
  toJSON(): Interval[] {
    const intervals: Interval[] = [];
    this.ranges.within(-Infinity, Infinity, (min, max) => intervals.push(new Interval(min, max)));
    return intervals;
  }

  /** All the intervals, from the lowest. */
  toString(): string {
    return `{${this.toJSON().join(", ")}}`;
  }

  /** @internal */
  [VALUE](): string {
    return `IntervalSet${this.toString()}`;
  }

  /** @internal */
  [INSPECT](): string {
    return listing("IntervalSet", this.size, this, String);
  }
}
