import { listOf, unbound } from "../../basics/misuse.ts";
import { checkWhole } from "../../basics/whole.ts";
import { IntervalList } from "../../kernels/volume/interval-list.ts";
import { VALUE, isSameValue } from "../../values/value.ts";
import { INSPECT, listing } from "../inspect.ts";
import { Interval, checkInterval } from "./interval.ts";

/**
 * A set of integers, kept as intervals in order that neither overlap nor touch.
 * @example String(new IntervalSet([Interval.inclusive(5, 9), Interval.inclusive(1, 4)])); // "{[1, 10)}"
 */
export class IntervalSet implements Iterable<Interval> {
  private readonly ranges: IntervalList;

  /** The integers of these intervals, which may overlap. */
  constructor(intervals?: Iterable<Interval>) {
    const isCopy = intervals instanceof IntervalSet;
    this.ranges = isCopy ? intervals.ranges.clone() : new IntervalList();
    if (intervals && !isCopy) this.paintAll(intervals, true);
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
    return (this ?? unbound("has")).ranges.has(value);
  }

  /** Adds the interval's integers. */
  add(interval: Interval): this {
    return (this ?? unbound("add")).paint(interval, true);
  }

  /** Removes the interval's integers. */
  delete(interval: Interval): this {
    return (this ?? unbound("delete")).paint(interval, false);
  }

  /** A new set of the integers that are in this one or in the others. */
  union(others: Iterable<Interval>): IntervalSet {
    return this.clone().paintAll(others, true);
  }

  /** A new set of the integers that are in this one and in the others. */
  intersection(others: Iterable<Interval>): IntervalSet {
    const result = new IntervalSet();
    for (const other of listOf(others, "interval")) {
      checkInterval(other);
      this.ranges.within(other.min, other.max, (min, max) => result.ranges.paint(min, max, true));
    }
    return result;
  }

  /** A new set of the integers that are in this one and not in the others. */
  difference(others: Iterable<Interval>): IntervalSet {
    return this.clone().paintAll(others, false);
  }

  /**
   * The stretches that are not in the set, from the lowest: those between its intervals, or all that lie `within` one.
   * @example
   * const set = new IntervalSet([new Interval(2, 4), new Interval(7, 9)]);
   * set.gaps().map(String); // ["[4, 7)"]
   * set.gaps(new Interval(0, 8)).map(String); // ["[0, 2)", "[4, 7)"]
   */
  gaps(within?: Interval): Interval[] {
    if (within !== undefined) checkInterval(within);
    const gaps: Interval[] = [];
    let from = within?.min;
    this.ranges.within(from ?? -Infinity, within?.max ?? Infinity, (min, max) => {
      if (from !== undefined && from < min) gaps.push(new Interval(from, min));
      from = max;
    });
    if (within && from! < within.max) gaps.push(new Interval(from!, within.max));
    return gaps;
  }

  /** The intervals as they are now, from the lowest. */
  [Symbol.iterator](): IterableIterator<Interval> {
    return this.toJSON().values();
  }

  /** Whether the other set has the same integers. */
  equals(other: IntervalSet): boolean {
    return isSameValue(this ?? unbound("equals"), other);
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

  private paint(interval: Interval, isInside: boolean): this {
    checkInterval(interval);
    if (interval.min < interval.max) this.ranges.paint(interval.min, interval.max, isInside);
    return this;
  }

  private paintAll(intervals: Iterable<Interval>, isInside: boolean): this {
    if (intervals instanceof IntervalSet) this.ranges.paintAll(intervals.ranges, isInside);
    else for (const interval of listOf(intervals, "interval")) this.paint(interval, isInside);
    return this;
  }
}
