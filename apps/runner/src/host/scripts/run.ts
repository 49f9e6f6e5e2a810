import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Failure, Outcome } from "../../model/failure.ts";
import { type PrintedAnswers, answersIn } from "./answers.ts";
import { type Limits, runProcess } from "./process.ts";

export interface Invocation {
  /** A program and its arguments. `{input}` stands for a file that holds the input. */
  readonly command: readonly string[];
  readonly cwd: string;
}

export interface Printed extends PrintedAnswers {
  readonly last: string;
  readonly ms: number;
}

const [LINES_SHOWN, LINE_WIDTH] = [8, 160];
/** What Node adds to a stack trace that is not the script's. */
const OF_NODE = /^\s+at (.*\()?node:|^Node\.js v/;

/** Runs a program on an input, which it gets on stdin as well, and reads the answers that it prints. */
export const runScript = (
  { command, cwd }: Invocation,
  input: Uint8Array | string,
  limits: Limits,
): Promise<Outcome<Printed>> =>
  inScratchFolder(async (dir) => {
    const file = join(dir, "input.txt");
    writeFileSync(file, input);
    const words = command.map((word) => word.split("{input}").join(file));
    const { stdout, stderr, ms, failure } = await runProcess(words, cwd, input, limits);
    if (failure) return { failure: withLastLines(failure, stderr.trim() || stdout) };
    const { last, rest, ...found } = answersIn(stdout);
    if (last !== undefined)
      return { value: { ...found, last, ms, rest: [rest, stderr.trimEnd()].filter(Boolean).join("\n") } };
    const message = 'it printed no answer, such as "Part 1: 42"';
    return { failure: withLastLines({ kind: "plugin", message }, `${stdout}\n${stderr}`) };
  });

export async function inScratchFolder<Result>(work: (dir: string) => Promise<Result>): Promise<Result> {
  const dir = realpathSync.native(mkdtempSync(join(tmpdir(), "gridmas-script-")));
  try {
    return await work(dir);
  } finally {
    rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
  }
}

function withLastLines(failure: Failure, output: string): Failure {
  const lines = output
    .slice(-(2 ** 16))
    .split(/\r?\n/)
    .filter((line) => line.trim() && !OF_NODE.test(line))
    .slice(-LINES_SHOWN)
    .map((line) => `\n  ${line.length > LINE_WIDTH ? `${line.slice(0, LINE_WIDTH)}…` : line}`);
  return lines.length > 0 ? { ...failure, message: `${failure.message}. Its last words:${lines.join("")}` } : failure;
}
