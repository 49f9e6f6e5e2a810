// No method is known that is quick on every graph, so this tries every path and gives up on most of them early. At each fork
// it floods the nodes that are still free. A path enters each of those once at most, so their dearest ways in bound what is
// left to gain, and if no goal is among them there is nothing to gain at all.
import { withStep } from "./ways.ts";

/** By a node's number: where its edges lead, what they cost, and whether a path may end there. */
export interface CostedGraph {
  readonly edges: readonly (readonly number[])[];
  readonly costs: readonly (readonly number[])[];
  readonly isEnd: readonly boolean[];
}

export interface Longest {
  /** -Infinity if there is no path. */
  distance: number;
  trail: number[];
}

export function longestByTrying(graph: CostedGraph, starts: readonly number[]): Longest {
  const { edges, costs, isEnd } = graph;
  const outlook = new Outlook(graph);
  const { isTaken } = outlook;
  const best: Longest = { distance: -Infinity, trail: [] };
  // By depth: the node, the distance to it, and how many of its edges have been tried.
  const [trail, distances, tried] = [
    new Int32Array(edges.length),
    new Float64Array(edges.length),
    new Int32Array(edges.length),
  ];
  let depth = -1;
  // The best trail is copied only on the way back from it, since a longer one often follows at once.
  let bestDepth = -1;
  const enter = (node: number, distance: number): void => {
    trail[++depth] = node;
    distances[depth] = distance;
    isTaken[node] = 1;
    if (isEnd[node] && distance > best.distance) [best.distance, bestDepth] = [distance, depth];
    const isHopeless = outlook.isFork(node) && distance + outlook.mostToGain(node) <= best.distance;
    tried[depth] = isHopeless ? edges[node]!.length : 0;
  };
  for (const start of starts) {
    for (enter(start, 0); depth >= 0;) {
      const node = trail[depth]!;
      const edge = tried[depth]!++;
      if (edge === edges[node]!.length) {
        if (depth === bestDepth) [best.trail, bestDepth] = [[...trail.subarray(0, depth + 1)], -1];
        isTaken[node] = 0;
        depth--;
      } else if (!isTaken[edges[node]![edge]!])
        enter(edges[node]![edge]!, withStep(distances[depth]!, costs[node]![edge]!));
    }
  }
  return best;
}

/** What lies ahead of a path, among the nodes that it has not taken. */
class Outlook {
  readonly isTaken: Uint8Array;
  private readonly graph: CostedGraph;
  private readonly flooded: Int32Array;
  /** By node, its dearest way in. -1 outside a flood. */
  private readonly dearest: Float64Array;

  constructor(graph: CostedGraph) {
    this.graph = graph;
    this.isTaken = new Uint8Array(graph.edges.length);
    this.flooded = new Int32Array(graph.edges.length);
    this.dearest = new Float64Array(graph.edges.length).fill(-1);
  }

  isFork(node: number): boolean {
    const others = this.graph.edges[node]!;
    let free = 0;
    for (let edge = 0; edge < others.length; edge++) free += 1 - this.isTaken[others[edge]!]!;
    return free > 1;
  }

  /** Never too low. -Infinity if no end can be reached. */
  mostToGain(start: number): number {
    const { isTaken, flooded, dearest } = this;
    const { edges, costs, isEnd } = this.graph;
    let tail = 1;
    flooded[0] = start;
    for (let head = 0; head < tail; head++) {
      const others = edges[flooded[head]!]!;
      const prices = costs[flooded[head]!]!;
      for (let edge = 0; edge < others.length; edge++) {
        const to = others[edge]!;
        if (isTaken[to]) continue;
        if (dearest[to]! < 0) flooded[tail++] = to;
        if (prices[edge]! > dearest[to]!) dearest[to] = prices[edge]!;
      }
    }
    let [gain, canEnd] = [0, false];
    for (let place = 1; place < tail; place++) {
      const node = flooded[place]!;
      gain += dearest[node]!;
      canEnd ||= isEnd[node]!;
      dearest[node] = -1;
    }
    return canEnd ? gain : -Infinity;
  }
}

/** With no cycle, no path can repeat a node, and one pass in topological order is enough. */
export function longestInOrder(
  { edges, costs, isEnd }: CostedGraph,
  starts: readonly number[],
  order: readonly number[],
): Longest {
  const [distances, parents] = [new Float64Array(edges.length).fill(-Infinity), new Int32Array(edges.length).fill(-1)];
  for (const start of starts) distances[start] = 0;
  let [end, distance] = [-1, -Infinity];
  for (const node of order) {
    if (isEnd[node] && distances[node]! > distance) [end, distance] = [node, distances[node]!];
    edges[node]!.forEach((to, edge) => {
      const total = withStep(distances[node]!, costs[node]![edge]!);
      if (total > distances[to]!) [distances[to], parents[to]] = [total, node];
    });
  }
  const trail: number[] = [];
  for (let node = end; node !== -1; node = parents[node]!) trail.push(node);
  return { distance, trail: trail.reverse() };
}
