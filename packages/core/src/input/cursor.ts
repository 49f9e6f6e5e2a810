import type { InputError } from "../errors.ts";
import { errorAt } from "./position.ts";

const LINE_END = 10;

export const isDigit = (code: number): boolean => code >= 48 && code <= 57;

/** A hyphen, or the minus sign and dashes that word processors put in its place. */
export const isMinus = (code: number): boolean => code === 45 || code === 0x2212 || (code >= 0x2010 && code <= 0x2014);

/** A space or a tab, or one of the no-break and zero-width spaces that come with a paste. */
export const isSpace = (code: number): boolean =>
  code === 32 || code === 9 || (code >= 0xa0 && /[\s\u200b]/.test(String.fromCharCode(code)));

/** A place in a text, which moves as things are read. Only `nextLine` leaves the line. */
export class Cursor {
  readonly text: string;
  at = 0;

  constructor(text: string) {
    this.text = text;
  }

  /** The character code at an offset. The end of the text reads as a line end. */
  code(at: number): number {
    return at < this.text.length ? this.text.charCodeAt(at) : LINE_END;
  }

  /** Skips spaces, and gives the code of what follows them. */
  peek(): number {
    let code = this.code(this.at);
    while (isSpace(code)) code = this.code(++this.at);
    return code;
  }

  atLineEnd(): boolean {
    return this.peek() === LINE_END;
  }

  /** Moves to the next thing that is not blank. False at the end of the text. */
  nextLine(): boolean {
    while (this.at < this.text.length && this.atLineEnd()) this.at++;
    return this.at < this.text.length;
  }

  /** Reads what a sticky expression matches here. */
  take(expression: RegExp): string | undefined {
    expression.lastIndex = this.at;
    const found = expression.exec(this.text)?.[0];
    this.at += found?.length ?? 0;
    return found;
  }

  integer(): number {
    let code = this.peek();
    const start = this.at;
    const negative = isMinus(code);
    let at = start;
    if (negative || code === 43) code = this.code(++at);
    if (!isDigit(code)) throw this.expected("a number");
    let value = 0;
    for (; isDigit(code); code = this.code(++at)) value = value * 10 + (code - 48);
    if (value > Number.MAX_SAFE_INTEGER) {
      throw this.error(`the number is past the limit of ±${Number.MAX_SAFE_INTEGER}`, start);
    }
    this.at = at;
    return negative ? 0 - value : value;
  }

  error(message: string, at: number = this.at): InputError {
    return errorAt(this.text, at, message);
  }

  /** An error that says what should have come here, and what did. */
  expected(what: string): InputError {
    const ahead = this.text.slice(this.at, this.at + 24);
    if (isDigit(this.code(this.at - 1)) && /^(\.\d|(\.\d+)?e[-+]?\d)/i.test(ahead)) {
      let start = this.at;
      while (isDigit(this.code(start - 1))) start--;
      return this.error("expected a whole number, with no decimals or exponent", start);
    }
    const found = /^([\p{L}\d]+|[^\n])/u.exec(ahead)?.[0];
    return this.error(`expected ${what}, found ${found === undefined ? "the end of the line" : JSON.stringify(found)}`);
  }
}

/** `a, b or c`. */
export const alternatives = (options: readonly string[]): string =>
  options.length > 1 ? `${options.slice(0, -1).join(", ")} or ${options.at(-1)}` : options.join("");
