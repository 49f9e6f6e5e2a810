// On real inputs, reading the points costs more than measuring them. So the usual form, `1,-2,3` and nothing else, has
// a loop of its own. It gives up at the first surprise, and the forgiving reader then takes the whole text.
//
// How long a number is cannot be predicted, so one of up to three digits is read with no branch, from four bytes at
// once. Bit 4 is set in a digit and clear in a separator, which finds the next number before this one is even checked.
import { MAX_COORDINATE } from "./point-table.ts";

// The text is read a chunk at a time, into arrays that are constants to V8, so it checks nothing about them.
const CHUNK = 2 ** 16;
/** With a line end behind the chunk and three more bytes, so that four can be read at any offset. */
const codes = /* @__PURE__ */ new Uint8Array(CHUNK + 4);
const words = /* @__PURE__ */ (() => new DataView(codes.buffer))();
const encoder = /* @__PURE__ */ new TextEncoder();
const values = /* @__PURE__ */ new Int32Array(CHUNK / 2 + 1);

/** Every coordinate in order, or undefined unless every line is plain. */
export function readPlainPoints(text: string, dimensions: number): Int32Array | undefined {
  let coordinates: Int32Array | undefined;
  for (let start = 0, count = 0; start < text.length;) {
    const end = start + CHUNK >= text.length ? text.length : text.lastIndexOf("\n", start + CHUNK);
    const found = end > start ? readLines(encode(text.slice(start, end)), dimensions) : 0;
    if (found === 0) break;
    if (start === 0 && end === text.length) return values.slice(0, found);
    coordinates ??= roomForCoordinates(text, dimensions);
    coordinates.set(values.subarray(0, found), count);
    count += found;
    if (end === text.length) return coordinates.subarray(0, count);
    start = end + 1;
  }
  return undefined;
}

/** A coordinate takes at least a digit and a separator. */
export const roomForCoordinates = (text: string, dimensions: number): Int32Array =>
  new Int32Array(((text.length + 1) >> 1) + dimensions);

/** Puts a chunk and a line end in `codes`. Gives their length, or 0 if the chunk is not ASCII. */
function encode(chunk: string): number {
  const { read, written } = encoder.encodeInto(chunk, codes);
  if (read !== chunk.length || written !== chunk.length) return 0;
  codes[written] = 10;
  return written + 1;
}

/** From `codes` into `values`. Gives their number, or 0. */
function readLines(length: number, dimensions: number): number {
  const end = length | 0;
  const last = (dimensions - 1) | 0;
  let count = 0;
  for (let at = 0, left = last; at < end; count = (count + 1) | 0, left = left === 0 ? last : (left - 1) | 0) {
    const separator = left === 0 ? 10 : 44;
    const word = words.getInt32(at, true);
    const more = ((word >> 12) & 1) << ((word >> 20) & 1);
    // From the low byte up: hundreds, tens, ones, and 0 if the right separator follows.
    const digits = ((word ^ 0x30303030) << (16 - 8 * more)) ^ ((separator ^ 0x30) << 24);
    if (((digits | (digits + 0x060606)) & 0xfff0f0f0) === 0) {
      // The inner product adds ten times the hundreds to the tens.
      values[count] = (digits >> 16) + Math.imul((Math.imul(digits, 0x0a01) >> 8) & 255, 10);
      at = (at + 2 + more) | 0;
    } else {
      at = readAnyNumber(at, count) | 0;
      if (codes[at - 1] !== separator) return 0;
    }
  }
  return count;
}

/** Gives the offset past the separator that follows, or 0 if this is no coordinate. */
function readAnyNumber(start: number, index: number): number {
  const sign = codes[start] === 45 ? -1 : 1;
  const first = sign < 0 ? start + 1 : start;
  let at = first;
  let value = 0;
  for (let digit = codes[at]! - 48; digit >>> 0 <= 9; digit = codes[++at]! - 48) value = value * 10 + digit;
  if (at === first || value > MAX_COORDINATE) return 0;
  values[index] = Math.imul(sign, value);
  return at + 1;
}
