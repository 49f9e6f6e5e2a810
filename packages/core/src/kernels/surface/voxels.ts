// A dense solid in space as bits, 32 cells along x to a word, with a rim of air all round. Faces are counted by
// comparing whole words, and outside air spreads a word at a time. Thanks to the rim, the end of a row can touch the
// start of the next, so no loop has to look for an edge.
import { popcount, withRoom } from "../../basics/buffers.ts";

/** Bits win while the box has at most this many words for each cell. */
const WORDS_PER_CELL = 8;
const MAX_WORDS = 2 ** 25;

export class Voxels {
  private readonly solid: Int32Array;
  /** The number of words from a cell to the next along y, and along z. */
  private readonly row: number;
  private readonly layer: number;

  private constructor(solid: Int32Array, row: number, layer: number) {
    this.solid = solid;
    this.row = row;
    this.layer = layer;
  }

  /** Undefined when the cells are too thinly spread. */
  static ifDense(coordinates: Int32Array): Voxels | undefined {
    if (coordinates.length === 0) return undefined;
    const [minX, maxX, minY, maxY, minZ, maxZ] = extremes(coordinates);
    const row = Math.ceil((maxX - minX + 3) / 32);
    const layer = row * (maxY - minY + 3);
    // Beyond the rim lies one more layer at each end, which is read and never filled.
    const words = layer * (maxZ - minZ + 5);
    if (words > Math.min((WORDS_PER_CELL * coordinates.length) / 3 + 256, MAX_WORDS)) return undefined;
    const solid = new Int32Array(words);
    const origin = (Math.imul(1 - minY, row) + Math.imul(2 - minZ, layer)) | 0;
    fill(solid, coordinates, (minX - 1) | 0, origin, row | 0, layer | 0);
    return new Voxels(solid, row | 0, layer | 0);
  }

  surfaceArea(): number {
    return this.facesOf(this.solid);
  }

  exteriorSurfaceArea(): number {
    // Outside air meets nothing but the solid's exterior.
    return this.facesOf(this.outside());
  }

  /** The number of places where a set bit lies next to a clear one. */
  private facesOf(bits: Int32Array): number {
    const { row, layer } = this;
    const end = (bits.length - layer) | 0;
    let faces = 0;
    for (let at = 2 * layer, before = 0 | bits[at - 1]!; at < end; at++) {
      const word = bits[at]!;
      const x = word ^ ((word << 1) | (before >>> 31));
      const y = word ^ bits[at - row]!;
      const z = word ^ bits[at - layer]!;
      // Added bit by bit first, which spares one count of the three.
      faces += popcount(x ^ y ^ z) + 2 * popcount((x & y) | (z & (x ^ y)));
      before = word;
    }
    return faces;
  }

  private outside(): Int32Array {
    const { solid, row, layer } = this;
    const end = (solid.length - 2 * layer) | 0;
    const air = new Int32Array(solid.length).fill(-1, 0, 2 * layer).fill(-1, end);

    // One pass forward reaches most of the air. One back reaches most of the rest, and follows up what is left.
    for (let at = 2 * layer; at < end; at++) air[at] = reached(air, solid, at, row, layer);
    let pending: Int32Array = new Int32Array(16);
    let count = 0;
    for (let sweep = end - 1; sweep >= 2 * layer; sweep--) {
      if ((air[sweep]! | solid[sweep]!) === -1) continue;
      pending[count++] = sweep;
      while (count > 0) {
        const at = pending[--count]!;
        const word = reached(air, solid, at, row, layer);
        const gained = word & ~air[at]!;
        if (gained === 0) continue;
        air[at] = word;
        pending = withRoom(pending, count + 6);
        // Words before the sweep get their turn anyway.
        if (at - 1 >= sweep && gained & 1) pending[count++] = at - 1;
        if (at - row >= sweep && gained & ~(air[at - row]! | solid[at - row]!)) pending[count++] = at - row;
        if (at - layer >= sweep && gained & ~(air[at - layer]! | solid[at - layer]!)) pending[count++] = at - layer;
        if (gained < 0 && ~(air[at + 1]! | solid[at + 1]!) & 1) pending[count++] = at + 1;
        if (gained & ~(air[at + row]! | solid[at + row]!)) pending[count++] = at + row;
        if (gained & ~(air[at + layer]! | solid[at + layer]!)) pending[count++] = at + layer;
      }
    }
    return air;
  }
}

/** A word's air, with whatever flows in from the six words around it. */
function reached(air: Int32Array, solid: Int32Array, at: number, row: number, layer: number): number {
  const own = air[at]!;
  let open = ~solid[at]!;
  const beside = air[at - row]! | air[at + row]! | air[at - layer]! | air[at + layer]!;
  let word = (own | beside | (air[at - 1]! >>> 31) | (air[at + 1]! << 31)) & open;
  if (word === own || word === open) return word;
  // A carry runs up through open cells; downwards, the reach doubles at each turn.
  word |= ((open + word) ^ open) & open;
  word |= (word >>> 1) & open;
  open &= open >>> 1;
  word |= (word >>> 2) & open;
  open &= open >>> 2;
  word |= (word >>> 4) & open;
  open &= open >>> 4;
  word |= (word >>> 8) & open;
  word |= (word >>> 16) & open & (open >>> 8);
  return word;
}

// Here `| 0` keeps values in registers as plain integers, and a length is read once, since V8 would not hoist it.
function extremes(coordinates: Int32Array): [number, number, number, number, number, number] {
  const length = coordinates.length | 0;
  let minX = coordinates[0]! | 0;
  let minY = coordinates[1]! | 0;
  let minZ = coordinates[2]! | 0;
  let maxX = minX;
  let maxY = minY;
  let maxZ = minZ;
  for (let at = 3; at < length; at = (at + 3) | 0) {
    const x = coordinates[at]! | 0;
    const y = coordinates[(at + 1) | 0]! | 0;
    const z = coordinates[(at + 2) | 0]! | 0;
    if (x < minX) minX = x;
    if (x > maxX) maxX = x;
    if (y < minY) minY = y;
    if (y > maxY) maxY = y;
    if (z < minZ) minZ = z;
    if (z > maxZ) maxZ = z;
  }
  return [minX | 0, maxX | 0, minY | 0, maxY | 0, minZ | 0, maxZ | 0];
}

/** `origin` is the word where a cell at y = z = 0 would lie, and `left` is the x of the rim. Both may wrap around. */
function fill(
  solid: Int32Array,
  coordinates: Int32Array,
  left: number,
  origin: number,
  row: number,
  layer: number,
): void {
  const length = coordinates.length | 0;
  for (let at = 0; at < length; at = (at + 3) | 0) {
    const x = (coordinates[at]! - left) | 0;
    const line = (Math.imul(coordinates[(at + 1) | 0]!, row) + Math.imul(coordinates[(at + 2) | 0]!, layer)) | 0;
    solid[(((origin + line) | 0) + (x >> 5)) | 0]! |= 1 << x;
  }
}
