// Uses the built command as a solver on Windows would: with spaces in paths, another letter case and CRLF.
// Usage: node try-command.js path/to/gridmas.js. It needs only Node, and runs on any system.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { on, once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

const command = resolve(process.argv[2]);
const base = mkdtempSync(join(tmpdir(), "gridmas-"));
const root = join(base, "My Püzzles");
const DAY = "packages/2020-day03/src/index.ts";

/** The same file, spelt another way if the disk allows it. */
const shouted = (path) => (existsSync(path.toUpperCase()) ? path.toUpperCase() : path);

function write(path, text) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text.replaceAll("\n", "\r\n"));
}

function gridmas(args, expected, { cwd = root, code = 0, env } = {}) {
  const ran = spawnSync(process.execPath, [command, ...args], {
    cwd,
    encoding: "utf8",
    env: { ...process.env, ...env },
  });
  const printed = ran.stdout + ran.stderr;
  assert.match(printed, expected);
  assert.equal(ran.status, code, printed);
  return printed;
}

const solving = (body) =>
  write(
    DAY,
    `import { definePuzzle, parseGrid, trace } from "@gridmas/core";
import { twice } from "./twice.ts";

export default definePuzzle({
  parse: (text) => parseGrid(text),
  async part1(grid) {
    ${body}
  },
});
`,
  );

const STEPS = {
  init() {
    gridmas(["init", root], /npm(\.cmd)? install/, { cwd: base });
    gridmas(["init", shouted(root)], /up to date/, { cwd: base });
  },
  new() {
    gridmas(["new", "2020/3"], /2020-day03/, { cwd: shouted(root) });
    gridmas(["2020/3"], /unsolved/);
  },
  import() {
    write("Old Inputs/2020/3.txt", "#.#\n.#.\n");
    gridmas(["import", join("Old Inputs", "{year}", "{day}.txt")], /1 copied/);
    assert.equal(readFileSync(join(root, "inputs/2020-day03/input.txt"), "utf8"), "#.#\r\n.#.\r\n");
  },
  "run and save"() {
    write("packages/2020-day03/src/twice.ts", "export const twice = (n: number): number => 2 * n;\n");
    solving('trace(grid); return twice(grid.count("#"));');
    gridmas(["--save"], / 6 .*saved/, { cwd: shouted(join(root, "packages")) });
    gridmas(["--input", shouted(join(root, "inputs/2020-day03/input.txt"))], /^1 correct/m);
    gridmas(["--plugin", shouted(join(root, "packages/2020-day03"))], /^1 correct/m);
  },
  show() {
    gridmas(["show", "2020/3", "--part", "1"], /#\.#\r?\n.*\.#\./);
    gridmas(["show", "2020/3", "--part", "1", "--html", "A Page.html"], /Wrote A Page\.html/);
  },
  "a day that needs Node"() {
    solving('console.log("printed"); return (await import("node:path")).join("a", "b").length + twice(1) + 1;');
    gridmas([], /^(?=[^]*printed)[^]*^1 correct/m, { cwd: shouted(root) });
  },
  "deep recursion"() {
    solving("const depth = (n: number): number => n && 1 + depth(n - 1); return depth(50_000) - 49_994;");
    gridmas([], /^1 correct/m);
  },
  failures() {
    solving("return (grid as any).no.such;");
    gridmas([], /TypeError.*\r?\n.*index\.ts:7:/, { code: 1 });
    solving("for (;;);");
    gridmas(["--timeout", "3"], /timeout/, { code: 1 });
    solving("for (const all = []; ; ) all.push(new Array(1e5).fill(1.5));");
    const printed = gridmas([], /out of memory/, { code: 1, env: { NODE_OPTIONS: "--max-old-space-size=96" } });
    assert.doesNotMatch(printed, /Last few GCs/);
  },
  async watch() {
    solving("return twice(111);");
    const watcher = spawn(process.execPath, [command, "--watch"], { cwd: shouted(root) });
    const output = on(watcher.stdout.setEncoding("utf8"), "data", { signal: AbortSignal.timeout(120_000) });
    const until = async (expected) => {
      for (let seen = ""; !expected.test(seen);) seen += (await output.next()).value[0];
    };
    try {
      await until(/222[^]*Watching/);
      solving("return twice(222);");
      await until(/444[^]*Watching/);
      write("packages/2020-day03/src/twice.ts", "export const twice = (n: number): number => 3 * n;\n");
      await until(/666[^]*Watching/);
    } finally {
      watcher.kill();
      await once(watcher, "close");
    }
  },
};

for (const [name, step] of Object.entries(STEPS)) {
  await step();
  console.log(`${name}: works on ${process.platform}`);
}
rmSync(base, { recursive: true, force: true, maxRetries: 10 });
