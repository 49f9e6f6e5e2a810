// A line each way, read and written at once. So a message arrives even if the day then loops or the process is killed,
// and the day finds no channel or listener that plain Node would not have.
import { readSync, writeFileSync } from "node:fs";
import { serialize } from "node:v8";
import type { Reply, Request, Use } from "../protocol.ts";

const PIPE = 3;
const LINE_END = 10;
// A day may replace this.
const { parse } = JSON;
const chunk = Buffer.allocUnsafeSlow(2 ** 16);

/** Not as JSON, which a day can change by giving a prototype a `toJSON`. */
export const send = (reply: Reply): void => writeFileSync(PIPE, `${serialize(reply).toString("base64")}\n`);

export const reportUse = (use: Use): void => send({ type: "used", use });

/** Waits for the next request. There is none once the runner has gone. */
export function receive(): Request | undefined {
  const chunks: Buffer[] = [];
  for (let length; (length = readSync(PIPE, chunk)) > 0;) {
    chunks.push(Buffer.from(chunk.subarray(0, length)));
    if (chunk[length - 1] === LINE_END) return parse(Buffer.concat(chunks).toString()) as Request;
  }
  return undefined;
}
