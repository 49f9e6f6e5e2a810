import { type Recording, recordScene } from "@gridmas/core/host";
import type { Request } from "../protocol.ts";
import type { Loaded } from "./load.ts";
import { type Signals, start } from "./solve.ts";

export async function recordFrames(loaded: Loaded, request: Request<"record">, signals: Signals): Promise<Recording> {
  const { input, context } = await start(loaded, request, signals);
  return recordScene(await Promise.resolve(loaded.puzzle.visualize!(input, context)), request.frame);
}
