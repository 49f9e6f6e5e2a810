// Life in many dimensions, from one diagram to the next. A neighbour of a class moves each coordinate up a bin, down a
// bin or not at all. So while the new diagram reads a histogram, it tracks a *mix*: the nodes of the old diagram that
// those moves lead to, each with the number of ways to get there. That number only matters up to the rule's cap, so
// more coordinates in a bin soon stop changing the mix, and that fixed point is the "or more" edge.
import { LimitError } from "../../errors.ts";
import { mix, withRoom } from "../../basics/buffers.ts";
import { type Diagram, EMPTY, SAME } from "./diagram.ts";
import { Generation } from "./generation.ts";
import { Interner } from "./interner.ts";
import type { Growth } from "./life-planes.ts";
import { drawSeed, layoutAround } from "./plane.ts";

/** In a mix's weights, marks the node of the class itself, where no coordinate has moved. */
const OWN = 1 << 30;
/** As a budget: any number of coordinates. */
const UNLIMITED = 1 << 30;

export function growDiagram(growth: Growth, maxBytes: number): bigint {
  const { seed, counter, extra, cycles } = growth;
  const layout = layoutAround(seed.width, seed.height, cycles + 1);
  const cells = new Int32Array(layout.stride * layout.height);
  drawSeed(seed, cycles + 1, layout, cells);

  let generation = new Generation(counter, layout, 1);
  generation.root = generation.diagram.node(generation.leafOf(cells), SAME);
  for (let cycle = 0; cycle < cycles && generation.root !== EMPTY; cycle++) {
    growth.progress?.(cycle, cycles);
    generation = new Step(generation, maxBytes).run(extra);
  }
  return generation.population(extra);
}

class Step {
  private readonly old: Generation;
  private readonly from: Diagram;
  private readonly next: Generation;
  private readonly maxBytes: number;
  /** Each mix is node, weight, node, weight and so on, in any order. */
  private readonly mixes = new Interner();
  /** For each mix: its node in the new diagram, and the number of coordinates below which that node is right. */
  private built: Int32Array = new Int32Array(512);
  /** The mix being put together: the weight of each old node, and a list of those that have one. */
  private weights: Int32Array = new Int32Array(256);
  private draft: Int32Array = new Int32Array(256);
  private length = 0;

  constructor(old: Generation, maxBytes: number) {
    this.old = old;
    this.from = old.diagram;
    this.next = new Generation(old.counter, old.layout, old.bins + 1);
    this.maxBytes = maxBytes;
  }

  run(coordinates: number): Generation {
    // A mix's nodes belong to the bin above the one being read, and the old diagram has nothing in its two new bins.
    const { from, old, next } = this;
    this.put(from.node(from.node(old.root, EMPTY), EMPTY), 1 | OWN);
    const first = this.finish();
    this.build(first, old.bins, coordinates);
    next.root = this.built[2 * first]!;
    return next;
  }

  /** Makes the node for a mix, right for up to `budget` more coordinates in this bin and those below. */
  private build(current: number, bin: number, budget: number): void {
    if (this.built[2 * current + 1]! > budget) return;
    let node: number;
    let reach = UNLIMITED;
    if (bin < 0) node = this.leaf(current);
    else {
      const closed = this.close(current, bin);
      this.build(closed, bin - 1, budget);
      reach = this.built[2 * closed + 1]!;
      const moved = this.move(current, bin);
      let more = SAME;
      if (moved !== current && budget === 0) reach = 1;
      else if (moved !== current) {
        this.build(moved, bin, budget - 1);
        more = this.built[2 * moved]!;
        reach = Math.min(reach, this.built[2 * moved + 1]! + 1);
      }
      node = this.next.diagram.node(this.built[2 * closed]!, more);
    }
    this.built[2 * current] = node;
    this.built[2 * current + 1] = reach;
  }

  /** The mix after one more coordinate in this bin. From bin 0 both ways lead up. */
  private move(current: number, bin: number): number {
    const { from } = this;
    const { items, starts } = this.mixes;
    for (let at = starts[current]!, end = starts[current + 1]!; at < end; at += 2) {
      const node = items[at]!;
      const ways = items[at + 1]! & ~OWN;
      this.put(from.more(node), bin === 0 ? 2 * ways : ways);
      this.put(from.bump(node, 1), items[at + 1]!);
      if (bin > 0) this.put(from.bump(node, 2), ways);
    }
    return this.finish();
  }

  /** The mix when this bin has no more coordinates. After bin 0, its nodes are planes. */
  private close(current: number, bin: number): number {
    const { from } = this;
    const { items, starts } = this.mixes;
    for (let at = starts[current]!, end = starts[current + 1]!; at < end; at += 2) {
      const below = from.close(items[at]!);
      this.put(bin === 0 ? from.close(below) : below, items[at + 1]!);
    }
    return this.finish();
  }

  private leaf(current: number): number {
    const { old } = this;
    const { items, starts } = this.mixes;
    let own = EMPTY;
    for (let at = starts[current]!, end = starts[current + 1]!; at < end; at += 2) {
      if (items[at + 1]! & OWN) own = items[at]!;
      old.addNeighbours(items[at]!, items[at + 1]! & ~OWN);
    }
    return this.next.leafOf(old.applyRule(own));
  }

  private put(node: number, weight: number): void {
    if (node === EMPTY) return;
    if (node >= this.weights.length) this.weights = withRoom(this.weights, node + 1);
    const before = this.weights[node]!;
    if (before === 0) {
      if (this.length === this.draft.length) this.draft = withRoom(this.draft, this.length + 2);
      this.draft[this.length] = node;
      this.length += 2;
    }
    const sum = before + weight;
    this.weights[node] = Math.min(sum & ~OWN, this.old.counter.cap) | (sum & OWN);
  }

  /** Numbers the draft, and starts an empty one. */
  private finish(): number {
    const { draft, weights, length, mixes } = this;
    let hash = 0;
    for (let at = 0; at < length; at += 2) {
      const weight = (draft[at + 1] = weights[draft[at]!]!);
      hash = (hash + mix(mix(1, draft[at]!), weight)) | 0;
    }
    const number = mixes.intern(draft, length, hash, this.matchesDraft);
    for (let at = 0; at < length; at += 2) weights[draft[at]!] = 0;
    this.length = 0;
    this.built = withRoom(this.built, 2 * mixes.size);
    if (2 * mixes.bytes + this.old.bytes + this.next.bytes > this.maxBytes) {
      throw new LimitError(`the pattern outgrew the memory limit of ${this.maxBytes / 2 ** 20} MiB; try fewer cycles`);
    }
    return number;
  }

  private readonly matchesDraft = (start: number): boolean => {
    const { items } = this.mixes;
    for (let at = start; at < start + this.length; at += 2)
      if (this.weights[items[at]!] !== items[at + 1]) return false;
    return true;
  };
}
