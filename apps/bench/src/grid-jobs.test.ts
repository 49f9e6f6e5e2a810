import { expect, test } from "vitest";
import { JOB_NAMES, rivalsOf } from "./grid-jobs.ts";

test.each(JOB_NAMES)("%s gives its loop's answer", async (name) => {
  const { job, loop } = await rivalsOf(name, 1);
  expect([job(), typeof loop()]).toEqual([loop(), "number"]);
});
