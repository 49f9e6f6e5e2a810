import { ball, chebyshev } from "./distance.ts";
import { type AnyVec, type Like, type Vec, checkWhole } from "./vector.ts";

/** Lists the points next to a point: `faceNeighbours`, `allNeighbours`, `hexNeighbours`, or your own. */
export type Neighbourhood<V extends Vec> = (point: V) => readonly V[];

/** The points that share a face with this one: 4 in the plane, in reading order, and 6 in space. */
export function faceNeighbours<V extends AnyVec>(point: V): Like<V>[];
export function faceNeighbours(point: Vec): Vec[] {
  for (let axis = 0; axis < point.length; axis++) checkWhole(point[axis]!);
  if (point.length === 2) {
    const x = point[0]! + 0;
    const y = point[1]! + 0;
    return [
      [x, y - 1],
      [x - 1, y],
      [x + 1, y],
      [x, y + 1],
    ];
  }
  const moved = (axis: number, by: number): Vec => point.map((value, other) => value + (other === axis ? by : 0));
  const found: Vec[] = [];
  for (let axis = point.length - 1; axis >= 0; axis--) found.push(moved(axis, -1));
  for (let axis = 0; axis < point.length; axis++) found.push(moved(axis, 1));
  return found;
}

/** The points within 1 of this one on every axis: 8 in the plane, in reading order, and 26 in space. */
export function allNeighbours<V extends AnyVec>(point: V): Like<V>[];
export function allNeighbours(point: Vec): Vec[] {
  if (point.length === 2) {
    checkWhole(point[0]!);
    checkWhole(point[1]!);
    const x = point[0]! + 0;
    const y = point[1]! + 0;
    // oxfmt-ignore
    return [[x - 1, y - 1], [x, y - 1], [x + 1, y - 1], [x - 1, y], [x + 1, y], [x - 1, y + 1], [x, y + 1], [x + 1, y + 1]];
  }
  const block = ball(point, 1, chebyshev);
  block.splice(block.length >> 1, 1);
  return block;
}
