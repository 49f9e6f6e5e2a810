import { type Keyed, States } from "../search/states.ts";

/** A graph, as a function. It has the given nodes, and all that can be reached from them. */
export type Graph<Node> = Keyed<NoInfer<Node>> & {
  readonly nodes: Iterable<Node>;
  /** The nodes that an edge leads to. Undefined is none, so a `Map`'s `get` will do. */
  readonly next: (node: NoInfer<Node>) => Iterable<Readonly<NoInfer<Node>> | NoInfer<Node>> | undefined;
};

export interface Explored<Node> {
  readonly nodes: States<Node>;
  /** By a node's number, the numbers of those that it leads to. */
  readonly edges: number[][];
}

/** Numbers the nodes, and asks for the edges of each once. */
export function explore<Node>({ nodes: given, next, key }: Graph<Node>): Explored<Node> {
  const nodes = new States<Node>(key);
  for (const node of given) nodes.insertPassing(node);
  const edges: number[][] = [];
  while (edges.length < nodes.size) {
    const others = next(nodes.at(edges.length)) ?? [];
    edges.push(
      Array.from(others, (other) =>
        Array.isArray(others) ? nodes.insert(other as Node) : nodes.insertPassing(other as Node),
      ),
    );
  }
  return { nodes, edges };
}

/** The same edges, each leading the other way. */
export function reversed(edges: readonly (readonly number[])[]): number[][] {
  const back = edges.map((): number[] => []);
  edges.forEach((others, from) => others.forEach((to) => back[to]!.push(from)));
  return back;
}
