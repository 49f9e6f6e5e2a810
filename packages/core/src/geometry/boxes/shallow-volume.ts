// Inclusion-exclusion: what shows of a box is its volume, less what shows of each later box within it. That is the
// fastest way while few boxes share a point, and exponential when many do, so it has a budget and may give up.
//
// To find the later boxes that meet a box, corners are rounded to a coarse grid and packed three axes to an integer.
// One subtraction then compares all three, each leaving its guard bit set if it did not have to borrow.

/** The most boxes worth trying, since every pair is looked at. */
export const MAX_SHALLOW = 1500;
const MAX_NEIGHBOURS = 48;
/** The budget, in comparisons of two boxes for each box. */
const WORK_PER_BOX = 250;
/** Within a box whose edges are no longer, coordinates and their differences are small integers. */
const MAX_EDGE = 2 ** 29;

const GRID = 511;
const GUARDS = (1 << 9) | (1 << 19) | (1 << 29);

/** Lists of boxes, each list within one box of the list before. */
class Stack {
  /** Six to a box, measured from the corner of the first. */
  readonly faces = new Int32Array(6 * MAX_NEIGHBOURS ** 2);
  readonly volumes = new Float64Array(MAX_NEIGHBOURS ** 2);
  /** The boxes of each list from the smallest, so that one often lies wholly in a later one and ends its terms. */
  readonly order = new Int32Array(MAX_NEIGHBOURS ** 2);
}

// Shared, since allocating them would take a good part of a small count. Nothing is read that a call did not write.
const stack = /* @__PURE__ */ new Stack();
const corners = /* @__PURE__ */ new Int32Array(2 * MAX_SHALLOW);

/**
 * The volume that shows of the boxes for which `counts` is 1, or undefined if it gave up. Boxes run from the last step
 * to the first, as x low, x high, y low and so on, and lie within `hull`.
 */
export function shallowVolume(
  faces: Float64Array,
  counts: Uint8Array,
  length: number,
  hull: Float64Array,
): bigint | undefined {
  packCorners(corners, faces, length, hull);
  let budget = WORK_PER_BOX * length;
  let large = 0n;
  let small = 0;
  for (let box = 0; box < length; box++) {
    if (counts[box] === 0) continue;
    const end = stackBox(stack, faces, box) ? stackNeighbours(stack, faces, corners, box) : -1;
    budget = end === -1 ? -1 : reduceToVisible(stack, 0, end, budget);
    if (budget < 0) return undefined;
    const visible = stack.volumes[0]!;
    if (visible > Number.MAX_SAFE_INTEGER - small) {
      large += BigInt(small);
      small = 0;
    }
    small += visible;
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

/** Starts the stack with a box, unless it is too large for exact sums. No partial result exceeds its volume. */
function stackBox({ faces, volumes, order }: Stack, source: Float64Array, box: number): boolean {
  let volume = 1;
  for (let low = 0; low < 6; low += 2) {
    const edge = source[6 * box + low + 1]! - source[6 * box + low]!;
    if (edge > MAX_EDGE) return false;
    faces[low] = 0;
    faces[low + 1] = edge;
    volume *= edge;
  }
  order[0] = 0;
  volumes[0] = volume;
  return volume <= Number.MAX_SAFE_INTEGER;
}

/** Adds the later steps that may meet the box. Gives the end of the list, or -1 if they are too many. */
function stackNeighbours({ faces, order }: Stack, source: Float64Array, packed: Int32Array, box: number): number {
  let end = 1;
  for (let other = nextMeeting(packed, box, 0); other < box; other = nextMeeting(packed, box, other + 1)) {
    if (end === MAX_NEIGHBOURS) return -1;
    for (let face = 0; face < 6; face++) {
      const offset = source[6 * other + face]! - source[6 * box + (face & 6)]!;
      faces[6 * end + face] = offset > MAX_EDGE ? MAX_EDGE : offset < -MAX_EDGE ? -MAX_EDGE : offset;
    }
    order[end] = end++;
  }
  return end;
}

/** The first box from `start` whose rounded corners meet this one's, which at the latest is itself. */
function nextMeeting(packed: Int32Array, box: number, start: number): number {
  const low = packed[2 * box]!;
  const high = packed[2 * box + 1]!;
  let at = 2 * start;
  while (((high - packed[at]!) & (packed[at | 1]! - low) & GUARDS) !== GUARDS) at = (at + 2) | 0;
  return at >> 1;
}

/**
 * Takes from the volume of the box at `place` in a list what the boxes after it cover. The list is the top one, and
 * ends at `end`. Gives what is left of the budget.
 */
function reduceToVisible(boxes: Stack, place: number, end: number, budget: number): number {
  const { faces, volumes, order } = boxes;
  const outer = order[place]!;
  const x0 = faces[6 * outer]!,
    x1 = faces[6 * outer + 1]!,
    y0 = faces[6 * outer + 2]!,
    y1 = faces[6 * outer + 3]!,
    z0 = faces[6 * outer + 4]!,
    z1 = faces[6 * outer + 5]!;
  let visible = volumes[outer]!;
  let left = budget - (end - place);
  let next = end;
  for (let other = place + 1; other < end; other++) {
    const at = 6 * order[other]!;
    const a0 = larger(faces[at]!, x0),
      a1 = smaller(faces[at + 1]!, x1);
    const b0 = larger(faces[at + 2]!, y0),
      b1 = smaller(faces[at + 3]!, y1);
    const c0 = larger(faces[at + 4]!, z0),
      c1 = smaller(faces[at + 5]!, z1);
    if (((a0 - a1) & (b0 - b1) & (c0 - c1)) >= 0) continue;
    // The half keeps the engine from guessing that the product is a small integer, and starting over when it is not.
    const volume = 0.5 * (a1 - a0) * (b1 - b0) * (c1 - c0) * 2;
    if (volume === visible) {
      volumes[outer] = 0;
      return left;
    }
    const to = 6 * next;
    faces[to] = a0;
    faces[to + 1] = a1;
    faces[to + 2] = b0;
    faces[to + 3] = b1;
    faces[to + 4] = c0;
    faces[to + 5] = c1;
    volumes[next] = volume;
    let hole = next;
    for (; hole > end && volumes[order[hole - 1]!]! > volume; hole--) order[hole] = order[hole - 1]!;
    order[hole] = next++;
  }
  for (let inner = end; inner < next && left >= 0; inner++) {
    if (inner + 1 < next) left = reduceToVisible(boxes, inner, next, left);
    visible -= volumes[order[inner]!]!;
  }
  volumes[outer] = visible;
  return left;
}

// By arithmetic, since the processor could not predict a comparison.
function larger(a: number, b: number): number {
  return (a - ((a - b) & ((a - b) >> 31))) | 0;
}

function smaller(a: number, b: number): number {
  return (b + ((a - b) & ((a - b) >> 31))) | 0;
}
