import { INSPECT, listing } from "../inspect.ts";
import { checkWhole } from "../points/vector.ts";
import { Interval } from "./interval.ts";

/** A set of integers, kept as intervals in order that neither overlap nor touch. */
export class IntervalSet implements Iterable<Interval> {
  private intervals: Interval[] = [];

  constructor(intervals: Iterable<Interval> = []) {
    // In order, each one lands at the end.
    for (const interval of [...intervals].toSorted((a, b) => a.min - b.min)) this.add(interval);
  }

  /** The number of intervals. */
  get size(): number {
    return this.intervals.length;
  }

  /** The exact number of integers. */
  get length(): bigint {
    return this.intervals.reduce((sum, interval) => sum + interval.length, 0n);
  }

  /** Whether the integer is in the set. */
  has(value: number): boolean {
    checkWhole(value);
    return this.intervals[this.countWhile(({ max }) => max <= value)]?.has(value) ?? false;
  }

  /** Adds the interval's integers. */
  add(interval: Interval): this {
    if (interval.min === interval.max) return this;
    const met = this.meeting(interval);
    const min = Math.min(interval.min, met.intervals[0]?.min ?? Infinity);
    const max = Math.max(interval.max, met.intervals.at(-1)?.max ?? -Infinity);
    this.intervals.splice(met.start, met.intervals.length, new Interval(min, max));
    return this;
  }

  /** Removes the interval's integers. */
  delete(interval: Interval): this {
    const met = this.meeting(interval);
    this.intervals.splice(met.start, met.intervals.length, ...met.intervals.flatMap((own) => own.subtract(interval)));
    return this;
  }

  /** A new set of the integers that are in this one or in the others. */
  union(others: Iterable<Interval>): IntervalSet {
    return new IntervalSet([...this, ...others]);
  }

  /** A new set of the integers that are in this one and in the others. */
  intersection(others: Iterable<Interval>): IntervalSet {
    const shared = (other: Interval): Interval[] =>
      this.meeting(other).intervals.flatMap((own) => own.intersect(other) ?? []);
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
    return this.intervals.slice().values();
  }

  /** @internal */
  [INSPECT](): string {
    return listing("IntervalSet", this.size, this, ({ min, max }) => `[${min}, ${max})`);
  }

  /** The run of intervals that overlap or touch this one. */
  private meeting(interval: Interval): { start: number; intervals: Interval[] } {
    const start = this.countWhile(({ max }) => max < interval.min);
    const end = this.countWhile(({ min }) => min <= interval.max);
    return { start, intervals: this.intervals.slice(start, end) };
  }

  private countWhile(holds: (interval: Interval) => boolean): number {
    let low = 0;
    let high = this.intervals.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (holds(this.intervals[middle]!)) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
