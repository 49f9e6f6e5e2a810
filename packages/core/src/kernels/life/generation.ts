// Many classes share one plane of cells, so each plane is stored once, and its neighbour counts are worked out once.
// A cell's total is then a sum of those counts, each times the number of ways to reach that plane.
import { mix, withRoom } from "../../basics/buffers.ts";
import type { Counter } from "./counter.ts";
import { Diagram, EMPTY } from "./diagram.ts";
import { Interner } from "./interner.ts";
import { type Layout, countCells } from "./plane.ts";

/** A diagram with the planes at its leaves, and the sums of those planes that the next generation asks for. */
export class Generation {
  readonly diagram: Diagram = new Diagram();
  readonly counter: Counter;
  readonly layout: Layout;
  /** The number of levels in the diagram. */
  readonly bins: number;
  root: number = EMPTY;

  private readonly words: number;
  private readonly planes = new Interner();
  private readonly leaves: number[] = [];
  private readonly planeOf = new Map<number, number>();
  /** Planes of counts: zeros, then the running sum, then the multiples that `multiples` points at. */
  private counts: Int32Array;
  private countsEnd: number;
  private readonly multiples: number[][] = [];
  /** A term that waits for a second one, since the adder takes both at once. */
  private waiting = 0;
  private readonly scratch: Int32Array;
  private readonly result: Int32Array;

  constructor(counter: Counter, layout: Layout, bins: number) {
    this.counter = counter;
    this.layout = layout;
    this.bins = bins;
    this.words = layout.stride * layout.height;
    this.countsEnd = 2 * this.words * counter.digits;
    this.counts = new Int32Array(this.countsEnd);
    this.scratch = new Int32Array((this.words + 2 * layout.stride) * counter.digits);
    this.result = new Int32Array(this.words);
  }

  get bytes(): number {
    return this.planes.bytes + this.counts.byteLength + 48 * this.diagram.size;
  }

  leafOf(cells: Int32Array): number {
    let hash = 1;
    let any = 0;
    for (let i = 0; i < cells.length; i++) {
      hash = mix(hash, cells[i]!);
      any |= cells[i]!;
    }
    if (any === 0) return EMPTY;
    const isSame = (start: number): boolean => cells.every((word, i) => word === this.planes.items[start + i]);
    const plane = this.planes.intern(cells, cells.length, hash, isSame);
    if (plane === this.leaves.length) {
      this.leaves.push(this.diagram.leaf());
      this.planeOf.set(this.leaves[plane]!, plane);
    }
    return this.leaves[plane]!;
  }

  /** Adds a leaf's 3 by 3 block counts to the running sum, so many times. */
  addNeighbours(leaf: number, times: number): void {
    const term = this.multiple(leaf, times);
    if (this.waiting === 0) this.waiting = term;
    else this.flush(term);
  }

  /** What becomes of a leaf's cells under the running sum, which starts again. Valid until the next call. */
  applyRule(leaf: number): Int32Array {
    const sum = this.words * this.counter.digits;
    if (this.waiting !== 0) this.flush(0);
    this.counter.applyRule(this.cellsOf(leaf), this.counts, sum, this.result, this.words);
    this.counts.fill(0, sum, 2 * sum);
    return this.result;
  }

  /** The number of live cells when there are so many extra axes. */
  population(coordinates: number): bigint {
    const { diagram } = this;
    // For each node of a level: the number of ways to get there, by how many coordinates are placed.
    let level = new Map<number, bigint[]>([[this.root, [1n]]]);
    let total = 0n;
    const choices: bigint[][] = [];
    for (let bin = this.bins - 1; bin >= 0; bin--) {
      const below = new Map<number, bigint[]>();
      for (const [start, ways] of level) {
        ways.forEach((count, placed) => {
          const left = coordinates - placed;
          for (let here = 0, node = start; here <= left && node !== EMPTY; here++, node = diagram.more(node)) {
            const child = diagram.close(node);
            if (child === EMPTY || (bin === 0 && here < left)) continue;
            if (bin === 0) total += count * BigInt(countCells(this.cellsOf(child), 0, this.words));
            else {
              if (!below.has(child)) below.set(child, []);
              const sums = below.get(child)!;
              sums[placed + here] =
                (sums[placed + here] ?? 0n) + count * (choices[left] ??= signedChoices(left))[here]!;
            }
          }
        });
      }
      level = below;
    }
    return total;
  }

  private cellsOf(leaf: number): Int32Array {
    if (leaf === EMPTY) return this.counts;
    const start = this.planeOf.get(leaf)! * this.words;
    return this.planes.items.subarray(start, start + this.words);
  }

  private flush(term: number): void {
    const sum = this.words * this.counter.digits;
    this.counter.add(this.counts, sum, this.waiting, term, this.counts, sum, this.words);
    this.waiting = 0;
  }

  /** Where in `counts` a leaf's block counts lie, times a factor. */
  private multiple(leaf: number, times: number): number {
    const known = (this.multiples[leaf] ??= []);
    if (known[times] !== undefined) return known[times];
    const { counter, words } = this;
    const half = times === 1 ? 0 : this.multiple(leaf, times >> 1);
    const odd = times > 1 && times & 1 ? this.multiple(leaf, 1) : 0;
    const at = this.countsEnd;
    this.countsEnd += words * counter.digits;
    this.counts = withRoom(this.counts, this.countsEnd);
    if (times === 1) counter.countBlocks(this.cellsOf(leaf), words, this.layout.stride, this.scratch, this.counts, at);
    else counter.add(this.counts, half, half, odd, this.counts, at, words);
    return (known[times] = at);
  }
}

/** For each number of coordinates out of `total`: the ways to choose them and give each a sign. */
function signedChoices(total: number): bigint[] {
  const row = [1n];
  for (let chosen = 1; chosen <= total; chosen++)
    row.push((row.at(-1)! * BigInt(2 * (total - chosen + 1))) / BigInt(chosen));
  return row;
}
