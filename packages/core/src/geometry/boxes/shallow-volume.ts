// Inclusion-exclusion: what shows of a box is its volume, less what shows of each later box within it. That is the
// fastest way while few boxes share a point, and exponential when many do, so it has a budget and may give up.
//
// To find the later boxes that meet a box, corners are rounded to a coarse grid and packed three axes to an integer.
// One subtraction then compares all three, each leaving its guard bit set if it did not have to borrow.

/** The most boxes worth trying, since every pair is looked at. */
export const MAX_SHALLOW = 1500;
const MAX_NEIGHBOURS = 48;
/** The budget, in comparisons of two boxes for each box. */
const WORK_PER_BOX = 160;

/** Within a box of at most this volume, every sum below is exact. */
const MAX_VOLUME = 2 ** 51;

const GRID = 511;
const GUARDS = (1 << 9) | (1 << 19) | (1 << 29);
/** On the stack, a box is its six faces and then its volume. */
const SIZE = 7;

// Shared, since allocating them would take a good part of a small count. Nothing is read that a call did not write.
const stack = /* @__PURE__ */ new Float64Array(SIZE * MAX_NEIGHBOURS * MAX_NEIGHBOURS);
const corners = /* @__PURE__ */ new Int32Array(2 * MAX_SHALLOW);

/**
 * The volume that shows of the boxes for which `counts` is 1, or undefined if it gave up. Boxes run from the last step
 * to the first, as x low, x high, y low and so on, and lie within `hull`.
 */
export function shallowVolume(faces: Float64Array, counts: Uint8Array, length: number, hull: Float64Array): bigint | undefined {
  packCorners(corners, faces, length, hull);
  let budget = WORK_PER_BOX * length;
  let large = 0n;
  let small = 0;
  for (let box = 0; box < length; box++) {
    if (counts[box] === 0) continue;
    const end = stackNeighbours(stack, faces, corners, box);
    if (end === -1 || stack[6]! > MAX_VOLUME) return undefined;
    budget = reduceToVisible(stack, 0, end, end, budget);
    if (budget < 0) return undefined;
    if (stack[6]! > Number.MAX_SAFE_INTEGER - small) {
      large += BigInt(small);
      small = 0;
    }
    small += stack[6]!;
  }
  return large + BigInt(small);
}

function packCorners(packed: Int32Array, faces: Float64Array, length: number, hull: Float64Array): void {
  const scaleX = GRID / (hull[1]! - hull[0]!);
  const scaleY = GRID / (hull[3]! - hull[2]!);
  const scaleZ = GRID / (hull[5]! - hull[4]!);
  for (let corner = 0; corner < 2 * length; corner++) {
    const at = 6 * (corner >> 1) + (corner & 1);
    const x = ((faces[at]! - hull[0]!) * scaleX) | 0;
    const y = ((faces[at + 2]! - hull[2]!) * scaleY) | 0;
    const z = ((faces[at + 4]! - hull[4]!) * scaleZ) | 0;
    packed[corner] = x | (y << 10) | (z << 20) | (corner & 1 ? GUARDS : 0);
  }
}

/**
 * Puts a box on the stack, and after it the parts of later steps that may lie in it, all moved to its corner.
 * Gives their end, or -1 if they are too many.
 */
function stackNeighbours(boxes: Float64Array, faces: Float64Array, packed: Int32Array, box: number): number {
  const own = 6 * box;
  for (let face = 0; face < 6; face++) boxes[face] = faces[own + face]! - faces[own + (face & 6)]!;
  boxes[6] = boxes[1]! * boxes[3]! * boxes[5]!;
  const low = packed[2 * box]!;
  const high = packed[2 * box + 1]!;
  let end = SIZE;
  for (let at = 0, last = 2 * box; at < last; at = (at + 2) | 0) {
    if (((high - packed[at]!) & (packed[at | 1]! - low) & GUARDS) !== GUARDS) continue;
    if (end === SIZE * MAX_NEIGHBOURS) return -1;
    for (let face = 0; face < 6; face++) {
      const offset = faces[3 * at + face]! - faces[own + (face & 6)]!;
      boxes[end + face] = Math.abs(offset) > MAX_VOLUME ? Math.sign(offset) * MAX_VOLUME : offset;
    }
    end += SIZE;
  }
  return end;
}

/**
 * Takes from the volume of the box at `outer` what the boxes after it, up to `end`, cover. The stack is free from
 * `top`. Gives what is left of the budget.
 */
function reduceToVisible(boxes: Float64Array, outer: number, end: number, top: number, budget: number): number {
  const x0 = boxes[outer]!, x1 = boxes[outer + 1]!, y0 = boxes[outer + 2]!, y1 = boxes[outer + 3]!, z0 = boxes[outer + 4]!, z1 = boxes[outer + 5]!;
  let visible = boxes[outer + 6]!;
  let left = budget;
  let next = top;
  for (let at = outer + SIZE; at < end; at += SIZE) {
    left--;
    // Larger and smaller by arithmetic, since the processor could not predict a comparison.
    const a0 = boxes[at]!, a1 = boxes[at + 1]!, b0 = boxes[at + 2]!, b1 = boxes[at + 3]!, c0 = boxes[at + 4]!, c1 = boxes[at + 5]!;
    const width = (boxes[next + 1] = (a1 + x1 - Math.abs(a1 - x1)) * 0.5) - (boxes[next] = (a0 + x0 + Math.abs(a0 - x0)) * 0.5);
    const height = (boxes[next + 3] = (b1 + y1 - Math.abs(b1 - y1)) * 0.5) - (boxes[next + 2] = (b0 + y0 + Math.abs(b0 - y0)) * 0.5);
    const depth = (boxes[next + 5] = (c1 + z1 - Math.abs(c1 - z1)) * 0.5) - (boxes[next + 4] = (c0 + z0 + Math.abs(c0 - z0)) * 0.5);
    const volume = (width + Math.abs(width)) * (height + Math.abs(height)) * (depth + Math.abs(depth)) * 0.125;
    if (volume === visible) {
      boxes[outer + 6] = 0;
      return left;
    }
    boxes[next + 6] = volume;
    next += SIZE * +(volume > 0);
  }
  for (let at = top; at < next && left >= 0; at += SIZE) {
    if (at + SIZE < next) left = reduceToVisible(boxes, at, next, next, left);
    visible -= boxes[at + 6]!;
  }
  boxes[outer + 6] = visible;
  return left;
}
