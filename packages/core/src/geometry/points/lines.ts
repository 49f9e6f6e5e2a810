import { LimitError } from "../../errors.ts";
import { divisorOf } from "../../values/numbers.ts";
import { type AnyVec, type Like, type Vec, type Vec2, checkDimensions, checkWhole, subtract } from "./vector.ts";

const MAX_SEGMENT = 2 ** 23;

/** The whole points that lie exactly on the line from one point to another, with both ends. */
export function segment<V extends AnyVec>(from: V, to: NoInfer<Like<V>>): Like<V>[];
export function segment(from: Vec, to: Vec): Vec[] {
  from.forEach(checkWhole);
  const offset = subtract(to, from);
  const steps = Number(offset.map(BigInt).reduce(divisorOf, 0n));
  if (steps >= MAX_SEGMENT) throw new LimitError(`the segment has more than the limit of ${MAX_SEGMENT} points`);
  const stride = offset.map((length) => length / Math.max(steps, 1));
  return Array.from({ length: steps + 1 }, (_, step) => from.map((start, axis) => start + stride[axis]! * step + 0));
}

/** The whole points of the segments from each corner to the next. A corner where two of them meet comes once. */
export function polyline<V extends AnyVec>(corners: Iterable<V>): Like<V>[];
export function polyline(corners: Iterable<Vec>): Vec[] {
  return Array.from(corners).flatMap((to, index, all) => segment(all[index - 1] ?? to, to).slice(index === 0 ? 0 : 1));
}

/** What `measurePolygon` finds. */
export interface PolygonMeasures {
  /** Twice the area, because an area may end in a half. */
  readonly doubledArea: bigint;
  /** The number of whole points on the edges. */
  readonly boundary: bigint;
  /** The number of whole points strictly inside. */
  readonly interior: bigint;
}

/** Exact measures of a polygon that does not cross or touch itself, from its corners in order, either way round. */
export function measurePolygon(corners: readonly Vec2[]): PolygonMeasures {
  const exact = corners.map((corner) => {
    checkDimensions(corner, 2);
    corner.forEach(checkWhole);
    return { x: BigInt(corner[0]), y: BigInt(corner[1]) };
  });
  let shoelace = 0n;
  let boundary = 0n;
  exact.forEach((from, index) => {
    const to = exact[(index + 1) % exact.length]!;
    shoelace += from.x * to.y - to.x * from.y;
    boundary += divisorOf(to.x - from.x, to.y - from.y);
  });
  if (shoelace === 0n) throw new RangeError("the corners enclose no area, so they are no polygon");
  const doubledArea = shoelace < 0n ? -shoelace : shoelace;
  // Pick's theorem.
  return { doubledArea, boundary, interior: (doubledArea - boundary) / 2n + 1n };
}
