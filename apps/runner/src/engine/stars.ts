import { type Day, byDate, dayId } from "../model/day.ts";
import type { Failure } from "../model/failure.ts";
import { type Plugin, puzzleId } from "../model/plugin.ts";
import { groupBy } from "../model/values.ts";
import type { Discovery } from "../project/discover.ts";
import { usualAnswers } from "../store/answers.ts";
import { storedDays } from "../store/inputs.ts";

export interface DayStars {
  readonly day: Day;
  readonly stars: number;
  readonly solutions: readonly Plugin[];
  /** Why its answers could not be counted. */
  readonly failure?: Failure;
}

/** A star is a known answer for the day's usual input. */
export function starsOf(root: string, day: Day): Pick<DayStars, "stars" | "failure"> {
  const known = usualAnswers(root, day);
  if ("failure" in known) return { stars: 0, failure: known.failure };
  return { stars: ([1, 2] as const).filter((part) => known.value.parts[part]?.answer !== undefined).length };
}

/** Each day that has a solution or a folder under inputs/, in order. */
export function allStars({ project: { root }, plugins }: Discovery): DayStars[] {
  const solutions = groupBy(plugins, puzzleId);
  const days = groupBy([...storedDays(root), ...plugins.flatMap(({ day }) => day ?? [])].sort(byDate), dayId);
  return Array.from(days, ([id, [day]]) => ({ day: day!, solutions: solutions.get(id) ?? [], ...starsOf(root, day!) }));
}
