// On real inputs, reading the points costs more than measuring them. So the usual form, `1,-2,3` and nothing else, has
// a loop of its own. It gives up at the first surprise, and the forgiving reader then takes the whole text.
//
// How long a number is cannot be predicted, so one of up to three digits is read with no branch, from four bytes at
// once. Bit 4 is set in a digit and clear in a separator, which finds the next number before this one is even checked.
import { MAX_COORDINATE } from "../geometry/points/point-table.ts";
import { codesOf } from "./codes.ts";

/** A long text is read this many characters at a time, so that its bytes stay in the cache and are never allocated. */
const CHUNK = 2 ** 16;
const room = /* @__PURE__ */ new Uint8Array(CHUNK + 256);

/** Writes the coordinates in order, and gives their number: 0 unless every line is plain. */
export function readPlainPoints(text: string, coordinates: Int32Array, dimensions: number): number {
  let count = 0;
  for (let start = 0; start < text.length;) {
    const end = text.indexOf("\n", start + CHUNK) + 1 || text.length + 1;
    count = readLines(codesOf(text.slice(start, end - 1), room), coordinates, count, dimensions);
    if (count === 0) break;
    start = end;
  }
  return count;
}

function readLines(codes: Uint8Array, coordinates: Int32Array, before: number, dimensions: number): number {
  const words = new DataView(codes.buffer);
  const end = codes.length | 0;
  const last = (dimensions - 1) | 0;
  let count = before | 0;
  for (let at = 0, left = last; at < end; count = (count + 1) | 0, left = left === 0 ? last : (left - 1) | 0) {
    const separator = left === 0 ? 10 : 44;
    const word = words.getInt32(at, true);
    const more = ((word >> 12) & 1) << ((word >> 20) & 1);
    // From the low byte up: hundreds, tens, ones, and 0 if the right separator follows.
    const digits = ((word ^ 0x30303030) << (16 - 8 * more)) ^ ((separator ^ 0x30) << 24);
    if (((digits | (digits + 0x060606)) & 0xfff0f0f0) === 0) {
      // The inner product adds ten times the hundreds to the tens.
      coordinates[count] = (digits >> 16) + Math.imul((Math.imul(digits, 0x0a01) >> 8) & 255, 10);
      at = (at + 2 + more) | 0;
    } else {
      at = readAnyNumber(codes, at, coordinates, count) | 0;
      if (codes[at - 1] !== separator) return 0;
    }
  }
  return count;
}

/** Gives the offset past the separator that follows, or 0 if this is no coordinate. */
function readAnyNumber(codes: Uint8Array, start: number, coordinates: Int32Array, index: number): number {
  const sign = codes[start] === 45 ? -1 : 1;
  const first = sign < 0 ? start + 1 : start;
  let at = first;
  let value = 0;
  for (let digit = codes[at]! - 48; digit >>> 0 <= 9; digit = codes[++at]! - 48) value = value * 10 + digit;
  if (at === first || value > MAX_COORDINATE) return 0;
  coordinates[index] = Math.imul(sign, value);
  return at + 1;
}
