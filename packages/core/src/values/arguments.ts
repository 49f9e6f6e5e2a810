// Plain JavaScript, and a word handed to `map`, can give a word what its types would refuse.
import { described } from "../basics/misuse.ts";

/** Whether a word was called by `map` or its like, with `(item, index, array)`, or as a puzzle's part. */
export const isCallback = (given: ArrayLike<unknown>): boolean =>
  given.length === 3 ? typeof given[1] === "number" && typeof given[2] === "object" : isContext(given[1]);

/** Whether this is what `parse` and the parts get beside their input. */
export const isContext = (value: unknown): boolean =>
  typeof value === "object" && value !== null && "params" in value && "progress" in value;

/** `Array.from` would take a number or a plain object as having no items. */
export function checkItems(items: unknown, word: string): void {
  if (!Array.isArray(items)) checkIterable(items, word);
}

function checkIterable(items: unknown, word: string): void {
  if (typeof (items as Partial<Iterable<unknown>> | undefined)?.[Symbol.iterator] === "function") return;
  const advice = typeof items === "object" && items !== null ? "Object.values(object)" : "[a, b]";
  throw new TypeError(`${word} takes a list, and got ${described(items)}; write ${word}(${advice})`);
}

/** The measure that a word was given, if any. The index that `map` passes in its place is none. */
export function measureIn<Measure>(given: ArrayLike<unknown>, word: string): Measure | undefined {
  checkItems(given[0], word);
  const measure = given[1];
  if (measure === undefined || typeof measure === "function") return measure as Measure | undefined;
  if (isCallback(given)) return undefined;
  throw new TypeError(
    `${word} takes a list and a function, and got ${described(measure)}; as a callback, write (list) => ${word}(list)`,
  );
}

export function checkFunction(value: unknown, what: string): void {
  if (typeof value !== "function") throw new TypeError(`${what} must be a function, and is ${described(value)}`);
}

export function checkCount(value: number, what: string): void {
  if (!Number.isSafeInteger(value) || value < 0)
    throw new RangeError(`${what} must be whole and not negative, and is ${described(value)}`);
}
