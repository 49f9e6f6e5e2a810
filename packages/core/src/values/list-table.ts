import { mix, withRoom } from "../basics/buffers.ts";

/** Each stored list opens with its hash, its number and its length. */
const HASH = 0;
const NUMBER = 1;
const LENGTH = 2;
const ITEMS = 3;

/** Numbers lists of 32-bit integers from 0, so that equal lists share a number. */
export class ListTable {
  private size = 0;
  /** The lists, end to end. The first place is unused, so that 0 can mark an empty slot. */
  private lists: Int32Array = new Int32Array(16);
  private end = 1;
  /** Open addressing: where a list starts. */
  private slots = new Int32Array(16);

  /** The number of the list `source[from .. to]`. An unknown one is added, or else gives -1. */
  numberOf(source: readonly number[], from: number, to: number, isAdding: boolean): number {
    const { lists, slots } = this;
    const length = to - from;
    let hash = length;
    for (let at = from; at < to; at++) hash = mix(hash, source[at]!);
    let slot = hash & (slots.length - 1);
    for (let start = slots[slot]!; start !== 0; start = slots[(slot = (slot + 1) & (slots.length - 1))]!) {
      if (lists[start + HASH] !== hash || lists[start + LENGTH] !== length) continue;
      let same = 0;
      while (same < length && lists[start + ITEMS + same] === source[from + same]) same++;
      if (same === length) return lists[start + NUMBER]!;
    }
    if (!isAdding) return -1;
    const start = this.end;
    const larger = (this.lists = withRoom(lists, start + ITEMS + length));
    larger[start + HASH] = hash;
    larger[start + NUMBER] = this.size;
    larger[start + LENGTH] = length;
    for (let index = 0; index < length; index++) larger[start + ITEMS + index] = source[from + index]!;
    this.end = start + ITEMS + length;
    slots[slot] = start;
    if (2 * ++this.size > slots.length) this.rehash();
    return this.size - 1;
  }

  private rehash(): void {
    const { lists } = this;
    const slots = (this.slots = new Int32Array(4 * this.slots.length));
    for (let start = 1; start < this.end; start += ITEMS + lists[start + LENGTH]!) {
      let slot = lists[start + HASH]! & (slots.length - 1);
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = start;
    }
  }
}
