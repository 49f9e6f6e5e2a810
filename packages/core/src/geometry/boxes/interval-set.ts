import { IntervalList } from "../../kernels/volume/interval-list.ts";
import { VALUE, isSameValue } from "../../values/value.ts";
import { INSPECT, listing } from "../inspect.ts";
import { checkWhole } from "../points/vector.ts";
import { Interval } from "./interval.ts";

/** A set of integers, kept as intervals in order that neither overlap nor touch. */
export class IntervalSet implements Iterable<Interval> {
  private readonly intervals = new IntervalList();

  constructor(intervals: Iterable<Interval> = []) {
    // In order, each one lands at the end.
    for (const interval of [...intervals].toSorted((a, b) => a.min - b.min)) this.add(interval);
  }

  /** The number of intervals. */
  get size(): number {
    return this.intervals.size;
  }

  /** The exact number of integers. */
  get length(): bigint {
    return this.intervals.all().reduce((sum, interval) => sum + interval.length, 0n);
  }

  /** Whether the integer is in the set. */
  has(value: number): boolean {
    checkWhole(value);
    return this.intervals.meeting(value, value).some((interval) => interval.has(value));
  }

  /** Adds the interval's integers. */
  add(interval: Interval): this {
    if (interval.min === interval.max) return this;
    const { min, max } = interval;
    this.intervals.replace(min, max, (met) => [
      new Interval(Math.min(min, met[0]?.min ?? min), Math.max(max, met.at(-1)?.max ?? max)),
    ]);
    return this;
  }

  /** Removes the interval's integers. */
  delete(interval: Interval): this {
    this.intervals.replace(interval.min, interval.max, (met) => met.flatMap((own) => own.subtract(interval)));
    return this;
  }

  /** A new set of the integers that are in this one or in the others. */
  union(others: Iterable<Interval>): IntervalSet {
    return new IntervalSet([...this, ...others]);
  }

  /** A new set of the integers that are in this one and in the others. */
  intersection(others: Iterable<Interval>): IntervalSet {
    const shared = (other: Interval): Interval[] =>
      this.intervals.meeting(other.min, other.max).flatMap((own) => own.intersect(other) ?? []);
    return new IntervalSet([...others].flatMap(shared));
  }

  /** A new set of the integers that are in this one and not in the others. */
  difference(others: Iterable<Interval>): IntervalSet {
    const result = new IntervalSet(this);
    for (const other of others) result.delete(other);
    return result;
  }

  /** The intervals as they are now, from the lowest. */
  [Symbol.iterator](): IterableIterator<Interval> {
    return this.intervals.all().values();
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
    return [...this];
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
