// Equal lists are stored once, end to end in one array, so comparing two lists is comparing their numbers.
import { withRoom } from "../../basics/buffers.ts";

/** Numbers lists of integers, so that equal lists get the same number. The caller hashes and compares. */
export class Interner {
  size = 0;
  /** List `n` is `items` from `starts[n]` up to `starts[n + 1]`. */
  items: Int32Array = new Int32Array(1024);
  starts: Int32Array = new Int32Array(257);
  private hashes: Int32Array = new Int32Array(256);
  /** Open addressing: a list's number plus one. */
  private slots = new Int32Array(512);

  /** The number of the list `source[0 .. length]`, which is stored if `isSame` holds for no list with its hash. */
  intern(source: Int32Array, length: number, hash: number, isSame: (start: number) => boolean): number {
    const { slots, starts, hashes } = this;
    let slot = hash & (slots.length - 1);
    for (; slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
      const list = slots[slot]! - 1;
      if (hashes[list] === hash && starts[list + 1]! - starts[list]! === length && isSame(starts[list]!)) return list;
    }
    const list = this.size++;
    const start = starts[list]!;
    const items = (this.items = withRoom(this.items, start + length));
    for (let i = 0; i < length; i++) items[start + i] = source[i]!;
    (this.starts = withRoom(starts, list + 2))[list + 1] = start + length;
    (this.hashes = withRoom(hashes, list + 1))[list] = hash;
    slots[slot] = list + 1;
    if (2 * this.size > slots.length) this.rehash();
    return list;
  }

  get bytes(): number {
    return this.items.byteLength + this.starts.byteLength + this.hashes.byteLength + this.slots.byteLength;
  }

  private rehash(): void {
    const slots = (this.slots = new Int32Array(4 * this.slots.length));
    for (let list = 0; list < this.size; list++) {
      let slot = this.hashes[list]! & (slots.length - 1);
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = list + 1;
    }
  }
}
