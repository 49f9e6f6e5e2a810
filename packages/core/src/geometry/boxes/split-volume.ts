// Space is split in two at a box's face, again and again. A box that covers a whole cell hides every earlier box
// there, so deep overlap makes the lists shorter, not longer. A cell is done when it has so few boxes that
// inclusion-exclusion is cheap, or only slabs, which have a closed form.
//
// A cell's list holds its boxes from the last step to the first, each as one integer:
//
//     box number | on | z high, z low, y high, y low, x high, x low
//                       set while that face lies strictly inside the cell
//
// So a box covers the cell when its six bits are clear, and a split reads only the two faces on its axis.
import { LimitError } from "../../errors.ts";
import { withRoom } from "../buffers.ts";
import { type Slab, slabVolume } from "./slab-volume.ts";

const FACES = 63;
const ON = 64;
const NUMBER_SHIFT = 7;
const MAX_BOXES = 2 ** 24;

/** The longest list that inclusion-exclusion takes. */
const FEW = 7;
/** How many boxes have a say in where to split. */
const SAMPLE = 5;
const PROGRESS_DEPTH = 8;

/** The lit volume of boxes given from the last step to the first, as x low, x high, y low and so on. */
export function splitVolume(
  faces: Float64Array,
  isOn: Uint8Array,
  progress?: (done: number, total: number) => void,
): bigint {
  if (isOn.length > MAX_BOXES) throw new LimitError(`there are more than the limit of ${MAX_BOXES} steps`);
  return new Splitter(faces, isOn, progress).total();
}

function isSlab(entry: number): boolean {
  const inner = entry & FACES;
  return (inner & 0b111100) === 0 || (inner & 0b110011) === 0 || (inner & 0b001111) === 0;
}

class Splitter {
  private readonly faces: Float64Array;
  private readonly isOn: Uint8Array;
  private readonly progress: ((done: number, total: number) => void) | undefined;
  private readonly cell = new Float64Array(6);
  private readonly sample = new Float64Array(6 * SAMPLE);
  /** One box for each level of inclusion-exclusion. */
  private readonly nested = new Float64Array(6 * (FEW + 1));
  /** The lists of the cells from the whole space down to the current one. */
  private lists: Int32Array;
  /** From this depth on, splits halve the list, whatever the order of the steps. */
  private readonly cautiousDepth: number;
  private axis = 0;
  /** The sum so far is `large + small`, where `small` stays exact as a number. */
  private large = 0n;
  private small = 0;

  constructor(faces: Float64Array, isOn: Uint8Array, progress: ((done: number, total: number) => void) | undefined) {
    this.faces = faces;
    this.isOn = isOn;
    this.progress = progress;
    this.lists = new Int32Array(4 * isOn.length);
    this.cautiousDepth = 2 * (32 - Math.clz32(isOn.length));
  }

  total(): bigint {
    const { faces, isOn, lists } = this;
    if (isOn.length === 0) return 0n;
    const hull = faces.slice(0, 6);
    for (let at = 0; at < 6 * isOn.length; at += 2) {
      hull[at % 6] = Math.min(hull[at % 6]!, faces[at]!);
      hull[(at % 6) + 1] = Math.max(hull[(at % 6) + 1]!, faces[at + 1]!);
    }
    this.cell.set(hull);
    let end = 0;
    for (; end < isOn.length; end++) {
      let inner = 0;
      for (let face = 0; face < 6; face++) if (faces[6 * end + face] !== hull[face]) inner |= 1 << face;
      if (inner === 0) break;
      lists[end] = (end << NUMBER_SHIFT) | (isOn[end]! * ON) | inner;
    }
    this.solve(0, end, end < isOn.length ? isOn[end]! * ON : 0, 0, 0);
    return this.large + BigInt(this.small);
  }

  /** Adds the lit volume of the current cell, which is in the state `ground` beneath its list. */
  private solve(start: number, listEnd: number, ground: number, depth: number, done: number): void {
    const { cell, lists } = this;
    let end = listEnd;
    while (end > start && (lists[end - 1]! & ON) === ground) end--;
    if (end === start && ground === 0) return;
    if (depth === PROGRESS_DEPTH) this.progress?.(done, 1 << PROGRESS_DEPTH);

    const volume = (cell[1]! - cell[0]!) * (cell[3]! - cell[2]!) * (cell[5]! - cell[4]!);
    if (end - start <= FEW && volume <= Number.MAX_SAFE_INTEGER) {
      for (let face = 0; face < 6; face++) this.nested[face] = cell[face]!;
      const changed = this.covered(start, end, 0, ground);
      this.add(ground === 0 ? changed : volume - changed);
      return;
    }

    const position = this.chooseSplit(start, end, depth);
    if (Number.isNaN(position)) {
      this.large += slabVolume(cell, this.slabs(start, end), ground !== 0);
      return;
    }
    const { axis } = this;
    this.lists = withRoom(lists, end + (end - start));
    this.solveHalf(start, end, ground, 2 * axis + 1, position, depth + 1, 2 * done);
    this.solveHalf(start, end, ground, 2 * axis, position, depth + 1, depth < PROGRESS_DEPTH ? 2 * done + 1 : 0);
  }

