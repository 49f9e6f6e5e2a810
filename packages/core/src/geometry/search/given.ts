// What searches and graphs are given, checked. Above all a string is a list of its letters, which types do not catch.
import { checkCost } from "../../kernels/search/ways.ts";
import { byIdentity, valueKey } from "../../values/value.ts";
import { type Key, States, isLetter } from "./states.ts";

/** Where paths start and end. */
export interface Ends<State> {
  readonly starts: Iterable<State>;
  readonly goal?: (state: State) => boolean;
  readonly goals?: Iterable<State>;
  readonly key?: (state: State) => Key;
}

const isList = (value: unknown): boolean =>
  typeof (value as Iterable<unknown> | undefined)?.[Symbol.iterator] === "function";
const isWord = (value: unknown): value is string => typeof value === "string" && value !== "" && !isLetter(value);

function shown(value: unknown): string {
  const text = valueKey(value, byIdentity);
  return text.length > 40 || text.includes("@") ? "…" : text;
}

export const notAList = (value: unknown, name: string): TypeError =>
  new TypeError(`\`${name}\` must be a list${value === undefined ? "" : `; for one alone, write [${shown(value)}]`}`);

export function listOf<Item>(items: Iterable<Item>, name: string): Iterable<Item> {
  if (!isList(items)) throw notAList(items, name);
  return items;
}

/** What `next` gave. A string stands for its letters only while every state is one letter. */
export function checkSteps<Step, State>(steps: Iterable<Step>, from: State, states: States<State>): Iterable<Step> {
  if (isList(steps) && (!isWord(steps) || states.areLetters())) return steps;
  const advice = steps === undefined || steps === null ? "for none, give []" : `for one alone, give [${shown(steps)}]`;
  throw new TypeError(`\`next\` must give a list, and for ${shown(from)} it gave ${shown(steps)}; ${advice}`);
}

/** After a search that met no goal: a word whose letters all lead nowhere was meant as one start. */
export function checkStarts<State>(
  { starts, next }: Ends<State> & { readonly next: (state: State, distance: number) => Iterable<unknown> | undefined },
  states: States<State>,
): void {
  if (!isWord(starts) || states.size > new Set(starts).size) return;
  const leadsNowhere = (letter: State): boolean => Array.from(next(letter, 0) ?? []).length === 0;
  if (Array.from<State>(starts).every(leadsNowhere)) throw notAList(starts, "starts");
}

export function checkOneGoal({ goal, goals }: { readonly goal?: unknown; readonly goals?: unknown }): void {
  if (goal !== undefined && goals !== undefined) throw new TypeError("give `goal` or `goals`, and not both");
}

/** The test for a goal, if there is one. */
export function goalOf<State>(ends: Ends<State>): ((state: State) => boolean) | undefined {
  const { goal, goals, key } = ends;
  checkOneGoal(ends);
  if (goal !== undefined && goal !== null && typeof goal !== "function")
    throw new TypeError(`\`goal\` must be a test; to name a state, write goals: [${shown(goal)}]`);
  if (goals === undefined) return goal;
  if (isWord(goals)) throw notAList(goals, "goals");
  let wanted: States<State> | undefined;
  return (state) => {
    if (!wanted) {
      // The search's own first state decides what kind they all are.
      (wanted = new States(key)).find(state);
      for (const one of listOf(goals, "goals")) wanted.insertPassing(one);
    }
    return wanted.find(state) !== -1;
  };
}

/** The greatest distance to go. It is finite, so that a step that costs Infinity is never taken. */
export const withinOf = ({ within = Infinity }: { readonly within?: number }): number =>
  Math.min(checkCost(within, "`within`"), Number.MAX_SAFE_INTEGER);
