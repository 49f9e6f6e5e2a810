export type { Graph } from "./graph.ts";
export { connectedComponents, largestClique } from "./groups.ts";
export { longestPath } from "./longest-path.ts";
export { countPaths, topologicalOrder } from "./order.ts";
export { type Priority, PriorityQueue } from "./priority-queue.ts";
export { UnionFind } from "./union-find.ts";
