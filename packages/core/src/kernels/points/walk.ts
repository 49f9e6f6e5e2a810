import { BaseIterator } from "../../basics/iterator.ts";
import type { Numbering, PointTable } from "./point-table.ts";

/** What a `Walk` gives for each point. */
export const POINTS = 0;
export const VALUES = 1;
export const ENTRIES = 2;

/** Goes through a table in order. As with a `Set`, points may come and go meanwhile. */
export class Walk<Item> extends BaseIterator<Item> {
  private readonly table: PointTable<unknown>;
  private readonly gives: number;
  private numbering: Numbering;
  private id: number;

  constructor(table: PointTable<unknown>, gives: number) {
    super();
    this.table = table;
    this.gives = gives;
    this.id = table.size > 0 ? table.first : 0;
    this.numbering = table.numbering ??= {};
  }

  next(): IteratorResult<Item, undefined> {
    const { table, gives } = this;
    if (table.removed > 0 || this.numbering !== table.numbering) this.catchUp();
    const { id } = this;
    const done = id >= table.length;
    this.id = done ? ENDED : id + 1;
    let value: unknown;
    if (!done)
      value =
        gives === VALUES ? table.values[id] : gives === POINTS ? table.point(id) : [table.point(id), table.values[id]];
    // One result object, made in one place, is one that V8 can leave out.
    return { done, value } as IteratorResult<Item, undefined>;
  }

  private catchUp(): void {
    const { table } = this;
    for (; this.numbering.compacted; this.numbering = this.numbering.compacted.next) {
      this.id -= this.numbering.compacted.isRemoved.subarray(0, this.id).reduce((count, flag) => count + flag, 0);
    }
    while (table.removed > 0 && table.isRemoved![this.id]) this.id++;
  }
}

const ENDED = 2 ** 30 - 1;
