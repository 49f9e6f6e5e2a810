import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Recording } from "@gridmas/core/host";
import { RUNNER_DIR } from "../project/home.ts";

const PLACEHOLDER = '<script id="scene" type="application/json"></script>';

/** The viewer with a scene in it. All that a person wrote goes in as JSON, where no `<` can end the script. */
export function sceneAsPage(recording: Recording, title: string, subtitle: string): string {
  const data = JSON.stringify({ title, subtitle, recording }).replaceAll("<", "\\u003c");
  const viewer = readFileSync(join(RUNNER_DIR, "dist", "viewer.html"), "utf8");
  return viewer.replace(PLACEHOLDER, () => PLACEHOLDER.replace("><", () => `>${data}<`));
}
