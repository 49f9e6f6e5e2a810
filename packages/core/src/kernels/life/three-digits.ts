// `Counter`'s loops again, for the usual rules, whose counts fit in three binary digits. Nearly all the time goes here.

/** A count of the 3 by 3 (by 3 ...) block around a cell, itself included, and which cells are alive after it. */
export interface Outcome {
  readonly total: number;
  readonly ifDead: number;
  readonly ifAlive: number;
}

/** All ones where a total has a 0, so that a digit which agrees with it comes out as 1. */
export const flipOf = (total: number, digit: number): number => ((total >> digit) & 1) - 1;

/** `applyRule` in one pass, for rules such as Life's. */
export function applyTwoOutcomes(
  a: Outcome,
  b: Outcome,
  cells: Int32Array,
  counts: Int32Array,
  from: number,
  next: Int32Array,
  words: number,
): void {
  const [a0, a1, a2] = [flipOf(a.total, 0), flipOf(a.total, 1), flipOf(a.total, 2)];
  const [b0, b1, b2] = [flipOf(b.total, 0), flipOf(b.total, 1), flipOf(b.total, 2)];
  const [aBorn, aDiffers, bBorn, bDiffers] = [a.ifDead, a.ifDead ^ a.ifAlive, b.ifDead, b.ifDead ^ b.ifAlive];
  for (let i = 0, at = from; i < words; i++, at = (at + 3) | 0) {
    const ones = counts[at]!,
      twos = counts[(at + 1) | 0]!,
      fours = counts[(at + 2) | 0]!,
      alive = cells[i]!;
    next[i] =
      ((ones ^ a0) & (twos ^ a1) & (fours ^ a2) & (aBorn ^ (alive & aDiffers))) |
      ((ones ^ b0) & (twos ^ b1) & (fours ^ b2) & (bBorn ^ (alive & bDiffers)));
  }
}

/** `countBlocks` where a row is one word, so that the sums of three rows slide down in registers. */
export function countNarrowBlocks(cells: Int32Array, words: number, counts: Int32Array, to: number): void {
  let [x0, x1, y0, y1] = [0, 0, 0, 0];
  for (let i = 1, at = to; i <= words; i++, at = (at + 3) | 0) {
    const middle = i < words ? cells[i]! : 0;
    const sides = (middle << 1) ^ (middle >>> 1);
    const z0 = sides ^ middle;
    const z1 = ((middle << 1) & (middle >>> 1)) | (sides & middle);
    const carry0 = (x0 & y0) | (z0 & (x0 ^ y0));
    const twos = x1 ^ y1 ^ z1;
    const carry1 = (x1 & y1) | (z1 & (x1 ^ y1));
    const overflow = carry1 & twos & carry0;
    counts[at] = (x0 ^ y0 ^ z0) | overflow;
    counts[(at + 1) | 0] = (twos ^ carry0) | overflow;
    counts[(at + 2) | 0] = carry1 | (twos & carry0);
    x0 = y0;
    x1 = y1;
    y0 = z0;
    y1 = z1;
  }
}

/** `add`, with its digits unrolled. */
export function addThreeDigits(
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
