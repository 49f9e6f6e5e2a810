import type { Recording } from "@gridmas/core/host";
import { type Failure, UsageError } from "../model/failure.ts";
import { shownPath, usualInput } from "../model/paths.ts";
import type { Plugin } from "../model/plugin.ts";
import type { Case } from "../model/row.ts";
import { onlyOne } from "../project/select.ts";
import type { Origin } from "../store/read.ts";
import { Session } from "./session.ts";

export interface Subject {
  readonly input?: Origin;
  readonly example?: string;
  readonly frame?: number;
}

export interface Shown {
  readonly plugin: Plugin;
  readonly case?: Case;
  /** The names of all the cases that this was the first of. */
  readonly choices?: readonly string[];
  readonly recording?: Recording;
  readonly failure?: Failure;
}

/** Records the scene of the one selected puzzle, on its first input or else its first example. */
export async function record(session: Session, { input, example, frame }: Subject): Promise<Shown> {
  const plugin = onlyOne(session.selected, "show");
  await session.checkParams();
  const { outcome } = await session.describe(plugin);
  if ("failure" in outcome) return { plugin, ...outcome };
  if (!outcome.value.hasScene)
    throw new UsageError(`${plugin.name} has no scene to show: give its puzzle a visualize function`);

  const cases = await session.reader.casesFor(plugin.day!, outcome.value, { input, examples: example !== undefined });
  const choices = cases.map(({ name }) => name);
  const chosen = cases.find(({ name }) => (example ?? name) === name);
  if (!chosen) {
    throw new UsageError(
      example === undefined
        ? `there is nothing to show: no example, and no input in ${shownPath(usualInput(session.root, plugin.day!), session.setting.cwd)}`
        : `there is no example "${example}". The puzzle has: ${choices.join(", ") || "none"}`,
    );
  }
  const subject = { plugin, case: chosen, choices };
  if ("failure" in chosen.text) return { ...subject, ...chosen.text };
  const recorded = await session.call(plugin, "record", {
    text: chosen.text.value,
    params: chosen.settings.texts,
    frame,
  });
  return { ...subject, ...("value" in recorded ? { recording: recorded.value } : recorded) };
}
