import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const DECLARATION = /^(?:export )?(?:declare )?(?:abstract )?(?:function|const|class|interface|type) (\w+)/;

const beside = (file, path) => join(dirname(file), path.replace(/\.[jt]s$/, ".d.ts"));

/** A .d.ts file's own declarations by name, and the file that each imported or re-exported name comes from. */
function read(file) {
  const text = readFileSync(file, "utf8").replace(/^\s*\/\*\*[^]*?\*\/\n|^\s*(\/\/|private ).*\n?/gm, "");
  const [own, from] = [new Map(), new Map()];
  for (const statement of text.split(/\n(?=[a-z])/)) {
    const [, names, path] = /^(?:import|export) (?:type )?\{([^]*?)\} from "(.*?)"/.exec(statement) ?? [];
    for (const name of names?.match(/\w+(?=\s*(,|$))/g) ?? []) {
      from.set(name, path.startsWith(".") ? beside(file, path) : undefined);
    }
    const name = DECLARATION.exec(statement)?.[1];
    if (name) own.set(name, [...(own.get(name) ?? []), statement.replace(/^(export )?(declare )?/, "").trim()]);
  }
  return { own, from };
}

function find(name, file) {
  const { own, from } = read(file);
  if (own.has(name)) return { name, file, text: own.get(name).join("\n") };
  return from.get(name) && find(name, from.get(name));
}

const byName = (a, b) => a.name.localeCompare(b.name, "en");

/** The declarations that an entry exports, by name, wherever their files lie. */
export function exportsOf(entry) {
  const { own, from } = read(entry);
  const text = readFileSync(entry, "utf8");
  const passedOn = Array.from(text.matchAll(/^export \* from "(.*?)"/gm), ([, path]) => exportsOf(beside(entry, path)));
  const isExported = (name) =>
    new RegExp(`^export (declare )?\\w+ ${name}\\b|^export (type )?\\{[^}]*\\b${name}\\b`, "m");
  const names = [...own.keys(), ...from.keys()].filter((name) => isExported(name).test(text));
  return [...names.map((name) => find(name, entry)), ...passedOn.flat()].toSorted(byName);
}

/** Every declaration that these are made of, themselves included. */
export function withTheirParts(declarations) {
  const all = new Map(declarations.map((found) => [`${found.file} ${found.name}`, found]));
  for (const { file, text } of all.values()) {
    for (const name of new Set(text.match(/\b[A-Z]\w*/g))) {
      const found = find(name, file);
      const key = found && [found.file, name].join(" ");
      if (found && !all.has(key)) all.set(key, found);
    }
  }
  return [...all.values()].toSorted(byName);
}
