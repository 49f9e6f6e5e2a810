import { alternatives, tokenOf, tokensOf } from "./cursor.ts";
import { Pattern } from "./pattern.ts";

/** A field for `pattern`: a safe integer, with or without a sign. */
export const integer: Pattern<number> = /* @__PURE__ */ new Pattern((cursor) => cursor.integer());

const run = (expression: RegExp, what: string): Pattern<string> =>
  new Pattern((cursor) => {
    cursor.peek();
    const found = cursor.take(expression);
    if (found === undefined) throw cursor.expected(what);
    return found;
  });

/** A field for `pattern`: letters, digits and underscores, as they are written. */
export const word: Pattern<string> = /* @__PURE__ */ run(/[\p{L}\d_]+/uy, "a word");

/** A field for `pattern`: what is left of the line, without the spaces around it. */
export const rest: Pattern<string> = /* @__PURE__ */ run(/[^\n]*\S/y, "more text");

/** A field for `pattern`: one of these texts. Capitals count only where they tell the options apart. */
export function oneOf<const Option extends string>(...options: Option[]): Pattern<Option> {
  if (options.includes("" as Option)) throw new RangeError("an option of oneOf cannot be empty");
  const longestFirst = options.toSorted((a, b) => b.length - a.length).map(tokenOf);
  const capitalsCount = new Set(options.map((option) => option.toLowerCase())).size < options.length;
  return new Pattern((cursor) => {
    const first = cursor.peek() | 32;
    for (let i = 0; i < longestFirst.length; i++) {
      const option = longestFirst[i]!;
      if (first !== (option.codes[0]! | 32) || (capitalsCount && !cursor.text.startsWith(option.text, cursor.at)))
        continue;
      if (cursor.skip(option)) return option.text as Option;
    }
    throw cursor.expected(alternatives(options));
  });
}

/**
 * A field for `pattern`: one or more items with a separator between them. With the default, a space, the list ends
 * with the line, or at punctuation that stands apart, such as the bar in `41 48 | 83 86`.
 * @example pattern`${word}: ${separated(integer, ",")}`
 */
export function separated<Item>(item: Pattern<Item>, separator = " "): Pattern<Item[]> {
  const tokens = tokensOf(separator);
  return new Pattern((cursor) => {
    const items = [item.read(cursor)];
    while (!cursor.atLineEnd()) {
      const start = cursor.at;
      const ends = tokens.length > 0 ? !tokens.every((token) => cursor.skip(token)) : cursor.take(PUNCTUATION);
      if (ends) {
        cursor.at = start;
        break;
      }
      items.push(item.read(cursor));
    }
    return items;
  });
}

const PUNCTUATION = /[^\s\p{L}\d_]+(?=\s|$)/uy;
