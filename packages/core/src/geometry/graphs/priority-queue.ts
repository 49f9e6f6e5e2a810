import { listOf, unbound } from "../../basics/misuse.ts";
import { checkFunction } from "../../values/arguments.ts";
import { comparePoints } from "../inspect.ts";

/** A number, or several that are compared in turn. */
export type Priority = number | readonly number[];

interface Entry<Item> {
  readonly item: Item;
  readonly priority: Priority;
  readonly turn: number;
}

/**
 * Gives items back lowest priority first, and in the order that they came where priorities tie. A loop over it takes the
 * items out, those that are added meanwhile included.
 * @example [...new PriorityQueue((word) => word.length, ["three", "one", "two"])]; // ["one", "two", "three"]
 */
export class PriorityQueue<Item> implements Iterable<Item> {
  private readonly priorityOf: (item: Item) => Priority;
  private readonly heap: Entry<Item>[] = [];
  private turns = 0;

  constructor(priorityOf: (item: Item) => Priority, items: Iterable<Item> = []) {
    checkFunction(priorityOf, "the first argument, which gives an item's priority,");
    this.priorityOf = priorityOf;
    for (const item of listOf(items, "item")) this.push(item);
  }

  /** The number of items that wait. */
  get size(): number {
    return this.heap.length;
  }

  /** Adds an item. Its priority is worked out now, once. */
  push(item: Item): this {
    const { heap } = this ?? unbound("push");
    const priority = this.priorityOf(item);
    const isNumber = (value: unknown): boolean => typeof value === "number" && !Number.isNaN(value);
    if (!(Array.isArray(priority) ? priority.every(isNumber) : isNumber(priority)))
      throw new RangeError(`a priority is a number or an array of numbers, and this one is ${String(priority)}`);
    const entry = { item, priority: typeof priority === "number" ? priority : [...priority], turn: this.turns++ };
    let hole = heap.length;
    for (; hole > 0 && isBefore(entry, heap[(hole - 1) >> 1]!); hole = (hole - 1) >> 1)
      heap[hole] = heap[(hole - 1) >> 1]!;
    heap[hole] = entry;
    return this;
  }

  /** The item that `pop` would give. */
  peek(): Item | undefined {
    return this.heap[0]?.item;
  }

  /** Takes out the first item, if there is one. */
  pop(): Item | undefined {
    const { heap } = this;
    const [first, last] = [heap[0], heap.pop()];
    if (!last || heap.length === 0) return first?.item;
    let hole = 0;
    for (let child = 1; child < heap.length; hole = child, child = 2 * hole + 1) {
      if (child + 1 < heap.length && isBefore(heap[child + 1]!, heap[child]!)) child++;
      if (isBefore(last, heap[child]!)) break;
      heap[hole] = heap[child]!;
    }
    heap[hole] = last;
    return first!.item;
  }

  *[Symbol.iterator](): IterableIterator<Item> {
    while (this.size > 0) yield this.pop() as Item;
  }
}

function isBefore({ priority: a, turn }: Entry<unknown>, other: Entry<unknown>): boolean {
  const b = other.priority;
  if (typeof a === "number" && typeof b === "number") return a === b ? turn < other.turn : a < b;
  if (typeof a === "number" || typeof b === "number" || a.length !== b.length)
    throw new RangeError("all priorities must have the same length");
  return (comparePoints(a, b) || turn - other.turn) < 0;
}
