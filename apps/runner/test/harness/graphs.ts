// Random graphs of modules. Each has two spellings: the day's, with TypeScript, and plain JavaScript for Node.
import fc from "fast-check";

const WAYS = ["static", "static", "again", "late", "query", "require"];

const modules = fc.array(
  fc.record({
    isCommonJs: fc.boolean(),
    isTyped: fc.boolean(),
    // Its extension says which kind it is, or its folder's package.json does.
    hasOwnExtension: fc.boolean(),
    global: fc.constantFrom("0", "0", "typeof console", "process.pid > 0", "typeof globalThis.setTimeout"),
    edges: fc.array(fc.record({ to: fc.nat(5), way: fc.constantFrom(...WAYS) }), { maxLength: 3, size: "max" }),
  }),
  { minLength: 2, maxLength: 6 },
);

/** A third are plain ES modules throughout, and a third of the rest need Node only for a global. */
export const graphs = fc.tuple(modules, fc.nat(8)).map(([all, kind]) => {
  const isStatic = kind < 5;
  const nodes = all.map((node) => ({
    ...node,
    isCommonJs: node.isCommonJs && !isStatic,
    global: kind < 3 ? "0" : node.global,
    edges: node.edges.map(({ to, way }) => ({
      to: to % all.length,
      way: isStatic && way !== "again" ? "static" : way,
    })),
  }));
  return withoutForbiddenCycles(nodes);
});

/** Node refuses to `require` an ES module in a cycle, so such a `require` becomes a late import. */
function withoutForbiddenCycles(nodes) {
  const isEarly = (node, { way }) => way !== "late" && (way !== "query" || !node.isCommonJs);
  const reach = (from) => {
    const reached = new Set(nodes[from].edges.filter((edge) => isEarly(nodes[from], edge)).map(({ to }) => to));
    for (const at of reached) for (const edge of nodes[at].edges) if (isEarly(nodes[at], edge)) reached.add(edge.to);
    return reached;
  };
  const meetsCycle = (from) => [from, ...reach(from)].some((at) => reach(at).has(at));
  // Before 22.15, a required ES module imports with no hooks, which leaves out typed CommonJS.
  const meetsTypedCommonJs = (from) => [...reach(from)].some((at) => nodes[at].isCommonJs && nodes[at].isTyped);
  const isForbidden = (node, { to, way }) =>
    (way === "require" || (node.isCommonJs && isEarly(node, { way }))) &&
    !nodes[to].isCommonJs &&
    (meetsCycle(to) || meetsTypedCommonJs(to));
  return nodes.map((node) => ({
    ...node,
    edges: node.edges.map((edge) => (isForbidden(node, edge) ? { ...edge, way: "late" } : edge)),
  }));
}

/** The files of a graph. Its `index` has a `part1`, which tells in what order all ran, and what each then holds. */
export function filesOf(nodes, withTypes) {
  const pathOf = (at) => {
    const { isCommonJs, isTyped, hasOwnExtension } = nodes[at];
    const letter = hasOwnExtension ? (isCommonJs ? "c" : "m") : "";
    return `${isCommonJs ? "old" : "new"}/m${at}.${letter}${isTyped && withTypes ? "ts" : "js"}`;
  };
  const files = {
    "old/package.json": '{ "type": "commonjs" }',
    "new/package.json": '{ "type": "module" }',
    "index.mjs": `import * as first from "./${pathOf(0)}"; import * as last from "./${pathOf(nodes.length - 1)}";
      export async function part1() {
        const seen = new Set();
        const held = [await first.visit(seen), await last.visit(seen), first.count, last.count];
        return JSON.stringify([Math.order, held]);
      }`,
  };
  nodes.forEach((node, at) => {
    const type = (text) => (node.isTyped && withTypes ? text : "");
    const early = [];
    const others = node.edges.map(({ to, way }, i) => {
      const path = `"../${pathOf(to)}${way === "query" ? "?copy" : ""}"`;
      if (way === "late" || (way === "query" && node.isCommonJs)) return `await import(${path})`;
      if (node.isCommonJs) early.push(`const e${i} = require(${path});`);
      else if (way === "require")
        early.push(
          `import { createRequire as r${i} } from "node:module"; const e${i} = r${i}(import.meta.url)(${path});`,
        );
      else
        early.push(`import * as e${i} from ${path};`, way === "again" ? `export { count as c${i} } from ${path};` : "");
      return `e${i}`;
    });
    const exporting = node.isCommonJs
      ? "exports.count = count; exports.Thing = Thing; exports.visit = visit;"
      : "export { count, Thing, visit };";
    files[pathOf(at)] = `${early.join("\n")}
      ${type("interface Unused { field: number }")}
      (Math.order ??= []).push(${at}, ${node.global});
      let count${type(": number")} = 0;
      class Thing {}
      async function visit(seen${type(": Set<unknown>")}) {
        count++;
        if (seen.has(Thing)) return count;
        seen.add(Thing);
        const held = [];
        for (const other of [${others.join()}])
          held.push(await other.visit(seen), other.count, Object.keys(other).filter((name) => /^c\\d/.test(name)).map((name) => other[name]));
        return [${at}, held];
      }
      ${exporting}`;
  });
  return files;
}
