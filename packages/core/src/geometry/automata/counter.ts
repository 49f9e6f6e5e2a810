// Neighbour counts for 32 cells at a time. A word of cells has one word for each binary digit of their counts, side by
// side, so adding is a handful of logical operations. Counts stop at their largest value, which no rule asks about.
//
// Planes of cells lie end to end in one array, each with an empty rim, so shifts never have to look for an edge.
import type { LifeRule } from "./rule.ts";

/** A count of the 3 by 3 (by 3 ...) block around a cell, itself included, and which cells are alive after it. */
interface Outcome {
  readonly total: number;
  readonly ifDead: number;
  readonly ifAlive: number;
}

export class Counter {
  /** The number of words that hold the counts of one word of cells. */
  readonly digits: number;
  /** Totals from this one up all mean death. */
  readonly cap: number;
  private readonly outcomes: Outcome[] = [];

  constructor({ birth, survival }: LifeRule, dimensions: number) {
    let highest = 0;
    for (const total of new Set([...birth, ...survival.map((count) => count + 1)])) {
      if (total > 3 ** dimensions) continue;
      this.outcomes.push({
        total,
        ifDead: birth.includes(total) ? -1 : 0,
        ifAlive: survival.includes(total - 1) ? -1 : 0,
      });
      highest = Math.max(highest, total);
    }
    this.cap = highest + 1;
    this.digits = Math.max(3, 32 - Math.clz32(this.cap));
  }

  /** Counts the 3 by 3 block around each of `words` words of cells, into `counts` from `to`. */
  countBlocks(
    cells: Int32Array,
    words: number,
    stride: number,
    scratch: Int32Array,
    counts: Int32Array,
    to: number,
  ): void {
    const { digits } = this;
    const row = stride * digits;
    scratch.fill(0, 0, words * digits + 2 * row);
    for (let i = 0, at = row, before = 0; i < words; i++, at += digits) {
      const middle = cells[i]!;
      const left = (middle << 1) | (before >>> 31);
      const right = (middle >>> 1) | (i + 1 < words ? cells[i + 1]! << 31 : 0);
      scratch[at] = left ^ middle ^ right;
      scratch[at + 1] = (left & middle) | (right & (left ^ middle));
      before = middle;
    }
    this.add(scratch, 0, row, 2 * row, counts, to, words);
  }

  /** Adds three runs of counts, which start at `a`, `b` and `c`. */
  add(from: Int32Array, a: number, b: number, c: number, into: Int32Array, to: number, words: number): void {
    if (this.digits === 3) addThreeDigits(from, a, b, c, into, to, 3 * words);
    else addAnyDigits(from, a, b, c, into, to, words, this.digits);
  }

  /** Writes the cells that live on, from the cells as they are and the counts that start at `from`. */
  applyRule(cells: Int32Array, counts: Int32Array, from: number, next: Int32Array, words: number): void {
    const { digits } = this;
    next.fill(0, 0, words);
    for (const { total, ifDead, ifAlive } of this.outcomes) {
      const [flip0, flip1, flip2] = [(total & 1) - 1, ((total >> 1) & 1) - 1, ((total >> 2) & 1) - 1];
      for (let i = 0, at = from; i < words; i++, at += digits) {
        let matches = (counts[at]! ^ flip0) & (counts[at + 1]! ^ flip1) & (counts[at + 2]! ^ flip2);
        for (let digit = 3; digit < digits; digit++) matches &= counts[at + digit]! ^ (((total >> digit) & 1) - 1);
        next[i]! |= matches & ((cells[i]! & ifAlive) | (~cells[i]! & ifDead));
      }
    }
  }
}

/** `addAnyDigits` unrolled, for the usual rules. */
function addThreeDigits(
  from: Int32Array,
  a: number,
  b: number,
  c: number,
  into: Int32Array,
  to: number,
  length: number,
): void {
  for (let i = 0; i < length; i = (i + 3) | 0) {
    const x = (a + i) | 0;
    const y = (b + i) | 0;
    const z = (c + i) | 0;
    const x0 = from[x]!,
      x1 = from[(x + 1) | 0]!,
      x2 = from[(x + 2) | 0]!;
    const y0 = from[y]!,
      y1 = from[(y + 1) | 0]!,
      y2 = from[(y + 2) | 0]!;
    const z0 = from[z]!,
      z1 = from[(z + 1) | 0]!,
      z2 = from[(z + 2) | 0]!;
    const carry0 = (x0 & y0) | (z0 & (x0 ^ y0));
    const twos = x1 ^ y1 ^ z1;
    const carry1 = (x1 & y1) | (z1 & (x1 ^ y1));
    const carry2 = twos & carry0;
    const fours = x2 | y2 | z2;
    const overflow = (x2 & y2) | (z2 & (x2 ^ y2)) | (carry1 & carry2) | (fours & (carry1 | carry2));
    const at = (to + i) | 0;
    into[at] = (x0 ^ y0 ^ z0) | overflow;
    into[(at + 1) | 0] = (twos ^ carry0) | overflow;
    into[(at + 2) | 0] = fours | carry1 | carry2;
  }
}

function addAnyDigits(
  from: Int32Array,
  a: number,
  b: number,
  c: number,
  into: Int32Array,
  to: number,
  words: number,
  digits: number,
): void {
  for (let start = 0; start < words * digits; start += digits) {
    let first = 0;
    let second = 0;
    for (let i = start; i < start + digits; i++) {
      const x = from[a + i]!,
        y = from[b + i]!,
        z = from[c + i]!;
      const sum = x ^ y ^ z;
      into[to + i] = sum ^ first ^ second;
      second = (sum & first) | (second & (sum ^ first));
      first = (x & y) | (z & (x ^ y));
    }
    const overflow = first | second;
    if (overflow !== 0) for (let i = start; i < start + digits; i++) into[to + i]! |= overflow;
  }
}
