// The process that plugins run in. It takes parts in sealed realms for as long as they come. The first part that needs
// Node gets the process itself, which then ends with it.
import { setImmediate } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { getHeapStatistics } from "node:v8";
import type { Outcome } from "../../model/failure.ts";
import { Loader, NeedsNode } from "../modules/loader.ts";
import { SealedRealm } from "../modules/realm.ts";
import { Sources } from "../modules/sources.ts";
import { followSourceMaps, mapStackTraces } from "../modules/stacks.ts";
import type { Reply, Request } from "../protocol.ts";
import { describe } from "./describe.ts";
import { failureOf } from "./failure.ts";
import { type Loaded, entryFile, preparePuzzle } from "./load.ts";
import { type Signals, solve } from "./solve.ts";

const PROGRESS_MS = 50;
/** Past this much garbage, the next part gets a new process and so all of the heap. */
const MAX_GARBAGE = Math.min(2 ** 28, getHeapStatistics().heap_size_limit / 4);

const channel = process.send!.bind(process);
const send = (reply: Reply): void => void channel(reply);
delete process.send;

const now = performance.now.bind(performance);
let lastProgress = 0;
const signals: Signals = {
  restartClock: () => send({ type: "started" }),
  progress(done, total) {
    if (now() - lastProgress < PROGRESS_MS) return;
    lastProgress = now();
    send({ type: "progress", fraction: done / total });
  },
};

let sources: Sources;
let current: Request | undefined;
/** Whether a day's code has run outside a sealed realm. */
let isSpent = false;
/** The puzzle that was described last, and has solved nothing. */
let unused: { readonly key: string; readonly loaded: Loaded } | undefined;

function reportUsage(): void {
  const usage = sources.takeUsage();
  if (sources.surroundings.isWatched) send({ type: "used", usage });
}

function trip(): never {
  current = undefined;
  send({ type: "needs node" });
  // The runner ends this process. Until then, the day must not go on.
  for (;;) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
}

async function load(request: Request, realm: SealedRealm | undefined): Promise<Loaded> {
  isSpent = !realm;
  // Printing waits for the runner to read, so nothing is lost when this process is killed, and nothing piles up.
  for (const stream of isSpent ? [process.stdout, process.stderr] : []) {
    (stream as { _handle?: { setBlocking?(on: boolean): void } })._handle?.setBlocking?.(true);
  }
  const loader = new Loader(sources, realm);
  loader.onImport = reportUsage;
  const run = await preparePuzzle(request.code, loader).finally(reportUsage);
  if (request.inspect) await waitForInspector(entryFile(request.code.entries, sources));
  return { puzzle: await run(), realm };
}

function loadAfresh(request: Request): Promise<Loaded> {
  const canSeal = (request.task === "describe" || request.task === "solve") && !request.needsNode && !request.inspect;
  if (!canSeal) return load(request, undefined);
  return load(request, new SealedRealm(trip)).catch((error) => {
    if (error instanceof NeedsNode) return load(request, undefined);
    throw error;
  });
}

async function waitForInspector(file: string): Promise<void> {
  const inspector = process.getBuiltinModule("inspector");
  inspector.open(0, "127.0.0.1");
  const entry = /\bdebugger\b/.test(sources.source(file).code) ? undefined : pathToFileURL(file).href;
  await new Promise((sent) => channel({ type: "listening", url: inspector.url()!, entry } satisfies Reply, sent));
  inspector.waitForDebugger();
}

async function perform(request: Request): Promise<unknown> {
  const [key, held] = [JSON.stringify(request.code), unused];
  unused = undefined;
  const loaded = request.task === "solve" && held?.key === key ? held.loaded : await loadAfresh(request);
  if (request.task === "describe") return describe((unused = { key, loaded }).loaded.puzzle, request.params);
  if (request.task === "solve") return solve(loaded, request, signals);
  if (request.task === "bench") return (await import("./bench.ts")).bench(loaded, request, signals);
  return (await import("./record.ts")).recordFrames(loaded, request, signals);
}

function finish(request: Request, outcome: Outcome<unknown>): void {
  if (current !== request) return;
  current = undefined;
  reportUsage();
  if ("failure" in outcome) unused = undefined;
  const { used_heap_size: heap, external_memory: buffers } = getHeapStatistics();
  const next = isSpent ? (unused ? "same day" : "none") : heap + buffers < MAX_GARBAGE ? "any" : "none";
  send({ type: "finished", outcome, next });
}

process.on("message", (request: Request) => {
  current = request;
  if (request.surroundings) sources = new Sources(request.surroundings);
  sources.isInspected = request.inspect ?? false;
  if (request.inspect) followSourceMaps((url, map) => send({ type: "map", url, map }));
  signals.restartClock();
  lastProgress = now();
  void perform(request)
    .then(
      (value) => ({ value }),
      (error) => ({ failure: failureOf(error, request) }),
    )
    .then(async (outcome) => {
      // One more turn, so that a promise that the plugin dropped rejects during its own task.
      await setImmediate();
      finish(request, outcome);
    });
});
process.on("disconnect", () => process.exit());
process.on("uncaughtException", (error) => {
  [isSpent, unused] = [true, undefined];
  if (current) finish(current, { failure: failureOf(error, current) });
  else process.exit(1);
});

mapStackTraces();
send({ type: "ready" });
