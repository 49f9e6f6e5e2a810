import type { Corners } from "../../basics/point.ts";
import { BaseIterator } from "../../basics/iterator.ts";

/** Goes through the cells of a box, with x changing fastest. */
export class Odometer<V> extends BaseIterator<V> {
  private readonly box: Corners;
  private readonly at: number[];
  private isOver: boolean;

  constructor(box: Corners) {
    super();
    this.box = box;
    this.at = box.min.slice();
    this.isOver = box.min.length === 0 || box.min.some((low, axis) => low === box.max[axis]);
  }

  next(): IteratorResult<V, undefined> {
    const { at, isOver: done } = this;
    const value = done
      ? undefined
      : at.length === 2
        ? [at[0], at[1]]
        : at.length === 3
          ? [at[0], at[1], at[2]]
          : at.slice();
    if (!done && ++at[0]! === this.box.max[0]) this.carry();
    return { done, value } as IteratorResult<V, undefined>;
  }

  private carry(): void {
    const { at, box } = this;
    let axis = 0;
    do at[axis] = box.min[axis]!;
    while (++axis < at.length && ++at[axis]! === box.max[axis]);
    this.isOver = axis === at.length;
  }
}
