// The tasks that draw a day. Their frames come as replies, so they outlive a day that then fails.
import type { Recording } from "@gridmas/core/host";
import type { ParamTexts, Part, Solution } from "../model/puzzle.ts";

interface DrawingRequest {
  readonly text: string;
  readonly params: ParamTexts;
  readonly frame: number | undefined;
}

export interface DrawingTasks {
  record: { request: DrawingRequest; result: Recording };
  trace: {
    request: DrawingRequest & { readonly part: Part };
    result: { readonly framesSeen: number; readonly solution?: Solution };
  };
}
