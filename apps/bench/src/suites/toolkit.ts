import { compare, probe, timeOf } from "../measure.ts";
import { type Report, figure, time } from "../report.ts";
import { mazeJobs, riskJobs, setJobs } from "../toolkit-jobs.ts";

const JOBS = [
  { name: "BFS, 500 by 500", make: mazeJobs, target: 5 },
  { name: "Dijkstra, 500 by 500", make: riskJobs, target: 5 },
  { name: "A million points, added and looked up", make: setJobs, target: 4 },
];

export async function toolkit(report: Report): Promise<void> {
  report.begin("The toolkit", ["Job", "Gridmas", "String keys", "Ratio", "Target"]);
  for (const { name, make, target } of JOBS) {
    const jobs = make();
    const expected = jobs.usual();
    const { ours, theirs, ratio } = await compare(
      () => timeOf(jobs.toolkit, expected),
      () => timeOf(jobs.usual, expected, { iterations: 1 }),
      7,
      1,
    );
    report.row(name, time(ours), time(theirs), figure(ratio), report.atLeast(ratio, target));
  }
  const [ours, theirs] = ["points", "strings"].map(
    (kind) => (probe("set-memory", [kind]) as { megabytes: number }).megabytes,
  );
  const ratio = theirs! / ours!;
  report.row(
    "A million points, memory",
    `${figure(ours!)} MB`,
    `${figure(theirs!)} MB`,
    figure(ratio),
    report.atLeast(ratio, 2),
  );
}
