import { type Recording, Reel } from "@gridmas/core/host";
import { type Failure, UsageError } from "../model/failure.ts";
import { shownPath, usualInput } from "../model/paths.ts";
import type { Plugin } from "../model/plugin.ts";
import type { Part, Solution } from "../model/puzzle.ts";
import { type Case, labelOf } from "../model/row.ts";
import type { Tasks } from "../host/protocol.ts";
import { onlyOne } from "../project/select.ts";
import type { Origin } from "../store/read.ts";
import { Session } from "./session.ts";

export interface Subject {
  readonly input?: Origin;
  readonly example?: string;
  readonly frame?: number;
  /** Draws what this part traces, and not what `visualize` gives. */
  readonly part?: Part;
}

export interface Shown {
  readonly plugin: Plugin;
  readonly case?: Case;
  /** The names of all the cases that this was the first of. */
  readonly choices?: readonly string[];
  /** After a part's failure, the frames that came before it. */
  readonly recording?: Recording;
  readonly solution?: Solution;
  readonly failure?: Failure;
}

/** Records the scene of the one selected puzzle, on its first input or else its first example. */
export async function record(session: Session, { input, example, frame, part }: Subject): Promise<Shown> {
  const plugin = onlyOne(session.selected, "show");
  await session.checkParams();
  const { outcome } = await session.describe(plugin);
  if ("failure" in outcome) return { plugin, ...outcome };
  if (part && !outcome.value.parts.includes(part)) throw new UsageError(`${plugin.name} has no part ${part}`);
  if (!part && !outcome.value.hasScene)
    throw new UsageError(
      `${plugin.name} has no scene to show: call trace(picture) in a part and add --part, or give its puzzle a visualize function`,
    );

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
  const request = { text: chosen.text.value, params: chosen.settings.texts, frame };
  return {
    ...subject,
    ...(await (part ? traced(session, plugin, { ...request, part }) : visualized(session, plugin, request))),
  };
}

type Drawn = Pick<Shown, "recording" | "solution" | "failure">;

async function visualized(session: Session, plugin: Plugin, request: Tasks["record"]["request"]): Promise<Drawn> {
  const outcome = await session.call(plugin, "record", request);
  if ("failure" in outcome) return outcome;
  const recording = outcome.value;
  if (recording.framesSeen === 0) return { failure: { kind: "plugin", message: "its scene has no frames" } };
  if (recording.frames.length === 0) throw noSuchFrame(plugin, request.frame!, recording.framesSeen);
  return { recording };
}

async function traced(session: Session, plugin: Plugin, request: Tasks["trace"]["request"]): Promise<Drawn> {
  const [reel, label] = [new Reel(), labelOf(plugin, request.part)];
  const outcome = await session.call(
    plugin,
    "trace",
    request,
    label,
    (reply) => reply.type === "frame" && reel.add(reply.changes),
  );
  const recording = reel.recording();
  if ("failure" in outcome) return recording.frames.length > 0 ? { recording, ...outcome } : outcome;
  const { framesSeen, solution } = outcome.value;
  if (framesSeen === 0)
    throw new UsageError(`${label} traced nothing: import trace from @gridmas/core, and call trace(picture) in it`);
  if (recording.frames.length === 0) throw noSuchFrame(plugin, request.frame!, framesSeen);
  return { recording, solution };
}

const noSuchFrame = (plugin: Plugin, frame: number, frames: number): UsageError =>
  new UsageError(`${labelOf(plugin)}: there is no frame ${frame}: the scene has frames 0 to ${frames - 1}`);
