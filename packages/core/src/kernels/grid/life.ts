// Life on a bounded grid, 32 cells at a time. Rows are packed into bits, the eight neighbours are added by logical
// operations into four binary digits, and only the cells that change are written to a copy of the grid.
import type { LifeRule } from "../../basics/life-rule.ts";
import { flipOf } from "../life/three-digits.ts";
import type { Cells } from "./cells.ts";

export function stepBoundedLife<Cell>({ width, height, cells }: Cells<Cell>, { birth, survival }: LifeRule): Cell[] {
  const isText = typeof cells[0] === "string";
  // An empty word after each row, and an empty row at each end, stand for the outside.
  const stride = ((width + 31) >> 5) + 1;
  const bits = new Int32Array(stride * (height + 2) + 2);
  for (let y = 0; y < height; y++) {
    for (let x = 0, to = stride * (y + 1) + 1; x < width; x += 32)
      bits[to++] = (isText ? packText : packBooleans)(cells, y * width + x, Math.min(32, width - x));
  }
  const counts = [...new Set([...birth, ...survival])].filter((count) => count <= 8);
  const outcomes = Int32Array.from(
    counts.flatMap((count) => [count, birth.includes(count) ? -1 : 0, survival.includes(count) ? -1 : 0]),
  );
  const states = (isText ? [".", "#"] : [false, true]) as Cell[];
  const next = cells.slice();
  for (let y = 0; y < height; y++) {
    for (let x = 0, at = stride * (y + 1) + 1; x < width; x += 32, at++) {
      const word = nextWord(bits, at, stride, outcomes);
      let changed = (word ^ bits[at]!) & (-1 >>> Math.max(0, x + 32 - width));
      for (; changed !== 0; changed &= changed - 1) {
        const bit = 31 - Math.clz32(changed & -changed);
        next[y * width + x + bit] = states[(word >>> bit) & 1]!;
      }
    }
  }
  return next;
}

function nextWord(bits: Int32Array, at: number, stride: number, outcomes: Int32Array): number {
  let [ones, twos, fours, eights] = [0, 0, 0, 0];
  for (let row = at - stride; row <= at + stride; row += stride) {
    const middle = bits[row]!;
    const left = (middle << 1) | (bits[row - 1]! >>> 31);
    const right = (middle >>> 1) | (bits[row + 1]! << 31);
    const own = row === at ? 0 : middle;
    const [low, high] = [left ^ own ^ right, (left & own) | (right & (left ^ own))];
    const carry = ones & low;
    const over = (twos & high) | (carry & (twos ^ high));
    ones ^= low;
    twos ^= high ^ carry;
    eights |= fours & over;
    fours ^= over;
  }
  const alive = bits[at]!;
  let word = 0;
  for (let i = 0; i < outcomes.length; i += 3) {
    const count = outcomes[i]!;
    const matches =
      (ones ^ flipOf(count, 0)) & (twos ^ flipOf(count, 1)) & (fours ^ flipOf(count, 2)) & (eights ^ flipOf(count, 3));
    word |= matches & ((~alive & outcomes[i + 1]!) | (alive & outcomes[i + 2]!));
  }
  return word;
}

// Two functions, so that each compares with constants of one type, by address and with no branch.
function packText(cells: readonly unknown[], start: number, length: number): number {
  let word = 0;
  let known = 0;
  for (let bit = 0; bit < length; bit++) {
    const cell = cells[start + bit];
    const isAlive = +(cell === "#");
    word |= isAlive << bit;
    known += isAlive | +(cell === ".");
  }
  if (known < length) throw notLife();
  return word;
}

function packBooleans(cells: readonly unknown[], start: number, length: number): number {
  let word = 0;
  for (let bit = 0; bit < length; bit++) {
    const cell = cells[start + bit];
    if (typeof cell !== "boolean") throw notLife();
    word |= +(cell === true) << bit;
  }
  return word;
}

export const notLife = (): RangeError =>
  new RangeError('Life on a grid needs cells that are all "#" or ".", or all true or false; stepGrid takes any');
