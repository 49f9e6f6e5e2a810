// A slab fills a cell on two axes. Taking slabs from the last step to the first, what none has covered yet is always a
// product of three sets of lengths, one for each axis. So a slab decides the length that it newly covers on its own
// axis, times what is left of the other two.

export interface Slab {
  readonly axis: number;
  readonly low: number;
  readonly high: number;
  readonly on: boolean;
}

/** The lit volume of a cell (x low, x high, y low and so on) under slabs given from the last step to the first. */
export function slabVolume(cell: Float64Array, slabs: readonly Slab[], isLitBeneath: boolean): bigint {
  const gaps = [0, 2, 4].map((face) => [cell[face]!, cell[face + 1]!]);
  const left = gaps.map(([low, high]) => lengthOf(low!, high!));
  let lit = 0n;
  for (const { axis, low, high, on } of slabs) {
    const length = cover(gaps[axis]!, low, high);
    if (length === 0n) continue;
    left[axis]! -= length;
    if (on) lit += length * left[(axis + 1) % 3]! * left[(axis + 2) % 3]!;
  }
  return isLitBeneath ? lit + left[0]! * left[1]! * left[2]! : lit;
}

const lengthOf = (low: number, high: number): bigint =>
  high - low < 2 ** 53 ? BigInt(high - low) : BigInt(high) - BigInt(low);

/**
 * Takes a span out of gaps (low, high, low, high and so on, in order), and gives the length that went. An
 * `IntervalSet` does the same, at several times the cost.
 */
function cover(gaps: number[], low: number, high: number): bigint {
  let start = 0;
  for (let past = gaps.length; start < past;) {
    const middle = ((start + past) >>> 2) << 1;
    if (gaps[middle + 1]! <= low) start = middle + 2;
    else past = middle;
  }
  let length = 0n;
  let end = start;
  for (; end < gaps.length && gaps[end]! < high; end += 2) {
    length += lengthOf(Math.max(gaps[end]!, low), Math.min(gaps[end + 1]!, high));
  }
  if (end === start) return length;
  if (end === start + 2 && gaps[start]! < low && high < gaps[end - 1]!) gaps.splice(start + 1, 0, low, high);
  else {
    if (gaps[start]! < low) gaps[(start += 2) - 1] = low;
    if (high < gaps[end - 1]! && end > start) gaps[(end -= 2)] = high;
    if (end > start) gaps.splice(start, end - start);
  }
  return length;
}
