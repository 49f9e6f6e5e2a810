// One file at a time, in this process, and on every load. That is quicker than checking a cache, and never stale.
import { extname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { BuildFailure, Loader } from "esbuild";
import type { TsconfigCompilerOptions } from "oxc-resolver";
import { transformSync } from "oxc-transform";
import { type Failure, Refusal } from "../../model/failure.ts";
import { lineAt } from "../../model/line.ts";
import { runnerRequire } from "../../project/home.ts";
import { isTypeScript } from "./resolver.ts";

export interface Script {
  readonly code: string;
  /** As JSON. None if the code is the file's own. */
  readonly map?: string;
}

/** Node's ES modules lack these, and a day may use them all the same. */
const COMMONJS_NAMES = {
  require: "import.meta.require",
  __dirname: "import.meta.dirname",
  __filename: "import.meta.filename",
};

/** A file as JavaScript that this Node can run, with every name kept. */
export function transpile(file: string, source: string, config: TsconfigCompilerOptions, isModule: boolean): Script {
  const { target = "esnext", useDefineForClassFields = !/^es([356]|201\d|202[01])$/i.test(target) } = config;
  const assignsFields = isTypeScript(file) && !useDefineForClassFields;

  const { code, map, errors, helpersUsed } = transformSync(file, source, {
    sourceType: isModule ? "module" : "unambiguous",
    target: `node${process.versions.node}`,
    sourcemap: true,
    assumptions: { setPublicClassFields: assignsFields },
    typescript: {
      onlyRemoveTypeImports: config.verbatimModuleSyntax ?? config.preserveValueImports,
      removeClassFieldsWithoutInitializer: assignsFields,
    },
  });
  const error = errors.find(({ severity }) => String(severity) === "Error");
  if (error) {
    const offset = Buffer.from(source).toString("utf8", 0, error.labels[0]?.start ?? 0).length;
    throw new Refusal("load", error.message, placeIn(file, source, offset));
  }
  const hasDecorators = /(^|[\s(])(@[\w$(]|accessor\s+[\w#[])/.test(code.replace(/\/\*[^]*?\*\/|\/\/.*/g, ""));
  const needsLowering = hasDecorators || file.endsWith("x") || Object.keys(helpersUsed).length > 0;
  const script = needsLowering
    ? lowered(file, source, config)
    : { code, map: JSON.stringify({ ...map, sources: [pathToFileURL(file).href], sourcesContent: [] }) };
  return isModule ? withCommonJsNames(script) : script;
}

/** Declares, on a line of its own, those that the code uses and does not declare. */
function withCommonJsNames({ code, map }: Required<Script>): Script {
  const mentioned = Object.entries(COMMONJS_NAMES).filter(([name]) => code.includes(name));
  const isFree = (name: string): boolean =>
    transformSync("probe.mjs", code, { define: { [name]: "FREE_NAME" } }).code.includes("FREE_NAME");
  const declarations = mentioned.filter(([name]) => isFree(name)).map(([name, value]) => `const ${name} = ${value};`);
  if (declarations.length === 0) return { code, map };
  const payload = JSON.parse(map) as { mappings: string };
  return {
    code: `${declarations.join("")}\n${code.replace(/^#!/, "//")}`,
    map: JSON.stringify({ ...payload, mappings: `;${payload.mappings}` }),
  };
}

/** By esbuild, which takes far longer to start, for what has to be rewritten: decorators, `using`, JSX and CommonJS. */
export function lowered(
  file: string,
  source: string,
  compilerOptions: TsconfigCompilerOptions,
  format?: "cjs",
): Required<Script> {
  try {
    return esbuild().transformSync(source, {
      loader: extname(file).replace(/^\.[cm]?/, "") as Loader,
      target: `node${process.versions.node}`,
      platform: "node",
      tsconfigRaw: JSON.stringify({ compilerOptions }),
      sourcefile: pathToFileURL(file).href,
      sourcemap: true,
      keepNames: true,
      format,
    });
  } catch (error) {
    throw refusalOf(error, file);
  }
}

export function esbuild(): typeof import("esbuild") {
  // Otherwise it starts a thread, which takes longer than its one job, and inherits any preload.
  const { env } = process;
  process.env = { ...env, ESBUILD_WORKER_THREADS: "0" };
  try {
    return runnerRequire()("esbuild") as typeof import("esbuild");
  } finally {
    process.env = env;
  }
}

export function refusalOf(error: unknown, file?: string): unknown {
  const { text, location: at } = (error as Partial<BuildFailure>).errors?.[0] ?? {};
  if (text === undefined) return error;
  const place = at && { file: file ?? resolve(at.file), line: at.line, column: at.column + 1, lineText: at.lineText };
  return new Refusal("load", text, place ?? {});
}

export function placeIn(file: string, source: string, offset: number): Partial<Failure> {
  const before = source.slice(0, offset).split("\n");
  return { file, line: before.length, column: before.at(-1)!.length + 1, lineText: lineAt(source, before.length) };
}
