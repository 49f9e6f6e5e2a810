// Which cubes are covered by others.
import { type Point, centreOf, clipStep, volumeOf } from "../../region.ts";
import { type Sight, boundsOf, coordinateOf, keepCells } from "../../sight.ts";

/** Where a camera that frames something stands, as seen from it, in the puzzle's x, y and z. */
export const TOWARDS_CAMERA: Point = [0.8, 1, 0.62].map((value, _, all) => value / Math.hypot(...all));

const MAX_VOLUME = 2 ** 25;
/** From a cube's centre to its corners. */
const RADIUS = Math.sqrt(3) / 2;

/** The cells that lack a neighbour on some side. Of a solid million, that leaves about one in twenty to draw. */
export function exposedCells(sight: Sight): Uint32Array {
  const bounds = boundsOf([{ ...sight, boxes: [], steps: [] }]);
  if (!bounds || volumeOf(bounds) > Math.min(MAX_VOLUME, 8 * sight.cells.length)) return sight.cells;
  const [x, y, z] = bounds.min as [number, number, number];
  // With a margin, so that every neighbour has a place.
  const [width, depth, height] = bounds.max.map((end, axis) => end - bounds.min[axis]! + 2) as [number, number, number];
  const floor = width * depth;
  const placeOf = (cell: number): number =>
    coordinateOf(sight, cell, 0) -
    x +
    1 +
    width * (coordinateOf(sight, cell, 1) - y + 1) +
    floor * (coordinateOf(sight, cell, 2) - z + 1);
  const solid = new Uint8Array(floor * height);
  for (let i = 0; i < sight.cells.length; i++) solid[placeOf(sight.cells[i]!)] = 1;
  return keepCells(sight.cells, (cell) => {
    const at = placeOf(cell);
    return !(
      solid[at - 1] &&
      solid[at + 1] &&
      solid[at - width] &&
      solid[at + width] &&
      solid[at - floor] &&
      solid[at + floor]
    );
  });
}

/** Whether anything solid stands between a cell and a camera that frames it. */
export function isBuried(cell: Point, sights: readonly Sight[]): boolean {
  const along = (distance: number): Point =>
    centreOf(cell).map((value, axis) => value + distance * (TOWARDS_CAMERA[axis] ?? 0));
  const isInTheWay = (sight: Sight, other: number): boolean => {
    let [ahead, squared] = [0, 0];
    for (let axis = 0; axis < 3; axis++) {
      const offset = coordinateOf(sight, other, axis) - cell[axis]!;
      ahead += offset * TOWARDS_CAMERA[axis]!;
      squared += offset ** 2;
    }
    return ahead > 0.5 && squared - ahead ** 2 < RADIUS ** 2;
  };
  return sights.some(
    (sight) =>
      !sight.track.outline &&
      sight.change !== "went" &&
      (sight.cells.some((other) => isInTheWay(sight, other)) ||
        sight.boxes.some((box) => clipStep([along(RADIUS), along(2 ** 32)], box).length > 0)),
  );
}
