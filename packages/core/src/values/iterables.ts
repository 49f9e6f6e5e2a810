import { byIdentity, valueKey } from "./value.ts";

type Measure<Item, Result> = (item: Item, index: number) => Result;

const asArray = <Item>(items: Iterable<Item>): readonly Item[] =>
  Array.isArray(items) ? (items as Item[]) : Array.from(items);

/**
 * The total of numbers or of bigints, or of a measure of each item. With no items it is the number 0.
 * Throws if whole numbers pass 2^53, where the total would not be exact.
 */
export function sum(items: Iterable<number>): number;
export function sum(items: Iterable<bigint>): bigint;
export function sum<Item>(items: Iterable<Item>, measure: (item: Item, index: number) => number): number;
export function sum<Item>(items: Iterable<Item>, measure: (item: Item, index: number) => bigint): bigint;
export function sum(items: Iterable<unknown>, measure?: Measure<unknown, unknown>): number | bigint {
  let total = 0;
  let large: bigint | undefined;
  let index = 0;
  const take = (item: unknown): void => {
    const value = measure ? measure(item, index++) : item;
    if (typeof value === "number") total = exact(total + value, value);
    else large = (large ?? 0n) + checked(value);
  };
  if (Array.isArray(items)) for (let i = 0; i < items.length; i++) take(items[i]);
  else for (const item of items) take(item);
  return large === undefined ? total : large + BigInt(total);
}

/** The same for multiplying. With no items it is the number 1. */
export function product(items: Iterable<number>): number;
export function product(items: Iterable<bigint>): bigint;
export function product<Item>(items: Iterable<Item>, measure: (item: Item, index: number) => number): number;
export function product<Item>(items: Iterable<Item>, measure: (item: Item, index: number) => bigint): bigint;
export function product(items: Iterable<unknown>, measure?: Measure<unknown, unknown>): number | bigint {
  const values = measure ? asArray(items).map((item, index) => measure(item, index)) : asArray(items);
  if (!values.every((value) => typeof value === "number"))
    return values.reduce(
      (total: bigint, value) => total * (typeof value === "number" ? BigInt(value) : checked(value)),
      1n,
    );
  return values.includes(0) ? 0 : values.reduce((total, value) => exact(total * value, value), 1);
}

function exact(total: number, last: number): number {
  if (total <= Number.MAX_SAFE_INTEGER && total >= Number.MIN_SAFE_INTEGER) return total;
  if (Number.isNaN(total)) throw new RangeError("a value is NaN");
  if (Number.isInteger(last) && Number.isFinite(total))
    throw new RangeError("the result is past 2^53, where it would not be exact; use bigints");
  return total;
}

function checked(value: unknown): bigint {
  if (typeof value === "bigint") return value;
  throw new TypeError(
    `expected a number or a bigint, and got ${typeof value === "string" ? JSON.stringify(value) : String(value)}`,
  );
}

/**
 * How many items there are: in all, equal to a value, or passing a test.
 * @example count(around, "#")
 */
export function count<Item>(
  items: Iterable<Item>,
  wanted?: NoInfer<Item> | ((item: Item, index: number) => unknown),
): number;
export function count(items: Iterable<unknown>, wanted?: unknown): number {
  const all = asArray(items);
  if (arguments.length < 2) return all.length;
  // Strings apart, so that the engine compares them by address whatever else is counted.
  if (typeof wanted !== "string") return countOthers(all, wanted);
  let found = 0;
  for (let i = 0; i < all.length; i++) found += +(all[i] === wanted);
  return found;
}

function countOthers(all: readonly unknown[], wanted: unknown): number {
  const test = testFor(wanted);
  let found = 0;
  for (let i = 0; i < all.length; i++) if (test(all[i], i)) found++;
  return found;
}

/** A test as it is, or else a test for being the same as this value. */
export function testFor<More>(wanted: unknown): (item: unknown, more: More) => unknown {
  if (typeof wanted === "function") return wanted as (item: unknown, more: More) => unknown;
  if (typeof wanted !== "object" || wanted === null) return (item) => item === wanted;
  const key = valueKey(wanted, byIdentity);
  return (item) => valueKey(item, byIdentity) === key;
}

/** The first item whose measure is least. Throws if there are none. */
export const minBy = <Item>(items: Iterable<Item>, measure: (item: Item) => number | bigint): Item =>
  best(items, measure, false);

/** The first item whose measure is greatest. Throws if there are none. */
export const maxBy = <Item>(items: Iterable<Item>, measure: (item: Item) => number | bigint): Item =>
  best(items, measure, true);

function best<Item>(items: Iterable<Item>, measure: (item: Item) => number | bigint, isGreatest: boolean): Item {
  let found: Item | undefined;
  let record: number | bigint | undefined;
  for (const item of items) {
    const value = measure(item);
    if (typeof value !== "number") checked(value);
    else if (Number.isNaN(value)) throw new RangeError("a measure is NaN");
    if (record === undefined || (isGreatest ? value > record : value < record)) [found, record] = [item, value];
  }
  if (record === undefined) throw new RangeError(`there are no items, so none is ${isGreatest ? "greatest" : "least"}`);
  return found as Item;
}

/** How often each item occurs, in the order that they first do. For points, there is `PointMap.increment`. */
export function tally<Item extends string | number | bigint | boolean>(items: Iterable<Item>): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) {
    if (typeof item === "object") throw new TypeError("tally counts primitives; count points with PointMap.increment");
    counts.set(item, (counts.get(item) ?? 0) + 1);
  }
  return counts;
}

/** Every two items, once, with the earlier one first. */
export function* pairs<Item>(items: Iterable<Item>): IterableIterator<[Item, Item]> {
  const all = Array.from(items);
  for (let i = 0; i < all.length; i++) for (let j = i + 1; j < all.length; j++) yield [all[i]!, all[j]!];
}

/** Every choice of so many items, each in the items' own order. */
export function* combinations<Item>(items: Iterable<Item>, size: number): IterableIterator<Item[]> {
  checkCount(size, "a combination's size");
  const all = Array.from(items);
  if (size > all.length) return;
  for (const chosen = Array.from({ length: size }, (_, index) => index); ;) {
    yield chosen.map((index) => all[index]!);
    const moved = chosen.findLastIndex((index, place) => index < all.length - size + place);
    if (moved === -1) return;
    chosen[moved]!++;
    for (let place = moved + 1; place < size; place++) chosen[place] = chosen[place - 1]! + 1;
  }
}

export function checkCount(value: number, what: string): void {
  if (!Number.isSafeInteger(value) || value < 0)
    throw new RangeError(`${what} must be whole and not negative, and is ${value}`);
}
