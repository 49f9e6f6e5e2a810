// A generation in many dimensions, as a shared decision diagram. A class of planes is a histogram: how many extra
// coordinates have each absolute value. The diagram reads it from the highest bin down to bin 0. From a node, `more`
// is one more coordinate in this bin and `close` moves on to the next bin, or after bin 0 to a plane of cells:
//
//     bin 1    o -more-> o -more-> o (loops: "this many or more")
//              | close   |         |
//     bin 0    o -more-> o         EMPTY
//              |         |
//            plane     plane
//
// Equal nodes are stored once, so one diagram holds every number of dimensions.
import { mix, withRoom } from "../../basics/buffers.ts";

/** The node beneath which all planes are empty. */
export const EMPTY = 0;
/** As a node's `more`: further coordinates in this bin change nothing. */
export const SAME = -1;

const FIELDS = 5;
const [CLOSE, MORE, BUMPED_1, CHAIN] = [0, 1, 2, 4];

export class Diagram {
  size = 1;
  private nodes: Int32Array = new Int32Array(256 * FIELDS);
  private buckets = new Int32Array(256);

  close(node: number): number {
    return this.nodes[node * FIELDS + CLOSE]!;
  }

  more(node: number): number {
    return this.nodes[node * FIELDS + MORE]!;
  }

  /** A new node that stands for a plane. */
  leaf(): number {
    this.nodes = withRoom(this.nodes, (this.size + 1) * FIELDS);
    this.nodes[this.size * FIELDS + CLOSE] = -1;
    return this.size++;
  }

  node(close: number, more: number): number {
    if (more !== SAME && this.more(more) === more && this.close(more) === close) return more;
    if (more === SAME && close === EMPTY) return EMPTY;
    const bucket = mix(mix(1, close), more) & (this.buckets.length - 1);
    for (let node = this.buckets[bucket]!; node !== 0; node = this.nodes[node * FIELDS + CHAIN]!) {
      if (this.close(node) === close && this.more(node) === (more === SAME ? node : more)) {
        if ((more === SAME) === (this.more(node) === node)) return node;
      }
    }
    const node = this.leaf();
    this.nodes.set([close, more === SAME ? node : more, -1, -1, this.buckets[bucket]!], node * FIELDS);
    this.buckets[bucket] = node;
    if (this.size > this.buckets.length) this.rehash();
    return node;
  }

  /** The node as it reads after one more coordinate in the bin that lies `depth` (0, 1 or 2) below its own. */
  bump(node: number, depth: number): number {
    const more = this.more(node);
    if (depth === 0 || node === EMPTY) return more;
    const memo = node * FIELDS + BUMPED_1 + depth - 1;
    if (this.nodes[memo] !== -1) return this.nodes[memo]!;
    const bumped = this.node(this.bump(this.close(node), depth - 1), more === node ? SAME : this.bump(more, depth));
    this.nodes[memo] = bumped;
    return bumped;
  }

  private rehash(): void {
    this.buckets = new Int32Array(4 * this.buckets.length);
    for (let node = 1; node < this.size; node++) {
      if (this.close(node) === -1) continue;
      const more = this.more(node) === node ? SAME : this.more(node);
      const bucket = mix(mix(1, this.close(node)), more) & (this.buckets.length - 1);
      this.nodes[node * FIELDS + CHAIN] = this.buckets[bucket]!;
      this.buckets[bucket] = node;
    }
  }
}
