import type { Scene } from "@gridmas/core";
import { type Recording, recordScene } from "@gridmas/core/host";
import { Refusal } from "./failure.ts";

export async function recordFrames(scene: Scene, only: number | undefined): Promise<Recording> {
  const recording = recordScene(await Promise.resolve(scene), only);
  if (recording.frames.length > 0) return recording;
  if (recording.framesSeen === 0) throw new Refusal("plugin", "its scene has no frames");
  throw new Refusal("usage", `there is no frame ${only}: the scene has frames 0 to ${recording.framesSeen - 1}`);
}
