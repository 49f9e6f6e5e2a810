// A slab fills a cell on two axes. Taking slabs from the last step to the first, what none has covered yet is always a
// product of three sets of lengths, one for each axis. So a slab decides the length that it newly covers on its own
// axis, times what is left of the other two.
import { IntervalSet } from "./interval-set.ts";
import { Interval } from "./interval.ts";

export interface Slab {
  readonly axis: number;
  readonly low: number;
  readonly high: number;
  readonly on: boolean;
}

/** The lit volume of a cell (x low, x high, y low and so on) under slabs given from the last step to the first. */
export function slabVolume(cell: Float64Array, slabs: readonly Slab[], isLitBeneath: boolean): bigint {
  const spans = [0, 2, 4].map((face) => new Interval(cell[face]!, cell[face + 1]!));
  const uncovered = spans.map((span) => new IntervalSet([span]));
  const left = spans.map((span) => span.length);
  let lit = 0n;
  for (const { axis, low, high, on } of slabs) {
    const span = new Interval(low, high);
    const length = uncovered[axis]!.intersection([span]).length;
    if (length === 0n) continue;
    uncovered[axis]!.delete(span);
    left[axis]! -= length;
    if (on) lit += length * left[(axis + 1) % 3]! * left[(axis + 2) % 3]!;
  }
  return isLitBeneath ? lit + left[0]! * left[1]! * left[2]! : lit;
}
