import { checkWhole } from "../geometry/points/vector.ts";

/** The remainder that has the sign of the divisor: `mod(-1, 5)` is 4. */
export function mod(value: number, divisor: number): number;
export function mod(value: bigint, divisor: bigint): bigint;
export function mod(value: number | bigint, divisor: number | bigint): number | bigint {
  if (!divisor) throw new RangeError("there is no remainder after dividing by 0");
  if (typeof value === "number" && !(Math.abs(value) <= Number.MAX_SAFE_INTEGER)) checkWhole(value);
  const remainder = (value as number) % (divisor as number);
  if (remainder === 0) return 0;
  return remainder && remainder < 0 !== divisor < 0 ? remainder + (divisor as number) : remainder;
}

/** The greatest common divisor of two whole numbers, or of a list. */
export function gcd(a: number, b: number): number;
export function gcd(a: bigint, b: bigint): bigint;
export function gcd(values: Iterable<number>): number;
export function gcd(values: Iterable<bigint>): bigint;
export function gcd(...given: unknown[]): number | bigint {
  return fold(given, 0n, divisorOf);
}

/** The least common multiple of two whole numbers, or of a list. Throws if numbers give one past 2^53. */
export function lcm(a: number, b: number): number;
export function lcm(a: bigint, b: bigint): bigint;
export function lcm(values: Iterable<number>): number;
export function lcm(values: Iterable<bigint>): bigint;
export function lcm(...given: unknown[]): number | bigint {
  return fold(given, 1n, (a, b) => (a && b ? (a / divisorOf(a, b)) * (b < 0n ? -b : b) : 0n));
}

export function divisorOf(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, a % b];
  return a < 0n ? -a : a;
}

function fold(given: unknown[], start: bigint, combine: (a: bigint, b: bigint) => bigint): number | bigint {
  // `reduce(lcm)` passes an index and the array too.
  const values =
    typeof given[0] === "object"
      ? [...(given[0] as Iterable<unknown>)]
      : Array.isArray(given[3])
        ? given.slice(0, 2)
        : given;
  for (const value of values) if (typeof value !== "bigint") checkWhole(value as number);
  const result = (values as (number | bigint)[]).reduce((total: bigint, value) => combine(total, BigInt(value)), start);
  if (values.some((value) => typeof value === "bigint")) return result;
  if (result > Number.MAX_SAFE_INTEGER)
    throw new RangeError("the result is past 2^53, where it would not be exact; use bigints");
  return Number(result);
}
