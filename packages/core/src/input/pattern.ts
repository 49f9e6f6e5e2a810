import { InputError, isInputError } from "../errors.ts";
import { A_SPACE, Cursor, type Fixed, fixedOf } from "./cursor.ts";
import { normalise } from "./decode.ts";

/** The fixed texts that may come after a field. Undefined at the end of the line's pattern. */
export type Follow = readonly Fixed[] | undefined;

/** How a pattern begins. */
export interface Opening {
  /** Whether it could begin here. The cursor passes no more than spaces. */
  readonly canStart: (cursor: Cursor) => boolean;
  readonly isNumber?: boolean;
}

/** Reads a value from a line, or from part of one. Made by `pattern` and the fields that go into it. */
export class Pattern<Value> {
  /** @internal */
  readonly read: (cursor: Cursor, follow: Follow) => Value;
  /** @internal */
  readonly opening: Opening;

  /** @internal */
  constructor(opening: Opening, read: (cursor: Cursor, follow: Follow) => Value) {
    this.opening = opening;
    this.read = read;
  }

  /** The same pattern with its value converted. An `InputError` from `convert` points at the matched text. */
  map<Result>(convert: (value: Value) => Result): Pattern<Result> {
    const { read } = this;
    return new Pattern(this.opening, (cursor, follow) => {
      cursor.peek();
      const start = cursor.at;
      const value = read(cursor, follow);
      try {
        return convert(value);
      } catch (error) {
        throw isInputError(error) ? cursor.error(error.message, start) : error;
      }
    });
  }

  /** Reads a text that holds this pattern once and nothing else. */
  parse(text: string): Value {
    const cursor = new Cursor(normalise(text));
    cursor.nextLine();
    const value = readLine(cursor, this);
    if (cursor.nextLine()) throw cursor.expected("nothing more");
    return value;
  }
}

/** The tuple that a pattern with these fields reads. */
export type PatternValues<Fields> = {
  -readonly [K in keyof Fields]: Fields[K] extends Pattern<infer Value> ? Value : never;
};

/**
 * A line with fields in it, read into a tuple. Patterns nest. Capitals and spacing in the fixed text are forgiven,
 * but a space in it never splits a word.
 * @example pattern`move ${integer} from ${word} to ${word}`
 */
export function pattern<const Fields extends readonly Pattern<unknown>[]>(
  fixed: TemplateStringsArray,
  ...fields: Fields
): Pattern<PatternValues<Fields>> {
  const texts = fixed.map(fixedOf);
  const follows = texts.map((text, index) =>
    text.tokens.length > 0 ? [text] : index < fields.length ? [] : undefined,
  );
  const isNumber = texts.map((_, index) => fields[index]?.opening.isNumber ?? false);
  const first = texts[0]!;
  const opening =
    first.tokens.length === 0 && fields[0]
      ? fields[0].opening
      : {
          canStart: (cursor: Cursor) =>
            cursor.isAt({ ...first, tokens: first.tokens.slice(0, 1), isSpacedAfter: false }),
        };
  return new Pattern(opening, (cursor, follow) => {
    const values: unknown[] = fields.slice();
    for (let index = 0; ; index++) {
      const missing = cursor.skipFixed(texts[index]!, isNumber[index]);
      if (missing) throw cursor.expected(missing === A_SPACE ? "a space" : JSON.stringify(missing.text));
      if (index === fields.length) return values as PatternValues<Fields>;
      values[index] = fields[index]!.read(cursor, follows[index + 1] ?? follow);
    }
  });
}

/** Reads each line that is not blank. A line that does not fit is an `InputError` that says what was expected. */
export function parseLines<Value>(text: string, line: Pattern<Value>): Value[] {
  const cursor = new Cursor(normalise(text));
  const values: Value[] = [];
  while (cursor.nextLine()) values.push(readLine(cursor, line));
  if (values.length === 0) throw new InputError("the input is empty");
  return values;
}

function readLine<Value>(cursor: Cursor, line: Pattern<Value>): Value {
  const value = line.read(cursor, undefined);
  if (!cursor.atLineEnd()) throw cursor.expected("the end of the line");
  return value;
}
