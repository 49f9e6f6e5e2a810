import { cpus } from "node:os";
import { Report } from "./report.ts";
import { days } from "./suites/days.ts";
import { growth } from "./suites/growth.ts";
import { jobs } from "./suites/jobs.ts";
import { pictures } from "./suites/pictures.ts";
import { real } from "./suites/real.ts";
import { runner } from "./suites/runner.ts";
import { scale } from "./suites/scale.ts";
import { toolkit } from "./suites/toolkit.ts";
import { why } from "./suites/why.ts";

const SUITES = new Map(Object.entries({ real, jobs, days, scale, growth, runner, why, pictures, toolkit }));

const names = process.argv.length > 2 ? process.argv.slice(2) : [...SUITES.keys()];
if (names.every((name) => SUITES.has(name))) {
  console.log(`Node ${process.versions.node} on ${cpus().length} cores of ${cpus()[0]?.model}`);
  const report = new Report();
  for (const name of names) await SUITES.get(name)!(report);
  console.log(`\nEvery answer was right. Targets missed: ${report.missed}.`);
  process.exitCode = report.missed > 0 ? 1 : 0;
} else {
  console.error(`usage: pnpm bench [${[...SUITES.keys()].join("|")}]...`);
  process.exitCode = 2;
}
