// What rewritten code calls. Each check does the operation itself and gives its result. It touches an operand only after
// seeing that it is a primitive, so no `valueOf` runs twice. The checks are tiny, for V8 to inline; the rest is in Judge.
import { Judge } from "./judge.ts";
import type { Site } from "./site.ts";

const { abs } = Math;
const { MAX_SAFE_INTEGER } = Number;

/** The operands are anything that a day computes with. They are typed as numbers so that the operators compile. */
export function createChecks(judge: Judge) {
  const isOdd = (a: number, b: number, result: number): boolean =>
    typeof result !== "number" || !(abs(result) <= MAX_SAFE_INTEGER) || judge.isFollowing(a, b);
  const isInt32 = (value: number): boolean => typeof value === "number" && (value | 0) === value;
  const isWide = (a: number, b: number): boolean => !isInt32(a) || !isInt32(b) || judge.isFollowing(a, b);
  const isLongShift = (a: number, b: number): boolean => isWide(a, b) || b >>> 5 !== 0;
  let given: unknown;

  const checks = {
    add(a: number, b: number, site: Site): number {
      const result = a + b;
      return isOdd(a, b, result) ? judge.arithmetic(a, "+", b, result, site) : result;
    },
    subtract(a: number, b: number, site: Site): number {
      const result = a - b;
      return isOdd(a, b, result) ? judge.arithmetic(a, "-", b, result, site) : result;
    },
    multiply(a: number, b: number, site: Site): number {
      const result = a * b;
      return isOdd(a, b, result) ? judge.arithmetic(a, "*", b, result, site) : result;
    },
    power(a: number, b: number, site: Site): number {
      const result = a ** b;
      return isOdd(a, b, result) ? judge.arithmetic(a, "**", b, result, site) : result;
    },
    divide(a: number, b: number, site: Site): number {
      const result = a / b;
      return result !== result ? judge.arithmetic(a, "/", b, result, site) : result;
    },
    remainder(a: number, b: number, site: Site): number {
      const result = a % b;
      return result >= 0 ? result : judge.arithmetic(a, "%", b, result, site);
    },
    and: (a: number, b: number, site: Site, hasWords?: true): number =>
      isWide(a, b) ? judge.bitwise(a, "&", b, a & b, site, hasWords) : a & b,
    or: (a: number, b: number, site: Site, hasWords?: true): number =>
      isWide(a, b) ? judge.bitwise(a, "|", b, a | b, site, hasWords) : a | b,
    xor: (a: number, b: number, site: Site, hasWords?: true): number =>
      isWide(a, b) ? judge.bitwise(a, "^", b, a ^ b, site, hasWords) : a ^ b,
    shiftLeft: (a: number, b: number, site: Site, hasWords?: true): number =>
      isLongShift(a, b) || (a << b) >> b !== a ? judge.bitwise(a, "<<", b, a << b, site, hasWords) : a << b,
    shiftRight: (a: number, b: number, site: Site, hasWords?: true): number =>
      isLongShift(a, b) ? judge.bitwise(a, ">>", b, a >> b, site, hasWords) : a >> b,
    shiftUnsigned: (a: number, b: number, site: Site): number =>
      isLongShift(a, b) ? judge.bitwise(a, ">>>", b, a >>> b, site, true) : a >>> b,
    not: (a: number, site: Site): number => (isInt32(a) ? ~a : judge.bitwise(0, "~", a, ~a, site, true)),

    /** The target of `object[key] += value`. Both are read again at once, before any of the day's code can run. */
    object: undefined as unknown,
    key: undefined as unknown,
    hold(object: unknown, key: unknown): unknown {
      checks.object = object;
      checks.key = key;
      return object;
    },

    /** Notes an argument or a key, for a message. */
    given: (value: unknown): unknown => (given = value),
    stepped: (result: number, site: Site, hasKey: boolean): number =>
      result === result ? result : judge.stepped(hasKey ? [given] : [], site),
    computed: (result: number, site: Site): number => (result === result ? result : judge.computed(site)),
    raised: (result: number, site: Site): number => judge.raised(result, site),
    compared: (value: number, site: Site): number => (value === value ? value : judge.compared(site)),

    plus: (value: number, site: Site): number => judge.converted(value, +value, site),
    converted: (result: number, site: Site): number => judge.converted(given, result, site),
    converter:
      (convert: (...args: unknown[]) => number, site: Site) =>
      (...args: unknown[]): number =>
        judge.converted(args[0], convert(...args), site),
    sorted: (items: unknown, site: Site): unknown => judge.sorted(items, site),

    /** The code keeps only the low bits of this value, or takes its modulus. */
    wrapped(value: unknown): unknown {
      if (judge.isFollowing(value, value)) judge.clear();
      return value;
    },
    /** The code sees to the sign of this value. */
    signed(value: unknown): unknown {
      if (judge.isFollowing(value, value)) judge.clear("remainder");
      return value;
    },
  };
  return checks;
}
