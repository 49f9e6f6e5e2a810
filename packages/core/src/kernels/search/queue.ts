// Most puzzles have small whole costs, so nearly every waiting state lies within a short way of the cheapest. Those
// go in a ring of buckets, one for each priority, which takes no comparisons. Any other goes in a heap.
import { withRoom } from "../../basics/buffers.ts";
import { Heap } from "./heap.ts";

const RING = 128;

/** A priority queue of state numbers, lowest priority first. */
export class Queue {
  private readonly heap = new Heap();
  /** Each bucket is a stack, linked through `entries`. This is where its top is, or 0 if it is empty. */
  private readonly tops = new Int32Array(RING);
  /** An entry is a state's number, and the place of the entry under it. */
  private entries: Int32Array = new Int32Array(16);
  private entriesEnd = 2;
  /** The top of a stack of entries that can be used again. */
  private spare = 0;
  /** No bucket below this priority has anything in it. */
  private base = 0;
  private inRing = 0;

  get isEmpty(): boolean {
    return this.inRing === 0 && this.heap.size === 0;
  }

  /** The priority of what `pop` gives next. */
  get lowest(): number {
    return this.isRingNext() ? this.base : this.heap.lowest;
  }

  push(id: number, priority: number): void {
    const whole = priority | 0;
    if (whole !== priority || (whole - this.base) >>> 0 >= RING) return this.heap.push(id, priority);
    const entry = this.spare || this.newEntry();
    const { entries, tops } = this;
    this.spare = entries[entry + 1]!;
    entries[entry] = id;
    entries[entry + 1] = tops[whole & (RING - 1)]!;
    tops[whole & (RING - 1)] = entry;
    this.inRing++;
  }

  pop(): number {
    if (!this.isRingNext()) return this.popHeap();
    const { entries, tops } = this;
    const entry = tops[this.base & (RING - 1)]!;
    tops[this.base & (RING - 1)] = entries[entry + 1]!;
    entries[entry + 1] = this.spare;
    this.spare = entry;
    this.inRing--;
    return entries[entry]!;
  }

  private popHeap(): number {
    if (this.inRing === 0) this.base = Math.min(this.heap.lowest, 2 ** 30) | 0;
    return this.heap.pop();
  }

  private newEntry(): number {
    this.entries = withRoom(this.entries, (this.entriesEnd += 2));
    return this.entriesEnd - 2;
  }

  private isRingNext(): boolean {
    if (this.inRing === 0) return false;
    while (this.tops[this.base & (RING - 1)] === 0) this.base++;
    return this.heap.size === 0 || this.base <= this.heap.lowest;
  }
}
