// Finds the boxes that meet a box without looking at the others. Each node splits its boxes in two by their lowest
// corners, and knows the hull of all that it holds. A node whose halves have grown far apart in size is built again, so
// the tree stays shallow in whatever order the boxes come.
import type { Corners } from "../../geometry/boxes/box.ts";
import { comparePoints } from "../../geometry/inspect.ts";
import type { Vec } from "../../geometry/points/vector.ts";

const LEAF = 12;
const LOPSIDED = 0.85;

export class BoxTree<Item extends Corners> {
  /** How many boxes have come to this node since it was built, those that have gone included. */
  private weight = 0;
  private min: number[] = [];
  private max: number[] = [];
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
      else this.boxes.push(box);
    } else this.build(this.gather([box]));
  }

  /** Adds those that share a cell with the box to `found`. With `takes`, they also leave the tree. */
  meeting(box: Corners, takes: boolean, found: Item[] = []): Item[] {
    if (this.weight === 0 || !meet(this.min, this.max, box)) return found;
    if (this.low) return this.high!.meeting(box, takes, this.low.meeting(box, takes, found));
    const before = found.length;
    for (const own of this.boxes) if (meet(own.min, own.max, box)) found.push(own);
    if (takes && found.length > before) this.boxes = this.boxes.filter((own) => !meet(own.min, own.max, box));
    return found;
  }

  private gather(found: Item[]): Item[] {
    if (this.low) return this.high!.gather(this.low.gather(found));
    found.push(...this.boxes);
    return found;
  }

  private build(boxes: Item[]): void {
    this.weight = boxes.length;
    this.min = boxes[0]?.min.slice() ?? [];
    this.max = boxes[0]?.max.slice() ?? [];
    for (const box of boxes) this.widen(box);
    this.boxes = boxes.length <= LEAF ? boxes : [];
    this.low = this.high = undefined;
    if (boxes.length <= LEAF) return;
    // The axis along which the most boxes would fit end to end.
    const room = this.min.map(
      (low, axis) => (this.max[axis]! - low) / boxes.reduce((sum, box) => sum + box.max[axis]! - box.min[axis]!, 0),
    );
    this.axis = room.indexOf(Math.max(...room));
    boxes.sort((a, b) => this.compare(a.min, b.min));
    const middle = boxes.length >> 1;
    this.pivot = boxes[middle]!.min;
    this.low = new BoxTree(boxes.slice(0, middle));
    this.high = new BoxTree(boxes.slice(middle));
  }

  private compare(a: Vec, b: Vec): number {
    return a[this.axis]! - b[this.axis]! || comparePoints(a, b);
  }

  private widen({ min, max }: Corners): void {
    for (let axis = 0; axis < min.length; axis++) {
      if (!(this.min[axis]! <= min[axis]!)) this.min[axis] = min[axis]!;
      if (!(this.max[axis]! >= max[axis]!)) this.max[axis] = max[axis]!;
    }
  }
}

function meet(min: Vec, max: Vec, box: Corners): boolean {
  for (let axis = 0; axis < min.length; axis++)
    if (min[axis]! >= box.max[axis]! || max[axis]! <= box.min[axis]!) return false;
  return true;
}
