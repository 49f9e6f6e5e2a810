import fc from "fast-check";
import { expect, test } from "vitest";
import {
  PriorityQueue,
  UnionFind,
  connectedComponents,
  countPaths,
  largestClique,
  topologicalOrder,
} from "../index.ts";

const nodes = [0, 1, 2, 3, 4, 5, 6, 7];
const node = fc.constantFrom(...nodes);
const anyEdges = fc.array(fc.tuple(node, node), { maxLength: 30, size: "max" });
const acyclic = fc
  .tuple(anyEdges, fc.shuffledSubarray(nodes, { minLength: 8 }))
  .map(([edges, names]) => edges.filter(([a, b]) => a < b).map((ends) => ends.map((end) => names[end])));
const nextIn = (edges) => (at) => edges.filter(([from]) => from === at).map(([, to]) => to);
const touch = (edges, a, b) => edges.some(([from, to]) => (from === a && to === b) || (from === b && to === a));

test("components and union-find agree with flooding", () => {
  fc.assert(
    fc.property(anyEdges, fc.nat(9), (all, length) => {
      const edges = all.slice(0, length);
      const groupOf = (start) => {
        const group = new Set([start]);
        for (const at of group) for (const other of nodes) if (touch(edges, at, other)) group.add(other);
        return nodes.filter((one) => group.has(one));
      };
      const groups = nodes.map(groupOf).filter(([first], index) => first === index);
      expect(connectedComponents({ nodes, next: nextIn(edges) })).toEqual(groups);
      const points = new UnionFind(nodes.map((x) => [x, 0]));
      const joins = edges.filter(([a, b]) => points.union([a, 0], [b, 0]));
      expect([points.size, joins.length]).toEqual([groups.length, 8 - groups.length]);
      expect(nodes.filter((x) => points.connected([0, 0], [x, 0]))).toEqual(groups[0]);
    }),
  );
});

test("the largest clique agrees with trying every subset", () => {
  fc.assert(
    fc.property(anyEdges, (edges) => {
      const isClique = (group) => group.every((a) => group.every((b) => a === b || touch(edges, a, b)));
      const subsets = Array.from({ length: 256 }, (_, bits) => nodes.filter((one) => (bits >> one) & 1));
      const found = largestClique({ nodes, next: nextIn(edges) });
      expect([isClique(found), new Set(found).size]).toEqual([
        true,
        Math.max(...subsets.filter(isClique).map(({ length }) => length)),
      ]);
    }),
    { numRuns: 300 },
  );
});

test("the order takes the first node that is free, and paths are counted as by walking them", () => {
  fc.assert(
    fc.property(acyclic, node, fc.subarray(nodes), (edges, start, goals) => {
      const next = nextIn(edges);
      const order = [];
      const isFree = (one) => !order.includes(one) && edges.every(([from, to]) => to !== one || order.includes(from));
      while (order.length < 8) order.push(nodes.find(isFree));
      expect(topologicalOrder({ nodes, next })).toEqual(order);
      const walks = (at) => (goals.includes(at) ? 1n : next(at).reduce((total, to) => total + walks(to), 0n));
      expect(countPaths({ starts: [start], next, goal: (at) => goals.includes(at) })).toBe(walks(start));
    }),
  );
});

test("a cycle is named where it matters, and passed over where it does not", () => {
  const next = nextIn([
    ["a", "b"],
    ["b", "c"],
    ["c", "b"],
    ["c", "d"],
    ["a", "e"],
  ]);
  expect(() => topologicalOrder({ nodes: ["d", "a"], next })).toThrow(/cycle through "[bc]"/);
  expect(() => countPaths({ starts: ["a"], next, goal: (at) => at === "d" })).toThrow(/cycle/);
  expect(countPaths({ starts: ["a"], next, goal: (at) => at === "e" })).toBe(1n);
});

test("nothing recurses along a chain of 200,000", () => {
  const end = 200_000;
  const chain = { nodes: [0], next: (n) => (n < end ? [n + 1] : []) };
  expect([topologicalOrder(chain).at(-1), connectedComponents(chain).length, largestClique(chain).length]).toEqual([
    end,
    1,
    2,
  ]);
  expect(countPaths({ starts: [0], next: chain.next, goal: (n) => n === end })).toBe(1n);
});

test("a priority queue agrees with a stable sort, as items come and go", () => {
  fc.assert(
    fc.property(
      fc.array(fc.option(fc.tuple(node, node)), { maxLength: 60, size: "max" }),
      fc.boolean(),
      (moves, byBoth) => {
        const queue = new PriorityQueue((item) => (byBoth ? item : item[0]));
        const plain = [];
        for (const item of moves) {
          if (item) queue.push(item);
          else expect(queue.pop()).toBe(plain.shift());
          if (item) plain.push(item);
          plain.sort((a, b) => a[0] - b[0] || (byBoth ? a[1] - b[1] : 0));
          expect([queue.peek(), queue.size]).toEqual([plain[0], plain.length]);
        }
        expect([...queue]).toEqual(plain);
      },
    ),
  );
});
