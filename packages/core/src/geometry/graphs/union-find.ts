import { listOf, unbound } from "../../basics/misuse.ts";
import { isSameValue } from "../../values/value.ts";
import { type Key, States } from "../search/states.ts";

/**
 * Items in groups that can be joined. Items compare by value, and one that is new starts in a group of its own.
 * @example
 * const teams = new UnionFind([1, 2, 3]);
 * teams.union(1, 3); // true
 * teams.groups(); // [[1, 3], [2]]
 */
export class UnionFind<Item extends Key> {
  private readonly items = new States<Item>(undefined);
  /** An item's parent, or for the first of a group, minus the group's size. */
  private readonly links: number[] = [];
  private joins = 0;

  constructor(items: Iterable<Item> = []) {
    for (const item of listOf(items, "item")) this.numberOf(item);
  }

  /** The number of groups. */
  get size(): number {
    return this.links.length - this.joins;
  }

  /** Joins the groups of two items, and tells whether they were apart. */
  union(a: Readonly<Item>, b: Readonly<Item>): boolean {
    const { links } = this ?? unbound("union");
    const [first, second] = [this.rootOf(this.numberOf(a)), this.rootOf(this.numberOf(b))];
    if (first === second) return false;
    const [larger, smaller] = links[first]! <= links[second]! ? [first, second] : [second, first];
    links[larger]! += links[smaller]!;
    links[smaller] = larger;
    this.joins++;
    return true;
  }

  /** Whether two items are in one group. */
  connected(a: Readonly<Item>, b: Readonly<Item>): boolean {
    const { items } = this ?? unbound("connected");
    const [first, second] = [items.find(a as Item), items.find(b as Item)];
    return first === -1 || second === -1 ? isSameValue(a, b) : this.rootOf(first) === this.rootOf(second);
  }

  /** The groups, in the order of their first items. */
  groups(): Item[][] {
    const groups = new Map<number, Item[]>();
    for (let id = 0; id < this.links.length; id++) {
      const [root, item] = [this.rootOf(id), this.items.at(id)];
      if (!groups.get(root)?.push(item)) groups.set(root, [item]);
    }
    return [...groups.values()];
  }

  private numberOf(item: Readonly<Item>): number {
    const id = this.items.insert(item as Item);
    this.links[id] ??= -1;
    return id;
  }

  private rootOf(start: number): number {
    const { links } = this;
    let id = start;
    for (; links[id]! >= 0; id = links[id]!) {
      const grandparent = links[links[id]!]!;
      if (grandparent >= 0) links[id] = grandparent;
    }
    return id;
  }
}
