import { missingFromInput } from "../../errors.ts";
import { Heap } from "../../kernels/search/heap.ts";
import type { AnyState } from "../../values/repeat.ts";
import { valueKey } from "../../values/value.ts";
import { type Keyed, States } from "../search/states.ts";
import { type Graph, explore, reversed } from "./graph.ts";

/** The nodes, each before all that it leads to. Of those that could come next, the first given does. Throws on a cycle. */
export function topologicalOrder<Node extends AnyState>(graph: Graph<Node>): Node[] {
  const { nodes, edges } = explore(graph);
  return inOrder(edges, nodes).map((id) => nodes.at(id));
}

/**
 * The exact number of paths from a start to a goal, where no cycle lies on the way. A path ends at the first goal that it
 * meets, and a node that `next` gives twice is two edges.
 * @example countPaths({ starts: ["you"], next: (device) => outputs.get(device), goal: (device) => device === "out" })
 */
export function countPaths<Node extends AnyState>(
  options: Omit<Graph<Node>, "nodes" | "key"> &
    Keyed<NoInfer<Node>> & { readonly starts: Iterable<Node>; readonly goal: (node: NoInfer<Node>) => boolean },
): bigint {
  const { next, goal, key } = options;
  const starts = Array.from(options.starts);
  const isGoal: boolean[] = [];
  const { nodes, edges } = explore({
    nodes: starts,
    key,
    next: (node: Node) => (isGoal[isGoal.push(Boolean(goal(node))) - 1] ? [] : next(node)),
  } as Graph<Node>);

  // A cycle that leads to no goal does no harm, so only the nodes that lead to one are kept.
  const back = reversed(edges);
  const isUseful = [...isGoal];
  const pending = [...isGoal.keys()].filter((id) => isGoal[id]);
  for (const id of pending) for (const from of back[id]!) if (!isUseful[from]) isUseful[from] = pending.push(from) > 0;
  const useful = edges.map((others) => others.filter((to) => isUseful[to]));
  const counts = isGoal.map(BigInt);
  for (const id of inOrder(useful, nodes).reverse()) for (const to of useful[id]!) counts[id]! += counts[to]!;
  return [...new Set(starts.map((start) => nodes.find(start)))].reduce((total, id) => total + counts[id]!, 0n);
}

function inOrder(
  edges: readonly (readonly number[])[],
  nodes: States<unknown> | { at(id: number): unknown },
): number[] {
  const waitingFor = new Int32Array(edges.length);
  for (const others of edges) for (const to of others) waitingFor[to]!++;
  const ready = new Heap();
  waitingFor.forEach((count, id) => count === 0 && ready.push(id, id));
  const order: number[] = [];
  while (ready.size > 0) {
    const id = ready.pop();
    order.push(id);
    for (const to of edges[id]!) if (--waitingFor[to]! === 0) ready.push(to, to);
  }
  if (order.length === edges.length) return order;

  // Going back among what is left has to come round.
  const back = reversed(edges);
  let id = waitingFor.findIndex((count) => count > 0);
  for (const seen = new Set<number>(); !seen.has(id); id = back[id]!.find((from) => waitingFor[from]! > 0)!)
    seen.add(id);
  throw missingFromInput(`the graph has a cycle through ${valueKey(nodes.at(id), () => "a node")}`);
}
