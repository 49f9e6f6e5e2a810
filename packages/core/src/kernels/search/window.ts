// A large search of the plane seldom leaves a square of 1024 cells, and within one a state's number can be kept by its
// place, with no hashing. Places run tile by tile, so a search's front stays on few pages of memory.
import { type Vec, isPair } from "../../basics/point.ts";
import { withRoom } from "../../basics/buffers.ts";
import { PointTable } from "../points/point-table.ts";

const SIDE = 1024;

const placeOf = (x: number, y: number): number => ((y >> 3) << 13) | (x << 3) | (y & 7);

/** Numbers the points of the plane in the order that they come. */
export class Window {
  private length = 0;
  private readonly left: number;
  private readonly top: number;
  /** By place, a point's number plus one. */
  private readonly numbers = new Int32Array(SIDE * SIDE);
  /** By number, a point's place, or the complement of its number in `outside`. */
  private places: Int32Array = new Int32Array(2 ** 18);
  private readonly outside = new PointTable<number>([]);

  /** Takes over the points of a table. It lies at the origin, where grids do, unless they are elsewhere. */
  constructor(points: PointTable) {
    const isOnGrid = points.flat().every((value) => value >= 0 && value < SIDE);
    const corner = (value: number): number => Math.min(Math.max(value - SIDE / 2, -(2 ** 31)), 2 ** 31 - SIDE);
    [this.left, this.top] = isOnGrid ? [0, 0] : (points.point(0).map(corner) as [number, number]);
    this.outside.dimensions = 2;
    for (let id = 0; id < points.length; id++) this.insert(points.point(id));
  }

  insert(point: Vec): number {
    const place = this.placeOf(point);
    if (place === -1) return this.insertOutside(point);
    const known = this.numbers[place]!;
    if (known !== 0) return known - 1;
    this.numbers[place] = this.length + 1;
    return this.append(place);
  }

  find(point: Vec): number {
    const place = this.placeOf(point);
    return place === -1 ? (this.outside.values[this.outside.find(point)] ?? -1) : this.numbers[place]! - 1;
  }

  point(id: number): Vec {
    const place = this.places[id]!;
    if (place < 0) return this.outside.point(~place);
    return [this.left + ((place >> 3) & (SIDE - 1)), this.top + (((place >> 13) << 3) | (place & 7))];
  }

  /** -1 for a point outside, and for anything that is no point of the plane, which the table then refuses. */
  private placeOf(point: Vec): number {
    if (!isPair(point)) return -1;
    const across = (point[0]! - this.left) | 0;
    const down = (point[1]! - this.top) | 0;
    return ((across | down) & -SIDE) === 0 ? placeOf(across, down) : -1;
  }

  private insertOutside(point: Vec): number {
    const index = this.outside.insert(point);
    return (this.outside.values[index] ??= this.append(~index));
  }

  private append(place: number): number {
    if (this.length === this.places.length) this.places = withRoom(this.places, this.length + 1);
    this.places[this.length] = place;
    return this.length++;
  }
}
