import type { Outcome } from "../model/failure.ts";
import { type Plugin, membersOf } from "../model/plugin.ts";
import type { Description } from "../model/puzzle.ts";

/** One description from those of a day's files. If only one of two cannot be loaded, its part says so when it is solved. */
export function joinedDescription(plugin: Plugin, outcomes: readonly Outcome<Description>[]): Outcome<Description> {
  const loaded = outcomes.flatMap((outcome) => ("value" in outcome ? outcome.value : []));
  const members = membersOf(plugin);
  if (loaded.length === 0 || members.every(({ part }) => part === undefined)) return outcomes[0]!;
  return {
    value: {
      ...loaded[0]!,
      parts: members.length === 2 ? [1, 2] : [members[0]!.part!],
      examples: loaded.flatMap(({ examples }) => examples),
    },
  };
}
