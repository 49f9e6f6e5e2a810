// Most puzzles have small whole costs, so nearly every waiting state lies within a short way of the cheapest. Those
// go in a ring of buckets, one for each priority, which takes no comparisons. Any other goes in a heap.
import { Heap } from "./heap.ts";

const RING = 128;

/** A priority queue of state numbers, lowest priority first. */
export class Queue {
  private readonly heap = new Heap();
  private readonly buckets: (number[] | undefined)[] = Array.from<undefined>({ length: RING });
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
    if ((priority | 0) !== priority || priority < this.base || priority >= this.base + RING)
      this.heap.push(id, priority);
    else {
      (this.buckets[priority & (RING - 1)] ??= []).push(id);
      this.inRing++;
    }
  }

  pop(): number {
    if (this.isRingNext()) {
      this.inRing--;
      return this.buckets[this.base & (RING - 1)]!.pop()!;
    }
    if (this.inRing === 0) this.base = Math.min(this.heap.lowest, 2 ** 30) | 0;
    return this.heap.pop();
  }

  private isRingNext(): boolean {
    if (this.inRing === 0) return false;
    while (!this.buckets[this.base & (RING - 1)]?.length) this.base++;
    return this.heap.size === 0 || this.base <= this.heap.lowest;
  }
}

/** Stands in for a `Queue` where every step costs the same: first come, first served. */
export class Line {
  private readonly ids: number[] = [];
  private head = 0;

  get isEmpty(): boolean {
    return this.head === this.ids.length;
  }

  push(id: number): void {
    this.ids.push(id);
  }

  pop(): number {
    return this.ids[this.head++]!;
  }
}
