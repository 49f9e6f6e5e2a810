// Intervals in order, in blocks of a few hundred. A change then moves the rest of one block, and not of the whole list.
import { Interval } from "../../geometry/boxes/interval.ts";

const BLOCK = 256;

/** A block's number, and a place in it. */
type Place = readonly [block: number, index: number];

export class IntervalList {
  size = 0;
  /** None is empty. */
  private readonly blocks: Interval[][] = [];

  all(): Interval[] {
    return this.blocks.flat();
  }

  /** The intervals that overlap or touch a range. */
  meeting(min: number, max: number): Interval[] {
    return this.between(...this.placesOf(min, max));
  }

  /** Puts others in the place of the intervals that overlap or touch a range. */
  replace(min: number, max: number, change: (met: Interval[]) => Interval[]): void {
    const { blocks } = this;
    const [start, end] = this.placesOf(min, max);
    const met = this.between(start, end);
    const added = change(met);
    this.size += added.length - met.length;
    const block = (blocks[start[0]] ??= []);
    if (start[0] === end[0]) block.splice(start[1], met.length, ...added);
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
    else if (block.length > BLOCK) blocks.splice(start[0] + 1, 0, block.splice(block.length >> 1));
  }

  private placesOf(min: number, max: number): [Place, Place] {
    return [this.past((interval) => interval.max < min), this.past((interval) => interval.min <= max)];
  }

  private past(holds: (interval: Interval) => boolean): Place {
    const { blocks } = this;
    const block = Math.max(
      Math.min(
        countWhile(blocks, (items) => holds(items.at(-1)!)),
        blocks.length - 1,
      ),
      0,
    );
    return [block, countWhile(blocks[block] ?? [], holds)];
  }

  private between([first, start]: Place, [last, end]: Place): Interval[] {
    if (first === last) return this.blocks[first]?.slice(start, end) ?? [];
    return [
      this.blocks[first]!.slice(start),
      ...this.blocks.slice(first + 1, last),
      this.blocks[last]!.slice(0, end),
    ].flat();
  }
}

function countWhile<Item>(items: readonly Item[], holds: (item: Item) => boolean): number {
  let low = 0;
  for (let high = items.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (holds(items[middle]!)) low = middle + 1;
    else high = middle;
  }
  return low;
}
