import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Recording } from "@gridmas/core/host";
import { puzzleId } from "../model/plugin.ts";
import type { Part } from "../model/puzzle.ts";
import { inputLabels } from "../model/row.ts";
import { RUNNER_DIR } from "../project/home.ts";
import type { Shown } from "./show.ts";

const PLACEHOLDER = '<script id="scene" type="application/json"></script>';

/** What the viewer reads. */
export interface Page {
  readonly title: string;
  readonly subtitle: string;
  /** What the person should know about these frames. */
  readonly notes: readonly string[];
  readonly recording: Recording;
  /** For a page that is served, and loads again when the server has another version. */
  readonly version?: string;
}

export const thinningNote = ({ thinned, framesSeen }: Recording): string[] =>
  thinned
    ? [
        `The ${framesSeen} frames are past the limit of ${thinned.limit}, so one in ${thinned.every} is kept, and the last. --frame N draws any of them.`,
      ]
    : [];

/** Pages get shared, so an input goes by its file's name alone. */
export function pageOf({ plugin, case: input, failure }: Shown, recording: Recording, part: Part | undefined): Page {
  const labels = inputLabels(input!.source === "file" ? { ...input!, name: basename(input!.name) } : input!);
  const ending =
    failure && `These are the frames before the part ${failure.kind === "timeout" ? "timed out" : "failed"}.`;
  return {
    title: plugin.title || plugin.name,
    subtitle: [puzzleId(plugin), part && `part ${part}`, ...labels].filter(Boolean).join(" · "),
    notes: [...(ending ? [ending] : []), ...thinningNote(recording)],
    recording,
  };
}

/** The viewer with a scene in it. All that a person wrote goes in as JSON, where no `<` can end the script. */
export function asHtml(page: Page): string {
  const data = JSON.stringify(page).replaceAll("<", "\\u003c");
  const viewer = readFileSync(join(RUNNER_DIR, "dist", "viewer.html"), "utf8");
  const allowed = page.version ? viewer.replace("default-src 'none'", "$&; connect-src 'self'") : viewer;
  return allowed.replace(PLACEHOLDER, () => PLACEHOLDER.replace("><", () => `>${data}<`));
}
