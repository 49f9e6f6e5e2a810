// What rewritten code calls. Each check does the operation itself and gives its result. It touches an operand only after
// seeing that it is a primitive, so no `valueOf` runs twice. The checks are tiny, for V8 to inline; the rest is in Judge.
import type { Judge } from "./judge.ts";
import type { Site } from "./notes.ts";

const { abs } = Math;
const { MAX_SAFE_INTEGER } = Number;

/** The operands are anything that a day computes with. They are typed as numbers so that the operators compile. */
export function createChecks(judge: Judge) {
  const isInt32 = (value: number): boolean => typeof value === "number" && (value | 0) === value;
  const isSafe = (value: number): boolean => typeof value === "number" && abs(value) <= MAX_SAFE_INTEGER;
  function arithmetic(a: number, operator: string, b: number, result: number, site: Site): number {
    if (!isSafe(result) || judge.isFollowing(a, b)) judge.arithmetic({ a, operator, b, result, site });
    return result;
  }
  function bitwise(a: number, operator: string, b: number, result: number, site: Site, hasWords?: true): number {
    if (judge.isFollowing(a, b) || !((isInt32(a) && isInt32(b)) || judge.trusted[site]))
      judge.bitwise({ a, operator, b, result, site }, hasWords);
    return result;
  }
  function shift(a: number, operator: string, b: number, result: number, site: Site, hasWords?: true): number {
    const isShort = isInt32(b) && b >>> 5 === 0;
    const isWhole = isShort && isInt32(a) && (operator !== "<<" || result >> b === a);
    if (!isShort || judge.isFollowing(a, b) || !(isWhole || judge.trusted[site]))
      judge.bitwise({ a, operator, b, result, site }, hasWords);
    return result;
  }
  let given: unknown;

  const checks = {
    "+": (a: number, b: number, site: Site) => arithmetic(a, "+", b, a + b, site),
    "-": (a: number, b: number, site: Site) => arithmetic(a, "-", b, a - b, site),
    "*": (a: number, b: number, site: Site) => arithmetic(a, "*", b, a * b, site),
    "**": (a: number, b: number, site: Site) => arithmetic(a, "**", b, a ** b, site),
    "/"(a: number, b: number, site: Site) {
      const result = a / b;
      if (result !== result) judge.arithmetic({ a, operator: "/", b, result, site });
      return result;
    },
    "%"(a: number, b: number, site: Site) {
      const result = a % b;
      if (!(result >= 0)) judge.arithmetic({ a, operator: "%", b, result, site });
      return result;
    },
    "&": (a: number, b: number, site: Site, hasWords?: true) => bitwise(a, "&", b, a & b, site, hasWords),
    "|": (a: number, b: number, site: Site, hasWords?: true) => bitwise(a, "|", b, a | b, site, hasWords),
    "^": (a: number, b: number, site: Site, hasWords?: true) => bitwise(a, "^", b, a ^ b, site, hasWords),
    "<<": (a: number, b: number, site: Site, hasWords?: true) => shift(a, "<<", b, a << b, site, hasWords),
    ">>": (a: number, b: number, site: Site, hasWords?: true) => shift(a, ">>", b, a >> b, site, hasWords),
    ">>>": (a: number, b: number, site: Site) => shift(a, ">>>", b, a >>> b, site, true),
    not: (a: number, site: Site) => bitwise(0, "~", a, ~a, site, true),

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
