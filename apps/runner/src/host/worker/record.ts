import { Recorder, playScene } from "@gridmas/core/host";
import type { DrawingResult } from "../drawing.ts";
import type { Request } from "../protocol.ts";
import { send } from "./channel.ts";
import type { Loaded } from "./load.ts";
import { type Signals, start } from "./solve.ts";

export async function recordFrames(
  loaded: Loaded,
  request: Request<"record">,
  signals: Signals,
): Promise<DrawingResult> {
  const { input, context } = await start(loaded, request, signals);
  const scene = await Promise.resolve(loaded.puzzle.visualize!(input, context));
  const recorder = new Recorder((changes) => send({ type: "frame", changes }), request.crop);
  return { framesSeen: playScene(scene, recorder, request.frames?.first, request.frames?.last) };
}
