import { InputError, isInputError } from "../errors.ts";
import { Cursor, tokensOf } from "./cursor.ts";
import { normalise } from "./decode.ts";

/** Reads a value from a line, or from part of one. Made by `pattern` and the fields that go into it. */
export class Pattern<Value> {
  /** @internal */
  readonly read: (cursor: Cursor) => Value;

  /** @internal */
  constructor(read: (cursor: Cursor) => Value) {
    this.read = read;
  }

  /** The same pattern with its value converted. An `InputError` from `convert` points at the matched text. */
  map<Result>(convert: (value: Value) => Result): Pattern<Result> {
    const { read } = this;
    return new Pattern((cursor) => {
      cursor.peek();
      const start = cursor.at;
      const value = read(cursor);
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

type Values<Fields> = { -readonly [K in keyof Fields]: Fields[K] extends Pattern<infer Value> ? Value : never };

/**
 * A line with fields in it, read into a tuple. Patterns nest. Capitals and spacing in the fixed text are forgiven.
 * @example pattern`move ${integer} from ${word} to ${word}`
 */
export function pattern<const Fields extends readonly Pattern<unknown>[]>(
  fixed: TemplateStringsArray,
  ...fields: Fields
): Pattern<Values<Fields>> {
  const tokens = fixed.map(tokensOf);
  return new Pattern((cursor) => {
    const values: unknown[] = fields.slice();
    for (let index = 0; ; index++) {
      const before = tokens[index]!;
      for (let i = 0; i < before.length; i++) {
        if (!cursor.skip(before[i]!)) throw cursor.expected(JSON.stringify(before[i]!.text));
      }
      if (index === fields.length) return values as Values<Fields>;
      values[index] = fields[index]!.read(cursor);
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
  const value = line.read(cursor);
  if (!cursor.atLineEnd()) throw cursor.expected("the end of the line");
  return value;
}
