import { expected, unbound } from "../../basics/misuse.ts";
import { checkWhole } from "../../basics/whole.ts";
import { VALUE } from "../../values/value.ts";

/** Checks a half-open range, whose end may lie one past the last safe integer. */
export function checkRange(min: number, max: number): void {
  if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max) || max < min) checkWideRange(min, max);
}

function checkWideRange(min: number, max: number): void {
  checkWhole(min);
  if (max !== 2 ** 53) checkWhole(max);
  if (max < min) throw backwards(min, max);
}

const backwards = (from: number, to: number): RangeError =>
  new RangeError(`the range from ${from} to ${to} runs backwards`);

export function checkInterval(interval: Interval): void {
  if (typeof interval.min !== "number")
    throw expected("an interval, such as Interval.inclusive(first, last)", interval);
}

/** The end of the half-open range whose last integer is `last`. */
export function pastInclusive(first: number, last: number): number {
  checkWhole(last);
  if (last < first) throw backwards(first, last);
  return last + 1;
}

/**
 * The integers from `min` up to, and not including, `max`. An interval never changes.
 * @example Interval.inclusive(3, 7).length; // 5n
 */
export class Interval {
  /** The first integer inside. */
  readonly min: number;
  /** The first integer past the end. */
  readonly max: number;

  /** The interval between two ends, of which `max` is outside it. */
  constructor(min: number, max: number) {
    checkRange(min, max);
    this.min = min + 0;
    this.max = max + 0;
  }

  /** The integers from `first` to `last`, with both. */
  static inclusive(first: number, last: number): Interval {
    return new Interval(first, pastInclusive(first, last));
  }

  /** The exact number of integers inside. */
  get length(): bigint {
    return BigInt(this.max) - BigInt(this.min);
  }

  /** Whether the integer is inside. */
  has(value: number): boolean {
    checkWhole(value);
    return (this ?? unbound("has")).min <= value && value < this.max;
  }

  /** Whether all of the other interval is inside. */
  contains(other: Interval): boolean {
    checkInterval(other);
    return other.min === other.max || ((this ?? unbound("contains")).min <= other.min && other.max <= this.max);
  }

  /** What the two share, or undefined if that is nothing. */
  intersect(other: Interval): Interval | undefined {
    checkInterval(other);
    const min = Math.max((this ?? unbound("intersect")).min, other.min);
    const max = Math.min(this.max, other.max);
    return min < max ? new Interval(min, max) : undefined;
  }

  /** What is left without the other interval: at most two pieces. */
  subtract(other: Interval): Interval[] {
    if (!(this ?? unbound("subtract")).intersect(other)) return this.min < this.max ? [this] : [];
    const pieces: Interval[] = [];
    if (this.min < other.min) pieces.push(new Interval(this.min, other.min));
    if (other.max < this.max) pieces.push(new Interval(other.max, this.max));
    return pieces;
  }

  /** Whether the other has the same ends. */
  equals(other: Interval): boolean {
    return (this ?? unbound("equals")).min === other.min && this.max === other.max;
  }

  /** Such as `[3, 7)`. */
  toString(): string {
    return `[${this.min}, ${this.max})`;
  }

  /** @internal */
  [VALUE](): string {
    return this.toString();
  }

  /** The interval moved by an offset. */
  translate(offset: number): Interval {
    return new Interval((this ?? unbound("translate")).min + offset, translatedEnd(this.max, offset));
  }
}

/** Moves the last integer and not the end, since a sum just past 2^53 would round back to a valid end. */
export function translatedEnd(max: number, offset: number): number {
  const last = max - 1 + offset;
  checkWhole(last);
  return last + 1;
}
