// Ranges that neither overlap nor touch are just their ends in order: min, max, min, max. So a value is inside when an
// odd number of ends lie at or below it, and adding or removing a range swaps the ends within it for at most two.
// The ends lie in blocks of a few hundred, so a change moves the rest of one block and not of the whole list.

const BLOCK = 512;
const SHORT_TAIL = 32;

export class IntervalList {
  /** The number of ranges. */
  size: number;
  /** Each holds whole ranges. Only a lone block may be empty. */
  private readonly blocks: number[][];

  constructor(blocks: number[][] = [[]], size = 0) {
    this.blocks = blocks;
    this.size = size;
  }

  clone(): IntervalList {
    return new IntervalList(
      this.blocks.map((block) => block.slice()),
      this.size,
    );
  }

  has(value: number): boolean {
    const ends = this.blocks[this.blockReaching(value)]!;
    return countUpTo(ends, value) % 2 === 1;
  }

  /** Calls `visit` with the part of each range that lies from `min` to `max`, in order. */
  within(min: number, max: number, visit: (min: number, max: number) => void): void {
    const { blocks } = this;
    for (let block = this.blockReaching(min); block < blocks.length && min < max; block++) {
      const ends = blocks[block]!;
      for (let at = countUpTo(ends, min) & ~1; at < ends.length; at += 2) {
        if (ends[at]! >= max) return;
        visit(Math.max(ends[at]!, min), Math.min(ends[at + 1]!, max));
      }
    }
  }

  /** Puts a range that is not empty inside the list, or takes it out. */
  paint(min: number, max: number, isInside: boolean): void {
    const { blocks } = this;
    const block = blocks.length === 1 ? 0 : this.gather(min, max);
    const ends = blocks[block]!;
    let from = countUpTo(ends, min);
    if (from > 0 && ends[from - 1] === min) from--;
    const to = countUpTo(ends, max);
    // An end is needed wherever the list next to the range differs from it.
    const needsMin = (from % 2 === 1) !== isInside;
    const needsMax = (to % 2 === 1) !== isInside;
    const tail = from + (needsMin ? 1 : 0) + (needsMax ? 1 : 0);
    shiftTail(ends, to, tail);
    this.size += (tail - to) >> 1;
    if (needsMin) ends[from++] = min;
    if (needsMax) ends[from] = max;
    if (ends.length > BLOCK) blocks.splice(block + 1, 0, ends.splice(2 * (ends.length >> 2)));
    else if (ends.length === 0 && blocks.length > 1) blocks.splice(block, 1);
  }

  /** The same for each range of another list. */
  paintAll({ blocks }: IntervalList, isInside: boolean): void {
    for (const ends of blocks)
      for (let at = 0; at < ends.length; at += 2) this.paint(ends[at]!, ends[at + 1]!, isInside);
  }

  /** Makes one block of the first and last that a range reaches, drops those between, and gives its number. */
  private gather(min: number, max: number): number {
    const [first, last] = [this.blockReaching(min), this.blockReaching(max)];
    if (first === last) return first;
    const dropped = this.blocks.splice(first + 1, last - first);
    this.blocks[first]!.push(...dropped.pop()!);
    for (const ends of dropped) this.size -= ends.length / 2;
    return first;
  }

  /** The first block whose last end is not below the value, or else the last block. */
  private blockReaching(value: number): number {
    const { blocks } = this;
    let low = 0;
    for (let high = blocks.length - 1; low < high;) {
      const middle = (low + high) >>> 1;
      if (blocks[middle]!.at(-1)! < value) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** How many of the sorted numbers are at or below the value. */
export function countUpTo(sorted: readonly number[], value: number): number {
  let low = 0;
  for (let high = sorted.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (sorted[middle]! <= value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Moves the items from `from` on so that they start at `to`. For a few, a loop is far quicker than `splice`. */
function shiftTail(items: number[], from: number, to: number): void {
  const { length } = items;
  if (to === from) return;
  if (length - from > SHORT_TAIL) {
    // Ends come in pairs, so the list grows by two or not at all.
    if (to > from) items.splice(from, 0, 0, 0);
    else items.splice(to, from - to);
  } else if (to > from) {
    for (let added = from; added < to; added++) items.push(0);
    for (let at = length - 1; at >= from; at--) items[at + to - from] = items[at]!;
  } else {
    for (let at = from; at < length; at++) items[at + to - from] = items[at]!;
    for (let dropped = to; dropped < from; dropped++) items.pop();
  }
}
