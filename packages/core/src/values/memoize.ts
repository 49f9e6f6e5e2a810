import { byIdentity, checkRoom, valueKey } from "./value.ts";

/**
 * The function, with each result kept for the next call with the same arguments. Arrays, plain objects and the toolkit's
 * types count by their value, so leave a large one that never changes outside the function.
 * @example const ways = memoize((n: number): number => (n < 2 ? 1 : ways(n - 1) + ways(n - 2)));
 */
export function memoize<Arguments extends unknown[], Result>(
  compute: (...given: Arguments) => Result,
): (...given: Arguments) => Result {
  const [byPrimitive, byValue] = [new Map<unknown, Result>(), new Map<unknown, Result>()];
  return (...given) => {
    const isLone = given.length === 1 && typeof given[0] !== "object";
    const known = isLone ? byPrimitive : byValue;
    const key = isLone ? given[0] : valueKey(given, byIdentity);
    const found = known.get(key);
    if (found !== undefined || known.has(key)) return found as Result;
    const result = compute(...given);
    checkRoom(known, "memoized results");
    known.set(key, result);
    return result;
  };
}
