// Life in few dimensions: one plane of bits for each class of the extra axes. A block's count is a sum along one axis
// at a time, so each extra axis costs one addition for each plane, not a factor of three. Between those sums a plane is
// named by two classes: that of the axes summed so far, and that of the others.
import { classCount, classWeights, insertionTables } from "./classes.ts";
import type { Counter } from "./counter.ts";
import { type Layout, type Seed, countCells, drawSeed, layoutAround } from "./plane.ts";

export interface Growth {
  readonly seed: Seed;
  readonly counter: Counter;
  /** The number of dimensions past the seed's two. */
  readonly extra: number;
  readonly cycles: number;
  readonly progress: ((done: number, total: number) => void) | undefined;
}

/** The words in an array of cells and in one of counts, if the pattern grows as fast as it can. */
function capacity({ seed, counter, extra, cycles }: Growth): { cells: number; counts: number } {
  const { stride, height } = layoutAround(seed.width, seed.height, cycles + 1);
  let planes = 1;
  for (let summed = 0; summed <= extra; summed++) {
    planes = Math.max(planes, classCount(summed, cycles + 1) * classCount(extra - summed, cycles));
  }
  const cells = classCount(extra, cycles + 1) * stride * height;
  return { cells, counts: (planes + 1) * stride * height * counter.digits };
}

/** The most memory that `growPlanes` can need. */
export function planeBytes(growth: Growth): number {
  const { cells, counts } = capacity(growth);
  return 8 * (cells + counts);
}

export function growPlanes(growth: Growth): bigint {
  const planes = new Planes(growth);
  for (let cycle = 0; cycle < growth.cycles && planes.classes > 0; cycle++) {
    growth.progress?.(cycle, growth.cycles);
    planes.step();
  }
  return planes.population();
}

class Planes {
  /** How many planes there are. Later classes are empty. */
  classes = 1;
  private layout: Layout;
  private readonly growth: Growth;
  private readonly insertions: number[][];
  private readonly cells: Int32Array;
  private readonly next: Int32Array;
  /** Each starts with a plane of zeros, which stands in for every class out of reach. */
  private counts: Int32Array;
  private spare: Int32Array;

  constructor(growth: Growth) {
    const { seed, extra, cycles } = growth;
    const { cells, counts } = capacity(growth);
    const memory = new Int32Array(2 * (cells + counts));
    this.cells = memory.subarray(0, cells);
    this.next = memory.subarray(cells, 2 * cells);
    this.counts = memory.subarray(2 * cells, 2 * cells + counts);
    this.spare = memory.subarray(2 * cells + counts);
    this.growth = growth;
    this.insertions = insertionTables(extra, cycles);
    this.layout = layoutAround(seed.width, seed.height, 1);
    drawSeed(seed, 1, this.layout, this.cells);
  }

  step(): void {
    const { counter, extra } = this.growth;
    const words = this.layout.stride * this.layout.height;
    const plane = words * counter.digits;
    let values = 1;
    while (classCount(extra, values) < this.classes) values++;
    const grown = classCount(extra, values + 1);

    this.cells.fill(0, this.classes * words, grown * words);
    counter.countBlocks(
      this.cells,
      classCount(extra, values) * words,
      this.layout.stride,
      this.spare,
      this.counts,
      plane,
    );
    this.counts.fill(0, 0, plane);
    this.spare.fill(0, 0, plane);
    for (let summed = 0; summed < extra; summed++) this.sumAlongAxis(summed, values, words);
    counter.applyRule(this.cells, this.counts, plane, this.next, grown * words);
    this.crop(grown);
  }

  population(): bigint {
    const words = this.layout.stride * this.layout.height;
    const weights = classWeights(this.growth.extra, this.classes);
    return weights.reduce(
      (sum, weight, i) => sum + BigInt(weight) * BigInt(countCells(this.cells, i * words, words)),
      0n,
    );
  }

  /** Moves one coordinate, the largest, to the class of the summed axes. Old coordinates are below `values`. */
  private sumAlongAxis(summed: number, values: number, words: number): void {
    const { counts, spare } = this;
    const { counter, extra, cycles } = this.growth;
    const plane = words * counter.digits;
    const insertion = this.insertions[extra - summed - 1]!;
    const restBefore = classCount(extra - summed, values);
    const restAfter = classCount(extra - summed - 1, values);
    let to = plane;
    for (let value = 0; value <= values; value++) {
      const below = Math.abs(value - 1);
      for (let done = 0, end = classCount(summed, value + 1); done < end; done++) {
        const first = 1 + done * restBefore;
        for (let rest = 0; rest < restAfter; rest++, to += plane) {
          const row = rest * cycles;
          const a = below < values ? (first + insertion[row + below]!) * plane : 0;
          const b = value < values ? (first + insertion[row + value]!) * plane : 0;
          const c = value + 1 < values ? (first + insertion[row + value + 1]!) * plane : 0;
          counter.add(counts, a, b, c, spare, to, words);
        }
      }
    }
    this.counts = spare;
    this.spare = counts;
  }

  /** Copies the new planes back, framed by the bounds of their live cells and a fresh rim. */
  private crop(classes: number): void {
    const { cells, next, spare: shadow } = this;
    const { stride, height } = this.layout;
    const words = stride * height;
    shadow.fill(0, 0, words);
    this.classes = 0;
    for (let plane = 0, at = 0; plane < classes; plane++) {
      let any = 0;
      for (let i = 0; i < words; i++, at++) {
        any |= next[at]!;
        shadow[i]! |= next[at]!;
      }
      if (any !== 0) this.classes = plane + 1;
    }
    if (this.classes === 0) return;

    const { left, right, top, bottom } = liveBounds(shadow, this.layout);
    const layout = (this.layout = layoutAround(right - left + 1, bottom - top + 1, 1));
    const [skipped, shift] = [(left - 1) >> 5, (left - 1) & 31];
    cells.fill(0, 0, this.classes * layout.stride * layout.height);
    for (let column = 0; column < layout.stride; column++) {
      const source = column + skipped;
      const hasLow = source >= 0 && source < stride;
      const hasHigh = shift > 0 && source + 1 < stride;
      for (let plane = 0; plane < this.classes; plane++) {
        let from = plane * words + top * stride + source;
        let to = (plane * layout.height + 1) * layout.stride + column;
        for (let y = top; y <= bottom; y++, from += stride, to += layout.stride) {
          cells[to] = (hasLow ? next[from]! >>> shift : 0) | (hasHigh ? next[from + 1]! << (32 - shift) : 0);
        }
      }
    }
  }
}

function liveBounds(
  cells: Int32Array,
  { stride, height }: Layout,
): Record<"left" | "right" | "top" | "bottom", number> {
  const bounds = { left: 32 * stride, right: 0, top: height, bottom: 0 };
  for (let y = 0; y < height; y++) {
    for (let column = 0; column < stride; column++) {
      const word = cells[y * stride + column]!;
      if (word === 0) continue;
      bounds.left = Math.min(bounds.left, 32 * column + 31 - Math.clz32(word & -word));
      bounds.right = Math.max(bounds.right, 32 * column + 31 - Math.clz32(word));
      bounds.top = Math.min(bounds.top, y);
      bounds.bottom = y;
    }
  }
  return bounds;
}
