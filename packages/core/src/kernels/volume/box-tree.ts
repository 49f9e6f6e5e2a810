// Finds the boxes that meet a box without looking at the others. Each node splits its boxes in two by their lowest
// corners, and knows the hull of all that it holds. A node whose halves have grown far apart in size is built again, so
// the tree stays shallow in whatever order the boxes come.
import type { Corners } from "../../geometry/boxes/box.ts";
import { comparePoints } from "../../geometry/inspect.ts";
import type { Vec } from "../../geometry/points/vector.ts";

const LEAF = 96;
const LOPSIDED = 0.85;

export class BoxTree<Item extends Corners> {
  /** How many boxes have come to this node since it was built, those that have gone included. */
  private weight = 0;
  /** Low and high for each axis: of the hull, and then of each of a leaf's boxes, so that a search reads one array. */
  private faces: number[] = [];
  /** A leaf has boxes, and any other node two halves. */
  private boxes: Item[] = [];
  private low: BoxTree<Item> | undefined = undefined;
  private high: BoxTree<Item> | undefined = undefined;
  private axis = 0;
  private pivot: Vec = [];

  constructor(boxes: Item[] = []) {
    this.build(boxes);
  }

  add(box: Item): void {
    this.widen(box);
    this.weight++;
    const half = this.low && (this.compare(box.min, this.pivot) < 0 ? this.low : this.high);
    if (half ? half.weight < LOPSIDED * this.weight : this.boxes.length < 2 * LEAF) {
      if (half) half.add(box);
      else this.hold(box);
    } else this.build(this.gather([box]));
  }

  /** Adds those that share a cell with the box to `found`. With `takes`, they also leave the tree. */
  meeting(box: Corners, takes: boolean, found: Item[] = []): Item[] {
    const { faces, boxes } = this;
    if (this.weight === 0 || !meet(faces, 0, box)) return found;
    if (this.low) return this.high!.meeting(box, takes, this.low.meeting(box, takes, found));
    const size = 2 * box.min.length;
    for (let index = boxes.length - 1; index >= 0; index--) {
      if (!meet(faces, size * (index + 1), box)) continue;
      found.push(boxes[index]!);
      if (!takes) continue;
      boxes.splice(index, 1);
      faces.splice(size * (index + 1), size);
    }
    return found;
  }

  private hold(box: Item): void {
    this.boxes.push(box);
    for (let axis = 0; axis < box.min.length; axis++) this.faces.push(box.min[axis]!, box.max[axis]!);
  }

  private gather(found: Item[]): Item[] {
    if (this.low) return this.high!.gather(this.low.gather(found));
    found.push(...this.boxes);
    return found;
  }

  private build(boxes: Item[]): void {
    this.weight = boxes.length;
    [this.faces, this.boxes, this.low, this.high] = [[], [], undefined, undefined];
    for (const box of boxes) this.widen(box);
    if (boxes.length <= LEAF) return boxes.forEach((box) => this.hold(box));
    // The axis along which the most boxes would fit end to end.
    const room = boxes[0]!.min.map(
      (_, axis) =>
        (this.faces[2 * axis + 1]! - this.faces[2 * axis]!) /
        boxes.reduce((sum, box) => sum + box.max[axis]! - box.min[axis]!, 0),
    );
    this.axis = room.indexOf(Math.max(...room));
    boxes.sort((a, b) => this.compare(a.min, b.min));
    // Where many boxes start level with the median, a split before or after them all keeps the two hulls apart.
    const level = boxes[boxes.length >> 1]!.min[this.axis]!;
    const isLevel = (box: Item): boolean => box.min[this.axis] === level;
    const gap = [boxes.findIndex(isLevel), boxes.findLastIndex(isLevel) + 1].find(
      (at) => Math.abs(at / boxes.length - 0.5) <= 0.25,
    );
    const middle = gap ?? boxes.length >> 1;
    this.pivot = boxes[middle]!.min.map((low, axis) => (gap === undefined || axis === this.axis ? low : -Infinity));
    this.low = new BoxTree(boxes.slice(0, middle));
    this.high = new BoxTree(boxes.slice(middle));
  }

  private compare(a: Vec, b: Vec): number {
    return a[this.axis]! - b[this.axis]! || comparePoints(a, b);
  }

  private widen({ min, max }: Corners): void {
    const { faces } = this;
    if (faces.length === 0) for (let axis = 0; axis < min.length; axis++) faces.push(Infinity, -Infinity);
    for (let axis = 0; axis < min.length; axis++) {
      if (min[axis]! < faces[2 * axis]!) faces[2 * axis] = min[axis]!;
      if (max[axis]! > faces[2 * axis + 1]!) faces[2 * axis + 1] = max[axis]!;
    }
  }
}

function meet(faces: readonly number[], start: number, { min, max }: Corners): boolean {
  for (let axis = 0, at = start; axis < min.length; axis++, at += 2)
    if (faces[at]! >= max[axis]! || faces[at + 1]! <= min[axis]!) return false;
  return true;
}
