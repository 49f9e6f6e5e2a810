import { expect, test } from "vitest";
import { dayFolder, dayId, daysOfYear } from "../src/model/day.ts";
import { select } from "../src/project/select.ts";

const plugins = Array.from({ length: 11 }, (_, index) => daysOfYear(2015 + index))
  .flat()
  .filter((day) => dayId(day) !== "2020/7")
  .map((day) => ({ day, name: dayFolder(day), dir: dayFolder(day) }));

test.each([
  ["2020/7", /nearest are:\n +2020\/6 .*\n +2020\/8 /],
  ["2019/122", /nearest are:\n +2019\/12 /],
  ["2021-dya13", /nearest are:\n +2021\/13 /],
])("the mistyped selector %s gets the nearest few", (selector, nearest) => {
  expect(() => select(plugins, [selector], ".")).toThrow(nearest);
  expect(() => select(plugins, [selector], ".")).toThrow(/^(.*\n){7}.*$/);
});
