import { InputError, LimitError } from "../errors.ts";
import { errorAt } from "./position.ts";

const MAX_INPUT_BYTES = 2 ** 28;

/** Throws a `LimitError` for an input of more than 256 MiB. */
export function checkInputSize(bytes: number): void {
  if (bytes > MAX_INPUT_BYTES) throw new LimitError("the input is larger than the limit of 256 MiB");
}

/** Things that get saved in place of an input, by how they begin. */
const IMPOSTORS: readonly (readonly [RegExp, string])[] = [
  [/^\s*Puzzle inputs differ by user\./, "this is the site's logged-out reply, not an input; log in and save it again"],
  [/^\s*Please don't repeatedly request/, "this is the site's reply for a day that has not unlocked, not an input"],
  [/^\s*(404 Not Found|500 Internal Server Error)\s*$/, "this is the site's error reply, not an input"],
  [
    /^\s*(<\?xml[^>]*>\s*|<!--[^>]*-->\s*)*<(!doctype html|html|head|body)[\s>]/i,
    "this is a web page, not an input; save it as plain text",
  ],
  [/^\{\\rtf\d/, "this is a rich text (RTF) document, not an input; save it as plain text"],
  [/^%PDF-\d/, "this is a PDF document, not an input; save it as plain text"],
];

/**
 * An input as puzzles see it: UTF-8, or UTF-16 with a byte order mark, with LF line ends and no final line end.
 * Nothing else is trimmed. Throws an `InputError` for an empty or binary file, a saved page, and the like.
 */
export function decodeInput(content: Uint8Array | string): string {
  checkInputSize(content.length);
  const text = normalise(typeof content === "string" ? content : decodeBytes(content));
  if (text === "") throw new InputError("the input is empty");
  const opening = text.slice(0, 2048);
  const impostor = IMPOSTORS.find(([signature]) => signature.test(opening));
  if (impostor) throw new InputError(impostor[1]);
  return text;
}

/** The text with LF line ends, and without a byte order mark or final line ends. */
export function normalise(raw: string): string {
  const text = raw.includes("\r") ? raw.replace(/\r\r?\n|\r/g, "\n") : raw;
  let start = 0;
  let end = text.length;
  while (text.charCodeAt(start) === 0xfeff) start++;
  while (end > start && text.charCodeAt(end - 1) === 10) end--;
  return text.slice(start, end);
}

function decodeBytes(bytes: Uint8Array): string {
  const mark = ((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0);
  const encoding = mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8";
  const text = new TextDecoder(encoding).decode(bytes);
  if (text.includes("\0")) throw new InputError(whyBinary(text.slice(0, 64), encoding));
  if (text.includes("\ufffd") && !isValid(bytes, encoding)) {
    // oxlint-disable-next-line no-control-regex
    if (/[\x01-\x08\x0e-\x1a]/.test(text)) throw new InputError(BINARY);
    const lines = normalise(text);
    throw errorAt(lines, lines.indexOf("\ufffd"), `this is not ${encoding.toUpperCase()} text; save the file as UTF-8`);
  }
  return text;
}

function isValid(bytes: Uint8Array, encoding: string): boolean {
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

const BINARY = "this is a binary file, not an input; save it as plain text";

function whyBinary(opening: string, encoding: string): string {
  if (!/^\0?([\t\n\r -~]\0)+[\t\n\r -~]?$/.test(opening)) return BINARY;
  const found = encoding === "utf-8" ? "UTF-16 without a byte order mark" : "UTF-32";
  return `this looks like ${found}; save the file as UTF-8`;
}
