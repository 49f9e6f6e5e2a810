// The ends of intervals in order, as plain numbers in blocks of a few hundred. A change then moves the rest of one block,
// and not of the whole list, and the collector has no objects to follow.
import { Interval } from "../../geometry/boxes/interval.ts";

const BLOCK = 512;

/** A block's number, and a place in it. */
type Place = readonly [block: number, index: number];

export class IntervalList {
  size = 0;
  /** Each is min, max, min, max and so on. None is empty. */
  private readonly blocks: number[][] = [];

  /** The block that was looked in last, which is often the right one again. */
  private recent = 0;

  all(): Interval[] {
    return intervalsOf(this.blocks.flat());
  }

  /** The intervals that overlap or touch a range. */
  meeting(min: number, max: number): Interval[] {
    return this.between(this.past(1, min), this.past(0, max + 1));
  }

  /** Puts others in the place of the intervals that overlap or touch a range. */
  replace(min: number, max: number, change: (met: Interval[]) => Interval[]): void {
    const { blocks } = this;
    const [start, end] = [this.past(1, min), this.past(0, max + 1)];
    const met = this.between(start, end);
    const added: number[] = [];
    for (const interval of change(met)) added.push(interval.min, interval.max);
    this.size += added.length / 2 - met.length;
    // An array that has held a fraction keeps raw numbers, which move without the collector having to look at each.
    const block = (blocks[start[0]] ??= [0.5].slice(1));
    if (start[0] === end[0]) block.splice(start[1], 2 * met.length, ...added);
    else
      block.splice(
        start[1],
        Infinity,
        ...added,
        ...blocks
          .splice(start[0] + 1, end[0] - start[0])
          .at(-1)!
          .slice(end[1]),
      );
    if (block.length === 0) blocks.splice(start[0], 1);
    else if (block.length > BLOCK) blocks.splice(start[0] + 1, 0, block.splice(2 * (block.length >> 2)));
  }

  /** The place past the intervals whose min (side 0) or max (side 1) is below a value. */
  private past(side: number, value: number): Place {
    const { blocks } = this;
    const isPast = (index: number): boolean => blocks[index]![blocks[index]!.length - 2 + side]! < value;
    let block = Math.min(this.recent, blocks.length - 1);
    if (block < 0 || (block > 0 && !isPast(block - 1)) || isPast(block)) {
      block = 0;
      for (let high = blocks.length - 1; block < high;) {
        const middle = (block + high) >>> 1;
        if (isPast(middle)) block = middle + 1;
        else high = middle;
      }
    }
    this.recent = block;
    const ends = blocks[block] ?? [];
    let low = 0;
    for (let high = ends.length >> 1; low < high;) {
      const middle = (low + high) >>> 1;
      if (ends[2 * middle + side]! < value) low = middle + 1;
      else high = middle;
    }
    return [block, 2 * low];
  }

  private between([first, start]: Place, [last, end]: Place): Interval[] {
    if (first === last) return intervalsOf(this.blocks[first]?.slice(start, end) ?? []);
    return intervalsOf(
      [
        this.blocks[first]!.slice(start),
        ...this.blocks.slice(first + 1, last),
        this.blocks[last]!.slice(0, end),
      ].flat(),
    );
  }
}

function intervalsOf(ends: readonly number[]): Interval[] {
  const intervals: Interval[] = [];
  for (let at = 0; at < ends.length; at += 2) intervals.push(new Interval(ends[at]!, ends[at + 1]!));
  return intervals;
}
