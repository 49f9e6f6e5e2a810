import { MINUS, isDigit } from "./codes.ts";
import { Cursor } from "./cursor.ts";
import { normalise } from "./decode.ts";

/** The lines of a text. Nothing is trimmed, and blank lines between others stay. */
export function lines(text: string): string[] {
  const whole = normalise(text);
  return whole === "" ? [] : whole.split("\n");
}

/** The runs of lines between blank lines. Nothing is trimmed, so a line of spaces is not blank. */
export function blocks(text: string): string[] {
  return normalise(text)
    .split(/^\n+|\n{2,}/)
    .filter((block) => block !== "");
}

/**
 * Every integer in a text. A minus counts unless it follows a digit: `x=-5` is -5, and `2-4` is 2 and 4.
 * Throws an `InputError` for a number past 2^53.
 */
export function integers(text: string): number[] {
  const cursor = new Cursor(text);
  const found: number[] = [];
  while (cursor.at < text.length) {
    const { at, codes } = cursor;
    const signed = codes[at] === MINUS && isDigit(codes[at + 1]!) && !isDigit(codes[at - 1] ?? 0);
    if (signed || isDigit(codes[at]!)) found.push(cursor.integer());
    else cursor.at++;
  }
  return found;
}
