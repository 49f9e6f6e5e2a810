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

test("a range has both its ends, and skips the days that are not there", () => {
  const chosen = select(plugins, ["2020/05-8", "2025/12-25"], ".");
  expect(chosen.map(({ day }) => dayId(day))).toEqual(["2020/5", "2020/6", "2020/8", "2025/12"]);
  expect(() => select(plugins, ["2020/8-5"], ".")).toThrow(/write 2020\/5-8/);
  expect(() => select(plugins, ["2020/7-7"], ".")).toThrow(/no puzzle matches/);
});
