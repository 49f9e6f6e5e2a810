import { described } from "./misuse.ts";

/** Throws unless the number is an integer that arithmetic keeps exact. */
export function checkWhole(value: number): void {
  if (!Number.isSafeInteger(value)) throw notWhole(value);
}

function notWhole(value: number): RangeError {
  const cause = Number.isInteger(value) ? "is out of range: the limit is ±(2^53 - 1)" : "is not a whole number";
  return new RangeError(`${described(value)} ${cause}`);
}
