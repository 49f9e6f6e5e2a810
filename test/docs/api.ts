// Core's exports with their doc comments, read from the declaration files of its build.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const ROOT = join(import.meta.dirname, "..", "..");
export const CORE = join(ROOT, "packages", "core");

const NAMED = /^(?:export )?(?:declare )?(?:abstract )?(function|const|class|interface|type) (\w+)/;

/** A doc comment's prose, and the code after each `@example`. */
export function readComment(comment = "") {
  const inside = comment
    .trim()
    .slice(3, -2)
    .replace(/^ *\* ?/gm, "");
  const [prose, ...examples] = inside.split(/(?<=^\s*)@example\b/m).map((part) => part.trim());
  return { prose, examples };
}

/** The declarations that start at this indentation, each with the comment above it. */
export function declarationsIn(text, indent = "") {
  const pieces = text.matchAll(
    new RegExp(String.raw`^(${indent}/\*\*[^]*?\*/\n)?(${indent}[\w[].*(?:\n${indent}[ }].*)*)`, "gm"),
  );
  return Array.from(pieces, ([, comment, code]) => ({ ...readComment(comment), code: code.trim() }));
}

const namesIn = (statement) => statement.match(/\w+(?=\s*[,}])/g) ?? [];

/** What a declaration file exports: each name, with its kind, its file and all its overloads. */
function exportsOf(file) {
  const from = (statement) => exportsOf(join(dirname(file), `${/"(.*)\.[jt]s"/.exec(statement)[1]}.d.ts`));
  const declarations = declarationsIn(readFileSync(file, "utf8"));
  const importOf = (name) =>
    declarations.find(({ code }) => code.startsWith("import ") && namesIn(code).includes(name)).code;
  const found = new Map();
  for (const declaration of declarations.filter(({ code }) => code.startsWith("export "))) {
    const { code } = declaration;
    const [, kind, name] = NAMED.exec(code) ?? [];
    if (name) found.set(name, { name, kind, file, overloads: [...(found.get(name)?.overloads ?? []), declaration] });
    else if (code.startsWith("export *")) for (const [own, theirs] of from(code)) found.set(own, theirs);
    else for (const own of namesIn(code)) found.set(own, from(code.includes(" from ") ? code : importOf(own)).get(own));
  }
  return found;
}

/** Each entry of core with its exports. */
export function entries() {
  const { name, exports } = JSON.parse(readFileSync(join(CORE, "package.json"), "utf8"));
  const all = Object.entries(exports).map(([path, { types }]) => ({
    entry: name + path.slice(1),
    exported: exportsOf(join(CORE, types)),
  }));
  // The main entry repeats a few of the toolkit's types.
  return all.map(({ entry, exported }, index) => ({
    entry,
    exported: [...exported.values()].filter(
      (own) => !all.slice(index + 1).some((later) => later.exported.has(own.name)),
    ),
  }));
}
