import type { InputError } from "../errors.ts";
import { LINE_END, MINUS, OTHER, SPACE, codesOf, isDigit } from "./codes.ts";
import { errorAt } from "./position.ts";

/** A place in a text, which moves as things are read. Only `nextLine` leaves the line. */
export class Cursor {
  readonly text: string;
  readonly codes: Uint8Array;
  at = 0;
  /** Where the last number ended. */
  private numberEnd = -1;

  constructor(text: string) {
    this.text = text;
    this.codes = codesOf(text);
  }

  /** Skips spaces, and gives the code of what follows them. */
  peek(): number {
    let code = this.codes[this.at]!;
    while (code === SPACE) code = this.codes[++this.at]!;
    return code;
  }

  /** Moves past spaces and then a token, in any capitals, if it comes next. */
  skip({ text, codes: wanted }: Token): boolean {
    this.peek();
    const { at, codes } = this;
    const { length } = text;
    for (let i = 0; i < length; i++) {
      const code = codes[at + i]!;
      if (code === wanted[i] ? code === OTHER && this.text[at + i] !== text[i] : !isSameLetter(code, wanted[i]!))
        return false;
    }
    this.at = at + length;
    return true;
  }

  /** Whether what comes next would split a word, where the pattern has a space and the text has none. */
  private splitsWord(isNumberNext: boolean): boolean {
    const { at, codes, text } = this;
    const before = codes[at - 1] ?? SPACE;
    const after = codes[at]!;
    if (before === SPACE || after === SPACE) return false;
    // A sign after a digit is a dash.
    if (isDigit(before) && (after === MINUS || after === 43)) return isDigit(codes[at + 1]!);
    // A number may touch a word, as in `R8` or `3cm`.
    if (at === this.numberEnd || (isDigit(after) && !isDigit(before) && isNumberNext)) return false;
    return WORD_CHARACTER.test(text[at - 1]!) && WORD_CHARACTER.test(text[at] ?? "");
  }

  /** Moves past fixed text if it comes next, and otherwise gives the token that does not. */
  skipFixed(fixed: Fixed, isNumberNext = false): Token | undefined {
    const { at, codes } = this;
    const { exact } = fixed;
    // Nearly always, the text is the pattern's to the letter.
    for (let i = 0; i < exact.length; i++) if (codes[at + i] !== exact[i]) return this.skipLoosely(fixed, isNumberNext);
    this.at = at + exact.length;
    return undefined;
  }

  private skipLoosely({ tokens, isSpacedAfter }: Fixed, isNumberNext: boolean): Token | undefined {
    for (let i = 0; i < tokens.length; i++) {
      const token = tokens[i]!;

      if ((token.isSpaced && token.isWord && this.splitsWord(false)) || !this.skip(token)) return token;
    }

    if (!isSpacedAfter || !this.splitsWord(isNumberNext)) return undefined;
    const last = tokens.at(-1);
    if (!last?.isWord) return tokens.length > 0 ? undefined : A_SPACE;
    this.at -= last.text.length;
    return last;
  }

  /** Whether fixed text comes next. The cursor stays. */
  isAt(fixed: Fixed): boolean {
    const { at } = this;
    const isHere = fixed.tokens.length > 0 && !this.skipLoosely(fixed, true);
    this.at = at;
    return isHere;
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
    const start = (expression.lastIndex = this.at);
    return expression.test(this.text) ? this.text.slice(start, (this.at = expression.lastIndex)) : undefined;
  }

  integer(): number {
    const { codes } = this;
    const sign = this.peek();
    const start = this.at;
    let at = start + (+(sign === MINUS) | +(sign === 43));
    let value = codes[at]! - 48;
    if (value >>> 0 > 9) throw this.expected("a number");
    for (let digit = codes[++at]! - 48; digit >>> 0 <= 9; digit = codes[++at]! - 48) value = value * 10 + digit;
    if (value > Number.MAX_SAFE_INTEGER) {
      throw this.error(`the number is past the limit of ±${Number.MAX_SAFE_INTEGER}`, start);
    }
    this.at = this.numberEnd = at;
    return sign === MINUS ? 0 - value : value;
  }

  error(message: string, at: number = this.at): InputError {
    return errorAt(this.text, at, message);
  }

  /** An error that says what should have come here, and what did. */
  expected(what: string): InputError {
    const ahead = this.text.slice(this.at, this.at + 24);
    if (isDigit(this.codes[this.at - 1]!) && /^(\.\d|(\.\d+)?e[-+]?\d)/i.test(ahead)) {
      let start = this.at;
      while (isDigit(this.codes[start - 1]!)) start--;
      return this.error("expected a whole number, with no decimals or exponent", start);
    }
    const found = /^([\p{L}\d]+|[^\n])/u.exec(ahead)?.[0];
    return this.error(`expected ${what}, found ${found === undefined ? "the end of the line" : JSON.stringify(found)}`);
  }
}

const isSameLetter = (a: number, b: number): boolean => (a ^ b) === 32 && (a | 32) >= 97 && (a | 32) <= 122;

/** Fixed text that a cursor can skip. */
export interface Token {
  readonly text: string;
  readonly codes: Uint8Array;
  readonly isWord: boolean;
  /** Whether the pattern has a space before it. */
  readonly isSpaced: boolean;
}

export const tokenOf = (text: string, isSpaced = false): Token => ({
  text,
  codes: codesOf(text),
  isWord: WORD_CHARACTER.test(text[0] ?? ""),
  isSpaced,
});

const WORD_CHARACTER = /[\p{L}\d_]/u;
export const A_SPACE: Token = /* @__PURE__ */ tokenOf(" ");

/** A pattern's own text between two fields, as words and runs of punctuation. Spaces are free, but keep words apart. */
export interface Fixed {
  readonly tokens: readonly Token[];
  readonly isSpacedAfter: boolean;
  /** Its codes, with -1 for any that cannot be matched by code alone. */
  readonly exact: readonly number[];
}

export const fixedOf = (text: string): Fixed => ({
  tokens: Array.from(text.matchAll(/(\s*)([\p{L}\d]+|[^\s\p{L}\d]+)/gu), ([, space, token]) =>
    tokenOf(token!, space !== ""),
  ),
  isSpacedAfter: /\s$/.test(text),
  exact: Array.from(text, (character) => (/[ -~]/.test(character) ? character.charCodeAt(0) : -1)),
});

/** `a, b or c`. */
export const alternatives = (options: readonly string[]): string =>
  options.length > 1 ? `${options.slice(0, -1).join(", ")} or ${options.at(-1)}` : options.join("");
