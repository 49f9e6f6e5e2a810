// The process that plugins run in. It takes parts in sealed realms for as long as they come. The first part that needs
// Node gets the process itself, which then ends with it.
import { pathToFileURL } from "node:url";
import type { Outcome } from "../../model/failure.ts";
import { Loader, NeedsNode } from "../modules/loader.ts";
import { SealedRealm } from "../modules/realm.ts";
import { Sources } from "../modules/sources.ts";
import { followSourceMaps, mapStackTraces } from "../modules/stacks.ts";
import type { Request } from "../protocol.ts";
import { receive, send } from "./channel.ts";
import { describe } from "./describe.ts";
import { failureOf } from "./failure.ts";
import { type Loaded, entryFile, preparePuzzle } from "./load.ts";
import { type Signals, now, solve } from "./solve.ts";

const PROGRESS_MS = 50;
/** Past this much garbage, the next part gets a new process. A heap that the person has sized may be small. */
const MAX_GARBAGE = /max.old.space/.test([process.env.NODE_OPTIONS, ...process.execArgv].join()) ? 2 ** 24 : 2 ** 28;

const MAX_RESIDENT = 2 ** 29;

// A day may replace these.
const { setImmediate } = globalThis;
const nextTurn = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

let [lastProgress, lastMeasured] = [0, now()];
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
  send({ type: "needs node" });
  process.exit();
}

async function load(request: Request, realm: SealedRealm | undefined): Promise<Loaded> {
  const began = now();
  isSpent = !realm;
  // Printing waits for the runner to read, so nothing is lost when this process is killed, and nothing piles up.
  for (const stream of isSpent ? [process.stdout, process.stderr] : []) {
    (stream as { _handle?: { setBlocking?(on: boolean): void } })._handle?.setBlocking?.(true);
  }
  const loader = new Loader(sources, realm);
  loader.onImport = reportUsage;
  const run = await preparePuzzle(request.code, loader, realm).finally(reportUsage);
  // Building core for the first time is not the day's doing.
  if (now() - began > PROGRESS_MS) signals.restartClock();
  if (request.inspect) waitForInspector(entryFile(request.code.entries, sources));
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

function waitForInspector(file: string): void {
  const inspector = process.getBuiltinModule("inspector");
  inspector.open(0, "127.0.0.1");
  const entry = /\bdebugger\b/.test(sources.source(file).code) ? undefined : pathToFileURL(file).href;
  send({ type: "listening", url: inspector.url()!, entry });
  inspector.waitForDebugger();
}

async function perform(request: Request): Promise<unknown> {
  const [key, held] = [JSON.stringify(request.code), unused];
  unused = undefined;
  if (request.task === "trace")
    return (await import("./trace.ts")).traceFrames(
      () => loadAfresh(request),
      request,
      signals,
      (value) => finishForGood({ value }),
    );
  const loaded = request.task === "solve" && held?.key === key ? held.loaded : await loadAfresh(request);
  if (request.task === "describe") return describe((unused = { key, loaded }).loaded.puzzle, request.params);
  if (request.task === "solve") return solve(loaded, request, signals);
  if (request.task === "bench") return (await import("./bench.ts")).bench(loaded, request, signals);
  return (await import("./record.ts")).recordFrames(loaded, request, signals);
}

/** Asking takes a while, and a quick part cannot have made much garbage. */
function isRoomy(): boolean {
  if (now() - lastMeasured < PROGRESS_MS) return true;
  lastMeasured = now();
  const { heapUsed, rss } = process.memoryUsage();
  return heapUsed < MAX_GARBAGE && rss < MAX_RESIDENT;
}

function finish(outcome: Outcome<unknown>): void {
  reportUsage();
  if ("failure" in outcome) unused = undefined;

  send({ type: "finished", outcome, next: isSpent ? (unused ? "same day" : "none") : isRoomy() ? "any" : "none" });
}

/** Waits to be killed, so that none of the day's code runs again. */
function finishForGood(outcome: Outcome<unknown>): never {
  [isSpent, unused] = [true, undefined];
  finish(outcome);
  receive();
  process.exit(1);
}

async function serve(): Promise<void> {
  while ((current = receive())) {
    const request = current;
    if (request.surroundings) {
      sources = new Sources(request.surroundings);
      // The first request was sent while this file loaded, which is not the day's doing.
      signals.restartClock();
    }
    sources.isInspected = request.inspect ?? false;
    if (request.inspect) followSourceMaps((url, map) => send({ type: "map", url, map }));
    lastProgress = now();
    const outcome = await perform(request).then(
      (value) => ({ value }),
      (error) => ({ failure: failureOf(error, request) }),
    );
    // One more turn, so that a promise that the plugin dropped rejects during its own task.
    await nextTurn();
    finish(outcome);
  }
  process.exit();
}

process.on("uncaughtException", (error) =>
  current ? finishForGood({ failure: failureOf(error, current) }) : process.exit(1),
);

// A part that never settles runs into its time limit.
setInterval(() => {}, 2 ** 30);
mapStackTraces();
void serve();