  /** Solves the current cell with one of its faces moved in to `position`. */
  private solveHalf(
    start: number,
    end: number,
    ground: number,
    face: number,
    position: number,
    depth: number,
    done: number,
  ): void {
    const { cell, faces, lists } = this;
    const sign = face & 1 ? 1 : -1;
    const limit = sign * position;
    let beneath = ground;
    let next = end;
    for (let i = start; i < end; i++) {
      let entry = lists[i]!;
      const at = 6 * (entry >>> NUMBER_SHIFT);
      if (sign * faces[at + (face ^ 1)]! >= limit) continue;
      if (sign * faces[at + face]! >= limit) entry &= ~(1 << face);
      if ((entry & FACES) === 0) {
        beneath = entry & ON;
        break;
      }
      lists[next++] = entry;
    }
    const before = cell[face]!;
    cell[face] = position;
    this.solve(end, next, beneath, depth, done);
    cell[face] = before;
  }

  /**
   * The median face, on the axis with most faces, of a few boxes that are no slabs: the last steps, which hide the
   * most. Sets `axis`. NaN when there are only slabs.
   */
  private chooseSplit(start: number, end: number, depth: number): number {
    const { faces, lists, sample } = this;
    const stride = depth < this.cautiousDepth ? 1 : Math.ceil((end - start) / SAMPLE);
    let [x, y, z] = [0, 2 * SAMPLE, 4 * SAMPLE];
    for (let i = start, taken = 0; i < end && taken < SAMPLE;) {
      const entry = lists[i]!;
      if (isSlab(entry)) {
        i++;
        continue;
      }
      const at = 6 * (entry >>> NUMBER_SHIFT);
      if (entry & 1) sample[x++] = faces[at]!;
      if (entry & 2) sample[x++] = faces[at + 1]!;
      if (entry & 4) sample[y++] = faces[at + 2]!;
      if (entry & 8) sample[y++] = faces[at + 3]!;
      if (entry & 16) sample[z++] = faces[at + 4]!;
      if (entry & 32) sample[z++] = faces[at + 5]!;
      taken++;
      i += stride;
    }
    let most = 0;
    for (let turn = 0; turn < 3; turn++) {
      const axis = (depth + turn) % 3;
      const count = (axis === 0 ? x : axis === 1 ? y : z) - 2 * SAMPLE * axis;
      if (count > most) [most, this.axis] = [count, axis];
    }
    return most === 0 ? NaN : median(sample, 2 * SAMPLE * this.axis, most);
  }

  /**
   * How much of the box `nested[level]` is topped by a box of the list whose state is not `skipped`.
   * No partial result exceeds the cell's volume, so all are exact.
   */
  private covered(start: number, end: number, level: number, skipped: number): number {
    const { faces, lists, nested } = this;
    const outer = 6 * level;
    let sum = 0;
    for (let i = start; i < end; i++) {
      if ((lists[i]! & ON) === skipped) continue;
      const at = 6 * (lists[i]! >>> NUMBER_SHIFT);
      let volume = 1;
      for (let face = 0; face < 6 && volume > 0; face += 2) {
        const low = faces[at + face]! > nested[outer + face]! ? faces[at + face]! : nested[outer + face]!;
        const high =
          faces[at + face + 1]! < nested[outer + face + 1]! ? faces[at + face + 1]! : nested[outer + face + 1]!;
        nested[outer + 6 + face] = low;
        nested[outer + 7 + face] = high;
        volume *= high - low;
      }
      if (volume > 0) sum += i === start ? volume : volume - this.covered(start, i, level + 1, -1);
    }
    return sum;
  }

  private slabs(start: number, end: number): Slab[] {
    const { cell, faces } = this;
    return Array.from(this.lists.subarray(start, end), (entry) => {
      const axis = entry & 0b11 ? 0 : entry & 0b1100 ? 1 : 2;
      const at = 6 * (entry >>> NUMBER_SHIFT) + 2 * axis;
      const low = Math.max(faces[at]!, cell[2 * axis]!);
      return { axis, low, high: Math.min(faces[at + 1]!, cell[2 * axis + 1]!), on: (entry & ON) !== 0 };
    });
  }

  private add(volume: number): void {
    if (volume > Number.MAX_SAFE_INTEGER - this.small) {
      this.large += BigInt(this.small);
      this.small = 0;
    }
    this.small += volume;
  }
}

/** The middle one of a few values, which this sorts in place. */
function median(values: Float64Array, start: number, count: number): number {
  for (let i = start + 1; i < start + count; i++) {
    const value = values[i]!;
    let j = i;
    for (; j > start && values[j - 1]! > value; j--) values[j] = values[j - 1]!;
    values[j] = value;
  }
  return values[start + (count >> 1)]!;
}
