import { decodeInput } from "@gridmas/core";
import { generate } from "../generators.ts";
import { type Comparison, compare, probe, timeOf } from "../measure.ts";
import { peerSolverOf } from "../peer.ts";
import type { Solved } from "../probes/solve.ts";
import { type Report, figure, time } from "../report.ts";
import { REAL_SIZED, type Workload, nameOf, solverOf } from "../workloads.ts";

const OTHER_SEEDS = [2, 3, 4, 5];

export async function real(report: Report): Promise<void> {
  const headings = [
    "Workload",
    "Gridmas",
    "Peer",
    "Times as fast",
    "Target",
    `Seeds ${OTHER_SEEDS.join(", ")}`,
    "Peak MB",
    "Peer's MB",
  ];
  report.begin("Real-sized inputs", headings);
  for (const workload of REAL_SIZED) {
    const { ours, theirs, ratio } = await race(workload, 1, 21);
    const others: string[] = [];
    for (const seed of OTHER_SEEDS) others.push(figure((await race(workload, seed, 7)).ratio));
    const text = generate(workload.shape, workload.size);
    const memory = ["ours", "peer"].map((who) =>
      (probe("solve", [JSON.stringify(workload), who], text) as Solved).peakMegabytes.toFixed(0),
    );
    report.row(
      nameOf(workload),
      time(ours),
      time(theirs),
      figure(ratio),
      report.atLeast(ratio, workload.target),
      others.join(", "),
      ...memory,
    );
  }
}

function race(workload: Workload, seed: number, rounds: number): Promise<Comparison> {
  const text = decodeInput(Buffer.from(generate(workload.shape, workload.size, seed)));
  const [ours, theirs] = [solverOf(workload, text), peerSolverOf(workload, text)];
  // On other seeds, the two check each other.
  const answers = seed === 1 ? workload.answers : theirs();
  return compare(
    () => timeOf(ours, answers),
    () => timeOf(theirs, answers),
    rounds,
    5,
  );
}
