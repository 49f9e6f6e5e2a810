// A binary heap of plain numbers: nothing is allocated for an entry, and no comparator is called.
import { withRoom } from "../../basics/buffers.ts";

/** A priority queue of state numbers, lowest priority first, as a binary heap in typed arrays. */
export class Heap {
  size = 0;
  private priorities: Float64Array = new Float64Array(8);
  private ids: Int32Array = new Int32Array(8);

  /** The priority of what `pop` gives next. */
  get lowest(): number {
    return this.priorities[0]!;
  }

  push(id: number, priority: number): void {
    if (this.size === this.ids.length) {
      this.priorities = withRoom(this.priorities, this.size + 1);
      this.ids = withRoom(this.ids, this.size + 1);
    }
    this.siftUp(this.size++, id, priority);
  }

  pop(): number {
    const { priorities, ids } = this;
    const top = ids[0]!;
    const size = --this.size;
    // The last entry belongs near the bottom, so the hole goes all the way down first, at one comparison a level.
    let hole = 0;
    for (let child = 1; child < size; child = 2 * hole + 1) {
      child += +(priorities[child + 1]! < priorities[child]!) & +(child + 1 < size);
      priorities[hole] = priorities[child]!;
      ids[hole] = ids[child]!;
      hole = child;
    }
    this.siftUp(hole, ids[size]!, priorities[size]!);
    return top;
  }

  /** Of equal priorities the newest goes first, which takes A* straight across open ground. */
  private siftUp(start: number, id: number, priority: number): void {
    const { priorities, ids } = this;
    let hole = start;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (priorities[parent]! < priority) break;
      priorities[hole] = priorities[parent]!;
      ids[hole] = ids[parent]!;
      hole = parent;
    }
    priorities[hole] = priority;
    ids[hole] = id;
  }
}
