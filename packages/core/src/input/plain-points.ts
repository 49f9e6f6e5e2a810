// On real inputs, reading the points costs more than measuring them. So the usual form, `1,-2,3` and nothing else, is
// read as bytes in one tight loop. It gives up at the first surprise, and the forgiving reader takes the whole text.
import { MAX_COORDINATE } from "../geometry/points/point-table.ts";

// As they are after the code of 0 is subtracted.
const COMMA = 44 - 48;
const LINE_END = 10 - 48;
const MINUS = 45 - 48;
/** From here, one more digit may pass the limit. */
const LAST_TENTH = (MAX_COORDINATE / 10) | 0;

/** Writes the coordinates in order, and gives their number: 0 unless every line is plain. */
export function readPlainPoints(bytes: Uint8Array, coordinates: Int32Array, dimensions: number): number {
  const end = bytes.length;
  let count = 0;
  let left = dimensions;
  for (let at = 0; at < end;) {
    let value = bytes[at++]! - 48;
    const negative = value === MINUS;
    if (negative) value = bytes[at++]! - 48;
    if (value >>> 0 > 9) return 0;
    let next = bytes[at++]! - 48;
    while (next >>> 0 <= 9) {
      if (value >= LAST_TENTH) return 0;
      value = (value * 10 + next) | 0;
      next = bytes[at++]! - 48;
    }
    coordinates[count++] = negative ? 0 - value : value;
    if (--left > 0) {
      if (next !== COMMA) return 0;
    } else {
      if (next !== LINE_END) return 0;
      left = dimensions;
    }
  }
  return count;
}
