export const LINE_END = 10;
export const SPACE = 32;
export const PLUS = 43;
export const MINUS = 45;
const UNDERSCORE = 95;
/** Stands for any other character past ASCII. */
export const OTHER = 255;

export const isDigit = (code: number): boolean => code >= 48 && code <= 57;

export const isSign = (code: number): boolean => code === MINUS || code === PLUS;

export const isLetter = (code: number): boolean => (code | 32) >= 97 && (code | 32) <= 122;

export const isPlainWordCode = (code: number): boolean => isLetter(code) || isDigit(code) || code === UNDERSCORE;

let anyWord: RegExp | undefined;

/** Where a run of letters, digits and underscores ends. Compiling all of Unicode's letters takes longer than most days. */
export function wordEnd(text: string, start: number): number {
  let end = start;
  while (isPlainWordCode(text.charCodeAt(end))) end++;
  if (!(text.charCodeAt(end) > 127)) return end;
  anyWord ??= new RegExp(String.raw`[\p{L}\d_]*`, "uy");
  anyWord.lastIndex = end;
  anyWord.test(text);
  return anyWord.lastIndex;
}

export const isWordCharacter = (character = ""): boolean => wordEnd(character, 0) > 0;

/** A space or a tab, or one of the no-break and zero-width spaces that come with a paste. */
export const isSpace = (code: number): boolean =>
  code === SPACE || code === 9 || (code >= 0xa0 && /[\s\u200b]/.test(String.fromCharCode(code)));

/** The minus sign, and the dashes that word processors put in its place. */
export const withPlainMinus = (text: string): string => text.replace(/[\u2212\u2010-\u2014]/g, "-");

const isDash = (code: number): boolean => withPlainMinus(String.fromCharCode(code)) === "-";

/** Below this length, a loop is quicker than a call to the encoder. */
const SHORT = 64;
const encoder = /* @__PURE__ */ new TextEncoder();

/**
 * A byte for each character, and then a line end, since bytes are far quicker to scan than a string. Every kind of
 * space and minus becomes the plain one, so no reader has to know the others.
 */
export function codesOf(text: string): Uint8Array {
  const codes = new Uint8Array(text.length + 1);
  const isPlain = text.length >= SHORT && !text.includes("\t") && isAscii(encoder.encodeInto(text, codes), text);
  for (let at = 0; !isPlain && at < text.length; at++) {
    const code = text.charCodeAt(at);
    codes[at] = isSpace(code) ? SPACE : code < 128 ? code : isDash(code) ? MINUS : OTHER;
  }
  codes[text.length] = LINE_END;
  return codes;
}

const isAscii = ({ read, written }: { read: number; written: number }, text: string): boolean =>
  read === text.length && written === text.length;
