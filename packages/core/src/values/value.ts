// What it means for two values to be the same, for everything that keys or compares by value.
import { LimitError } from "../errors.ts";

/** The method by which the toolkit's own types give their value. It is the same symbol in every copy of core. */
export const VALUE: unique symbol = /* @__PURE__ */ Symbol.for("gridmas.value");

/** A `Grid`, `PointSet`, `PointMap`, `Box`, `BoxSet`, `Interval` or `IntervalSet`. These compare by value. */
export interface Valued {
  /** Whether the other holds the same. */
  equals(other: never): boolean;
}

interface Internals {
  [VALUE](ofOther: OfOther): string;
  clone?(): unknown;
}

/** Gives the key of an object that has no value of its own, such as a function or an instance of someone's class. */
export type OfOther = (other: object | symbol) => string;

export const isValued = (value: unknown): value is Valued & Internals =>
  typeof value === "object" && value !== null && VALUE in value;

const refuse: OfOther = (other) => {
  const kind = typeof other === "object" ? `an instance of ${other.constructor.name}` : `a ${typeof other}`;
  throw new TypeError(`${kind} cannot be compared by value; give a \`key\` that says what counts`);
};

const identities = /* @__PURE__ */ new WeakMap<object, string>();
const symbols = /* @__PURE__ */ new Map<symbol, string>();
let identified = 0;

/** Such an object is the same as itself alone. */
export const byIdentity: OfOther = (other) => {
  const known = (typeof other === "symbol" ? symbols : identities) as Map<unknown, string>;
  if (!known.has(other)) known.set(other, `@${identified++}`);
  return known.get(other)!;
};

/** A text that two values share exactly when they are the same. The order of a set, a map or an object does not count. */
export function valueKey(value: unknown, ofOther: OfOther = refuse): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function" || typeof value === "symbol") return ofOther(value);
  if (typeof value !== "object" || value === null) return `${value as number}`;
  const keys = (items: Iterable<unknown>): string[] => Array.from(items, (item) => valueKey(item, ofOther));
  if (Array.isArray(value)) return `[${(value.every(isNumber) ? value : keys(value)).join()}]`;
  if (isValued(value)) return value[VALUE](ofOther);
  if (value instanceof Set) return `Set{${keys(value).toSorted().join()}}`;
  if (value instanceof Map) return `Map{${keys(value).toSorted().join()}}`;
  if (ArrayBuffer.isView(value) && "join" in value) return `Bytes[${(value as Uint8Array).join()}]`;
  return isPlain(value) ? `{${keys(Object.entries(value)).toSorted().join()}}` : ofOther(value);
}

const isNumber = (item: unknown): boolean => typeof item === "number";

const isPlain = (value: object): boolean => Object.getPrototypeOf(Object.getPrototypeOf(value) ?? value) === null;

/** Whether two values are the same. */
export const isSameValue = (a: unknown, b: unknown): boolean =>
  a === b || valueKey(a, byIdentity) === valueKey(b, byIdentity);

/** A value that later changes to the original do not reach. */
export function copyOf<Value>(value: Value): Value {
  if (Array.isArray(value)) return value.map(copyOf) as Value;
  return isValued(value) && value.clone ? (value.clone() as Value) : value;
}

const MAX_KEYS = 2 ** 24 - 1;

/** `Map` would fail here with an error that names no limit. */
export function checkRoom({ size }: { readonly size: number }, what: string): void {
  if (size >= MAX_KEYS) throw new LimitError(`there are more than the limit of ${MAX_KEYS} ${what}`);
}
