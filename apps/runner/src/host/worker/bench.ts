import { createContext } from "@gridmas/core";
import { Bench } from "tinybench";
import type { Timing } from "../../model/documents.ts";
import { Refusal } from "../../model/failure.ts";
import type { Solution } from "../../model/puzzle.ts";
import type { Request } from "../protocol.ts";
import type { Loaded } from "./load.ts";
import { type Signals, solve, textOf } from "./solve.ts";

const BUDGET_MS = 250;
const [MIN_SAMPLES, MAX_SAMPLES] = [3, 20_000];

/** One cold run, a warm-up and then samples, each on a fresh parse and each with its answer checked. */
export async function bench(loaded: Loaded, request: Request<"bench">, signals: Signals): Promise<Solution> {
  const { puzzle } = loaded;
  const cold = await solve(loaded, request, signals);
  if (cold.answer === undefined) return cold;
  const context = createContext(puzzle, request.params);
  const parse = (): unknown => puzzle.parse(request.text, context);
  let input: unknown;
  let answer: unknown;
  let clockStarted = 0;

  const prepare = async (): Promise<void> => {
    if (performance.now() - clockStarted > 20) {
      signals.restartClock();
      clockStarted = performance.now();
    }
    input = await parse();
  };
  const runPart = (): unknown => (answer = puzzle[`part${request.part}`]!(input, context));
  const checkAnswer = async (): Promise<void> => {
    const text = textOf(await answer);
    if (text !== cold.answer)
      throw new Refusal("plugin", `its answer changed between runs, from ${cold.answer} to ${text}`);
  };

  // The library's own time limit leaves out the parse between samples, so the count is settled here.
  let warmRuns = 0;
  const began = performance.now();
  do {
    await prepare();
    runPart();
    await checkAnswer();
  } while (++warmRuns < MAX_SAMPLES && performance.now() - began < BUDGET_MS);

  const suite = new Bench({ time: 0, iterations: Math.max(warmRuns, MIN_SAMPLES), warmup: false, throws: true });
  suite.add("part", runPart, { beforeEach: prepare, afterEach: checkAnswer, async: answer instanceof Promise });
  suite.add("parse", parse, { beforeEach: prepare, async: false });
  await suite.run();

  const timing = (name: string, coldMs: number): Timing => {
    const { result } = suite.getTask(name)!;
    if (result.state !== "completed") throw new Refusal("plugin", `timing ${name} ended as ${result.state}`);
    return { coldMs, medianMs: result.latency.p50, spreadMs: result.latency.mad, samples: result.latency.samplesCount };
  };
  const timings = { parse: timing("parse", cold.parseMs), part: timing("part", cold.ms) };
  return { answer: cold.answer, parseMs: timings.parse.medianMs, ms: timings.part.medianMs, timings };
}
