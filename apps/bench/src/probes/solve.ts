// Times one workload, whose text comes on stdin, and reports the peak memory of this process.
import { readFileSync } from "node:fs";
import { decodeInput } from "@gridmas/core";
import { peakBytes, timeOf } from "../measure.ts";
import { type Workload, solverOf } from "../workloads.ts";

export interface Solved {
  readonly ms: number;
  readonly peakMegabytes: number;
}

const workload = JSON.parse(process.argv[2]!) as Workload;
const text = decodeInput(readFileSync(0));
const solve =
  process.argv[3] === "peer" ? (await import("../peer.ts")).peerSolverOf(workload, text) : solverOf(workload, text);

timeOf(solve, workload.answers, { time: 200, iterations: 1 });
const ms = timeOf(solve, workload.answers, { time: 300, iterations: 3 });
console.log(JSON.stringify({ ms, peakMegabytes: peakBytes() / 1e6 } satisfies Solved));
