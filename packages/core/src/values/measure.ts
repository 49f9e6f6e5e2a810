import { described } from "../basics/misuse.ts";
import { checkFunction, checkItems, measureIn } from "./arguments.ts";

/**
 * What items are put in order by. Texts compare by their character codes, and false comes before true. Arrays compare
 * by their first items, then by the next, so `[hp, y, x]` breaks ties.
 */
export type Measure = number | bigint | string | boolean | readonly Measure[];

/** -1 if `a` comes first, 1 if `b` does, and otherwise 0. Both must have passed `checked`. */
const compareMeasures = (a: Measure, b: Measure): number =>
  typeof a === "number" && typeof b === "number" ? (a < b ? -1 : a > b ? 1 : 0) : compareOthers(a, b);

function compareOthers(a: Measure, b: Measure): number {
  if (kindOf(a) !== kindOf(b))
    throw new TypeError(`the measures ${described(a)} and ${described(b)} cannot be compared`);
  if (typeof a !== "object" || typeof b !== "object") return a < b ? -1 : +(a > b);
  for (let index = 0; index < a.length && index < b.length; index++) {
    const order = compareMeasures(a[index]!, b[index]!);
    if (order !== 0) return order;
  }
  return Math.sign(a.length - b.length);
}

const kindOf = (measure: Measure): string => (typeof measure === "bigint" ? "number" : typeof measure);

const checked = (value: unknown): Measure =>
  typeof value === "number" && !Number.isNaN(value) ? value : checkedOther(value);

function checkedOther(value: unknown): Measure {
  if (Number.isNaN(value)) throw new RangeError("a measure is NaN");
  if (Array.isArray(value)) {
    for (const part of value) checked(part);
  } else if (typeof value !== "string" && typeof value !== "bigint" && typeof value !== "boolean") {
    throw new TypeError(
      `expected a number, a bigint, a text or an array of these as a measure, and got ${described(value)}`,
    );
  }
  return value as Measure;
}

type Measuring<Item> = ((item: Item) => unknown) | undefined;

const LEAST = -1;
const GREATEST = 1;

function best<Item>(items: Iterable<Item>, measure: (item: Item) => unknown, sign: number): Item {
  let found: Item | undefined;
  let record: Measure | undefined;
  for (const item of items) {
    const value = checked(measure(item));
    if (record !== undefined && compareMeasures(value, record) !== sign) continue;
    found = item;
    record = value;
  }
  if (record !== undefined) return found as Item;
  throw new RangeError(`there are no items, so none is ${sign === LEAST ? "least" : "greatest"}`);
}

const itself = (value: unknown): unknown => value;

const bestValue = (items: Iterable<unknown>, measure: Measuring<unknown>, sign: number): Measure =>
  best(measure ? [...items].map((item) => measure(item)) : items, itself, sign) as Measure;

/**
 * The first item whose measure is least. Throws if there are none.
 * @example minBy(["pear", "fig", "ash"], (name) => [name.length, name]); // "ash"
 */
export function minBy<Item>(items: Iterable<Item>, measure: (item: Item) => Measure): Item {
  checkItems(items, "minBy");
  checkFunction(measure, "minBy's measure");
  return best(items, measure, LEAST);
}

/**
 * The first item whose measure is greatest. Throws if there are none.
 * @example maxBy(["pear", "fig", "plum"], (name) => name.length); // "pear"
 */
export function maxBy<Item>(items: Iterable<Item>, measure: (item: Item) => Measure): Item {
  checkItems(items, "maxBy");
  checkFunction(measure, "maxBy's measure");
  return best(items, measure, GREATEST);
}

/**
 * The least of the items, or of their measures. Unlike `Math.min(...items)`, it takes any number of them, and throws
 * if there are none.
 * @example min(["pear", "fig"], (name) => name.length); // 3
 */
export function min<Item, Value extends Measure>(items: Iterable<Item>, measure: (item: Item) => Value): Value;
export function min<Value extends Measure>(items: Iterable<Value>): Value;
export function min(items: Iterable<number>, index: number, lists: readonly unknown[]): number;
export function min(items: Iterable<unknown>): Measure {
  return bestValue(items, measureIn(arguments, "min"), LEAST);
}

/**
 * The greatest of the items, or of their measures. Throws if there are none.
 * @example max(new Set([3, 10, 9])); // 10
 */
export function max<Item, Value extends Measure>(items: Iterable<Item>, measure: (item: Item) => Value): Value;
export function max<Value extends Measure>(items: Iterable<Value>): Value;
export function max(items: Iterable<number>, index: number, lists: readonly unknown[]): number;
export function max(items: Iterable<unknown>): Measure {
  return bestValue(items, measureIn(arguments, "max"), GREATEST);
}

/**
 * The items as a new array, from the least measure to the greatest, with ties in their old order. With no measure,
 * each item is its own, so numbers sort as numbers.
 * @example
 * sortBy([10, 9, 100]); // [9, 10, 100]
 * sortBy(["fig", "pear", "ash"], (name) => -name.length); // ["pear", "fig", "ash"]
 */
export function sortBy<Item>(items: Iterable<Item>, measure: (item: Item) => Measure): Item[];
export function sortBy<Item extends Measure>(items: Iterable<Item>): Item[];
export function sortBy(items: Iterable<unknown>): unknown[] {
  const measure = measureIn<Measuring<unknown>>(arguments, "sortBy");
  return Array.from(items, (item) => ({ item, value: checked(measure ? measure(item) : item) }))
    .sort((a, b) => compareMeasures(a.value, b.value))
    .map(({ item }) => item);
}
