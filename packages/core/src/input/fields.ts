import type { Vec, VecOf } from "../geometry/points/vector.ts";
import { LINE_END, MINUS, SPACE, isDigit } from "./codes.ts";
import { Cursor, type Fixed, alternatives, fixedOf, tokenOf } from "./cursor.ts";
import { Pattern } from "./pattern.ts";

/** A field for `pattern`: a safe integer, with or without a sign. */
export const integer: Pattern<number> = /* @__PURE__ */ new Pattern(
  { canStart: startsNumber, isNumber: true },
  (cursor) => cursor.integer(),
);

function startsNumber(cursor: Cursor): boolean {
  const code = cursor.peek();
  return isDigit(code === MINUS || code === 43 ? cursor.codes[cursor.at + 1]! : code);
}

function run(expression: RegExp, what: string): Pattern<string> {
  // A match that runs past the line is tried again on the line alone.
  const take = (cursor: Cursor): string | undefined => {
    cursor.peek();
    const start = cursor.at;
    const found = cursor.take(expression);
    if (found === undefined || !found.includes("\n")) return found;
    expression.lastIndex = 0;
    const inLine = expression.exec(found.slice(0, found.indexOf("\n")))?.[0];
    cursor.at = start + (inLine?.length ?? 0);
    return inLine;
  };
  const canStart = (cursor: Cursor): boolean => {
    const { at } = cursor;
    const found = take(cursor);
    cursor.at = at;
    return Boolean(found);
  };
  return new Pattern({ canStart }, (cursor) => {
    const found = take(cursor);
    if (found === undefined) throw cursor.expected(what);
    return found;
  });
}

/** A field for `pattern`: letters, digits and underscores, as they are written. */
export const word: Pattern<string> = /* @__PURE__ */ run(/[\p{L}\d_]+/uy, "a word");

/**
 * A field for `pattern`: the text that a regular expression matches here, within the line.
 * @example matching(/#[\da-f]{6}/)
 */
export const matching = (expression: RegExp): Pattern<string> =>
  run(
    new RegExp(expression.source.replace(/^\^/, ""), `${expression.flags.replace(/[gym]/g, "")}ym`),
    `text like ${String(expression)}`,
  );

/** Reads up to the fixed text that follows, and no further than the line or, without `hasSpaces`, the next space. */
const upToFixed = (hasSpaces: boolean): Pattern<string> =>
  new Pattern({ canStart: (cursor) => !cursor.atLineEnd() }, (cursor, follow = []) => {
    if (cursor.atLineEnd()) throw cursor.expected("more text");
    const { codes, at: start } = cursor;
    let end = start + 1;
    for (cursor.at = end; codes[cursor.at] !== LINE_END; cursor.at++) {
      if (codes[cursor.at] === SPACE && hasSpaces) continue;
      if (codes[cursor.at] === SPACE || follow.some((fixed) => cursor.isAt(fixed))) break;
      end = cursor.at + 1;
    }
    cursor.at = end;
    return cursor.text.slice(start, end);
  });

/** A field for `pattern`: all up to the fixed text that follows, or else the line's end, without the spaces around it. */
export const rest: Pattern<string> = /* @__PURE__ */ upToFixed(true);

/** A field for `pattern`: any characters up to the next space, or the fixed text that follows. */
export const nonSpace: Pattern<string> = /* @__PURE__ */ upToFixed(false);

/** A field for `pattern`: one of these texts. Capitals count only where they tell the options apart. */
export function oneOf<const Option extends string>(...options: Option[]): Pattern<Option> {
  if (options.includes("" as Option)) throw new RangeError("an option of oneOf cannot be empty");
  const longestFirst = options.toSorted((a, b) => b.length - a.length).map((option) => tokenOf(option));
  const capitalsCount = new Set(options.map((option) => option.toLowerCase())).size < options.length;
  const take = (cursor: Cursor): Option | undefined => {
    const first = cursor.peek() | 32;
    for (let i = 0; i < longestFirst.length; i++) {
      const option = longestFirst[i]!;
      if (first !== (option.codes[0]! | 32) || (capitalsCount && !cursor.text.startsWith(option.text, cursor.at)))
        continue;
      if (cursor.skip(option)) return option.text as Option;
    }
    return undefined;
  };
  const canStart = (cursor: Cursor): boolean => {
    const { at } = cursor;
    const found = take(cursor);
    cursor.at = at;
    return found !== undefined;
  };
  return new Pattern({ canStart, isNumber: options.every((option) => /^\d/.test(option)) }, (cursor) => {
    const found = take(cursor);
    if (found === undefined) throw cursor.expected(alternatives(options));
    return found;
  });
}

/**
 * A field for `pattern`: a point such as `1,-2,3`, with so many coordinates.
 * @example pattern`${point(2)} -> ${point(2)}`
 */
export function point<Dimensions extends number>(dimensions: Dimensions, separator = ","): Pattern<VecOf<Dimensions>> {
  if (!Number.isInteger(dimensions) || dimensions < 1) throw new RangeError("a point has 1 or more dimensions");
  const between = fixedOf(separator);
  return new Pattern(integer.opening, (cursor) => {
    const coordinates = [cursor.integer()];
    while (coordinates.length < dimensions) {
      if (cursor.skipFixed(between, true))
        throw cursor.expected(`${JSON.stringify(separator)} and coordinate ${coordinates.length + 1} of ${dimensions}`);
      coordinates.push(cursor.integer());
    }
    return coordinates as Vec as VecOf<Dimensions>;
  });
}

/**
 * A field for `pattern`: one or more items with a separator between them, by default a space. The list ends where the
 * fixed text after it begins, or where no item does.
 * @example pattern`${word}: ${separated(integer, ",")}`
 */
export function separated<Item>(item: Pattern<Item>, separator = " "): Pattern<Item[]> {
  const between = fixedOf(separator);
  const isBlank = between.tokens.length === 0;
  const { canStart, isNumber } = item.opening;
  return new Pattern(item.opening, (cursor, follow) => {
    const afterItem = isBlank ? (follow ?? []) : [between, ...(follow ?? [])];
    const items = [item.read(cursor, afterItem)];
    const goesOn = (): boolean => {
      const end = cursor.at;
      if (cursor.atLineEnd()) return false;
      const followed = follow?.find((fixed) => cursor.isAt(fixed));
      // A word always ends the list. Punctuation may also begin an item, as a minus does, unless it stands apart.
      if (followed && (followed.tokens.some(({ isWord }) => isWord) || (isBlank && standsApart(cursor, followed))))
        return false;
      if (separator === "" && follow && cursor.at > end) return false;
      cursor.at = end;
      if (cursor.skipFixed(between, isNumber)) return false;
      // Where nothing else could be meant, reading an item that is not there says best what is wrong.
      return !(followed ?? (isBlank && follow)) || canStart(cursor);
    };
    for (let end = cursor.at; ; end = cursor.at) {
      if (goesOn()) items.push(item.read(cursor, afterItem));
      else {
        cursor.at = end;
        return items;
      }
    }
  });
}

function standsApart({ codes, at }: Cursor, { tokens }: Fixed): boolean {
  const after = codes[at + tokens[0]!.text.length];
  return codes[at - 1] === SPACE && (after === SPACE || after === LINE_END);
}
