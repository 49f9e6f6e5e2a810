// Each `ts` block of a page, and each `@example` of a doc comment, is a module of its own. If it has no import, all of
// core is in scope. A comment after a statement at its top level shows a result if it reads as a value, or as
// `throws: some words of the message`. A puzzle that it exports has its examples run, and a file that they name is
// the last `text` block above whose paragraph names it too.
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { parseAst } from "vitest/node";
import { ROOT, readComment } from "./api.ts";

const filesIn = (folder, pattern, recursive = false) =>
  (existsSync(join(ROOT, folder)) ? readdirSync(join(ROOT, folder), { recursive }) : [])
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name));

const lineAt = (text, offset) => text.slice(0, offset).split("\n").length;

export function examplesInPage(text) {
  const blocks = [...text.matchAll(/^( *)```(\w*).*\n([^]*?)^\1```$/gm)];
  const paragraphBefore = ({ index }) => text.slice(0, index).trimEnd().split("\n\n").at(-1);
  return blocks
    .filter(([, , language]) => language === "ts" || language === "typescript")
    .map(({ 3: code, index }) => {
      const above = blocks.filter((block) => block[2] === "text" && block.index < index);
      const files = Array.from(code.matchAll(/new URL\("(\..*?)"/g), ([, path]) => ({
        path,
        content: above.findLast((block) => paragraphBefore(block).includes(basename(path)))?.[3],
      }));
      return { line: lineAt(text, index), code, files };
    });
}

const examplesInSource = (text) =>
  [...text.matchAll(/^ *\/\*\*[^]*?\*\//gm)].flatMap(({ 0: comment, index }) =>
    readComment(comment).examples.map((code) => ({ line: lineAt(text, index), code, files: [] })),
  );

/** Every example, with its place as its name. The reference only repeats the doc comments. */
export function allExamples() {
  const pages = [".", "docs"].flatMap((folder) => filesIn(folder, /(?<!^reference)\.md$/));
  const packages = ["packages", "apps"].flatMap((group) => filesIn(group, /./));
  const sources = packages.flatMap((folder) => filesIn(join(folder, "src"), /(?<!\.test)\.ts$/, true));
  return [...pages, ...sources].flatMap((file) => {
    const find = file.endsWith(".md") ? examplesInPage : examplesInSource;
    return find(readFileSync(join(ROOT, file), "utf8")).map((found) => ({ ...found, name: `${file}:${found.line}` }));
  });
}

/** The example as a module. The braces let it use one of core's names for a variable of its own. */
export function withImports(code, entries) {
  if (/^import /m.test(code)) return code;
  const words = new Set(code.match(/\w+/g));
  const imports = entries.map(({ entry, exported }) => {
    const names = exported.map(({ name }) => name).filter((name) => words.has(name));
    return `import { ${names.join(", ")} } from "${entry}";`;
  });
  return `${imports.join("")}${/^export /m.test(code) ? code : `{${code}\n}`}`;
}

const RESULT = String.raw`\s*// ((?:[-\d"'\x60[{]|(?:true|false|undefined|null|Infinity|NaN|new|throws)\b).*)`;

/** A compiled example, with an assertion in place of each result that it shows. */
export function withChecks(script) {
  const statements = parseAst(script).body.flatMap((node) => (node.type === "BlockStatement" ? node.body : [node]));
  const source = ({ start, end }) => script.slice(start, end);
  let checked = script;
  for (const statement of statements.toReversed()) {
    const [comment, result] = new RegExp(`^${RESULT}`).exec(script.slice(statement.end)) ?? [];
    if (!result || !(statement.expression ?? statement.declarations)) continue;
    const check = result.startsWith("throws")
      ? `$assert.throws(() => {${source(statement)}}, (error) => error.message.includes(${JSON.stringify(result.replace(/^throws:? */, ""))}));`
      : statement.expression
        ? `$assert.deepStrictEqual(${source(statement.expression)}, ${result});`
        : `${source(statement)}$assert.deepStrictEqual(${source(statement.declarations.at(-1).id)}, ${result});`;
    checked = checked.slice(0, statement.start) + check + checked.slice(statement.end + comment.length);
  }
  const unchecked = new RegExp(`;${RESULT}`).exec(checked);
  if (unchecked) throw new Error(`the result ${unchecked[1]} is not after a statement at the top level`);
  return `import $assert from "node:assert";${checked}`;
}
