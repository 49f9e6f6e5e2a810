import { type Recording, recordScene } from "@gridmas/core/host";
import { Refusal } from "../../model/failure.ts";
import type { Request } from "../protocol.ts";
import type { Loaded } from "./load.ts";
import { type Signals, start } from "./solve.ts";

export async function recordFrames(loaded: Loaded, request: Request<"record">, signals: Signals): Promise<Recording> {
  const { input, context } = await start(loaded, request, signals);
  const recording = recordScene(await Promise.resolve(loaded.puzzle.visualize!(input, context)), request.frame);
  if (recording.frames.length > 0) return recording;
  if (recording.framesSeen === 0) throw new Refusal("plugin", "its scene has no frames");
  throw new Refusal(
    "usage",
    `there is no frame ${request.frame}: the scene has frames 0 to ${recording.framesSeen - 1}`,
  );
}
