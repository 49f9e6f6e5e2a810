// Neighbour counts for 32 cells at a time. A word of cells has one word for each binary digit of their counts, side by
// side, so adding is a handful of logical operations. Counts stop at their largest value, which no rule asks about.
//
// Planes of cells lie end to end in one array, each with an empty rim, so shifts never have to look for an edge.
import type { LifeRule } from "../../basics/life-rule.ts";
import { type Outcome, addThreeDigits, applyTwoOutcomes, countNarrowBlocks, flipOf } from "./three-digits.ts";

export class Counter {
  /** The number of words that hold the counts of one word of cells. */
  readonly digits: number;
  /** Totals from this one up all mean death. */
  readonly cap: number;
  private readonly outcomes: Outcome[] = [];

  constructor({ birth, survival }: LifeRule, dimensions: number) {
    let highest = 0;
    const [totals, block] = [birth.concat(survival.map((count) => count + 1)), 3 ** dimensions];
    for (let index = 0; index < totals.length; index++) {
      const total = totals[index]!;
      if (total > block || totals.indexOf(total) < index) continue;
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
    if (digits === 3 && stride === 1) return countNarrowBlocks(cells, words, counts, to);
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
    const { digits, outcomes } = this;
    if (digits === 3 && outcomes.length === 2)
      return applyTwoOutcomes(outcomes[0]!, outcomes[1]!, cells, counts, from, next, words);
    next.fill(0, 0, words);
    for (const { total, ifDead, ifAlive } of outcomes) {
      for (let i = 0, at = from; i < words; i++, at += digits) {
        let matches = (cells[i]! & ifAlive) | (~cells[i]! & ifDead);
        for (let digit = 0; digit < digits; digit++) matches &= counts[at + digit]! ^ flipOf(total, digit);
        next[i]! |= matches;
      }
    }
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
