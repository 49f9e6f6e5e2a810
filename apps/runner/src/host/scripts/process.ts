import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { stripVTControlCharacters } from "node:util";
import { type Failure, codeOf } from "../../model/failure.ts";
import { withBlankToken } from "../../model/token.ts";
import { living } from "../child.ts";
import { Guard } from "../guard.ts";
import { HAS_GROUPS } from "../spawn.ts";

export interface Limits {
  /** In seconds. */
  readonly timeout: number;
  readonly signal: AbortSignal;
}

export interface Ended {
  readonly stdout: string;
  readonly stderr: string;
  readonly ms: number;
  readonly failure: Failure | undefined;
}

const MAX_OUTPUT_MB = 16;

/** Runs a program, with no shell, to its end. None of the processes that it started outlives it. */
export async function runProcess(
  [program, ...args]: readonly string[],
  cwd: string,
  stdin: Uint8Array | string,
  { timeout, signal }: Limits,
): Promise<Ended> {
  const guard = new Guard();
  const began = performance.now();
  const child = spawn(program!, args, { cwd, env: { ...withBlankToken(process.env), PWD: cwd }, detached: HAS_GROUPS });
  guard.watch([child.pid]);

  let failure: Failure | undefined;
  const stop = (message: string, kind: Failure["kind"] = "plugin"): void => {
    if (!failure) signalTree(child, "SIGKILL");
    failure ??= { kind, message };
  };
  const cancel = (): void => stop("it was cancelled");
  const timeOut = (): void => stop(`it did not finish in ${timeout} s; --timeout allows more`, "timeout");
  const timer = timeout < Infinity ? setTimeout(timeOut, timeout * 1000) : undefined;
  signal.addEventListener("abort", cancel);
  if (signal.aborted) cancel();
  const suspendable = {
    signal: (name: NodeJS.Signals) => signalTree(child, name),
    resume() {
      timer?.refresh();
      signalTree(child, "SIGCONT");
    },
  };
  living.add(suspendable);

  let size = 0;
  const [stdout, stderr] = [child.stdout, child.stderr].map((pipe) => {
    const chunks: Buffer[] = [];
    pipe.on("data", (chunk: Buffer) => {
      if ((size += chunk.length) <= MAX_OUTPUT_MB * 2 ** 20) chunks.push(chunk);
      else stop(`it printed more than ${MAX_OUTPUT_MB} MB, and was stopped`);
    });
    return () => stripVTControlCharacters(Buffer.concat(chunks).toString());
  });
  // A program need not read its stdin.
  child.stdin.on("error", () => {}).end(stdin);

  let ms = 0;
  child.on("error", (error) =>
    stop(
      `cannot run ${program}: ${codeOf(error) === "ENOENT" ? "it is not installed, or not on the PATH" : error.message}`,
    ),
  );
  child.on("exit", (code, killer) => {
    ms = performance.now() - began;
    clearTimeout(timer);
    if (code === 0) signalTree(child, "SIGKILL");
    else stop(killer ? `it was killed (${killer})` : `it ended with exit code ${code}`);
    // A process that left the group could hold these open for ever.
    setTimeout(() => child.stdio.forEach((pipe) => pipe?.destroy()), 1000).unref();
  });
  await new Promise((resolve) => child.on("close", resolve));
  clearTimeout(timer);
  signal.removeEventListener("abort", cancel);
  living.delete(suspendable);
  await guard.dismiss();
  return { stdout: stdout!(), stderr: stderr!(), ms, failure };
}

/** Windows can only kill, and only while the first process lives. */
function signalTree({ pid, exitCode }: ChildProcess, name: NodeJS.Signals): void {
  if (pid === undefined) return;
  try {
    if (HAS_GROUPS) process.kill(-pid, name);
    else if (exitCode === null) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { stdio: "ignore" });
  } catch {
    // It has gone already.
  }
}
