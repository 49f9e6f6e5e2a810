// The memory that a set of a million points holds on to.
import { setTimeout } from "node:timers/promises";
import { pointSetOf, scatteredPoints, stringSetOf } from "../toolkit-jobs.ts";

async function usedBytes(): Promise<number> {
  // Typed arrays are freed a little after the collection that finds them dead.
  for (let pass = 0; pass < 3; pass++) await setTimeout(20, globalThis.gc!());
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

const points = scatteredPoints();
const before = await usedBytes();
const set = process.argv[2] === "strings" ? stringSetOf(points) : pointSetOf(points);
const megabytes = ((await usedBytes()) - before) / 1e6;
console.log(JSON.stringify({ megabytes, size: set.size, points: points.length }));
