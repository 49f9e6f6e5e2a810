import type { Box } from "@gridmas/core/geometry";
import type { RecordedFrame, Recording } from "@gridmas/core/host";
import { counted, visible } from "../../model/values.ts";
import { hasColour } from "../report/output.ts";
import { extentOf, rangesOf } from "./extent.ts";
import { Marks } from "./marks.ts";
import { sketch } from "./sketch.ts";

const MAX_WIDTH = 240;
const MAX_CELLS = 250_000n;
const MAX_FRAMES = 5000;

const widthOf = (box: Box | undefined): number => (box ? box.max[0]! - box.min[0]! : 1);

export const figuresOf = ({ figures }: RecordedFrame): string =>
  visible(figures.map(([name, value]) => `${name}: ${value}`).join(", "));

/** Each frame as flat slices. When that would be too much, the last picture, or a line for each of a scene's frames. */
export function sceneAsText(recording: Recording): string {
  const { frames, isOfPictures } = recording;
  // Pictures share their bounds, so that what moves is seen to move.
  const shared = isOfPictures ? extentOf(recording) : undefined;
  const all =
    frames.length <= MAX_FRAMES &&
    drawn(recording, [...frames.keys()], (index) => shared ?? extentOf(recording, index));
  if (all) return all;
  const narrow = frames.length > 1 ? `, or try one of its ${counted(frames.length, "frame")} with --frame N` : "";
  const advice = `This scene is too large to draw as text. See it with --html FILE or --play${narrow}.`;
  if (!isOfPictures && frames.length <= MAX_FRAMES) {
    const lines = frames.map((frame) =>
      [`Frame ${frame.number}`, visible(frame.caption), figuresOf(frame)].filter(Boolean).join("  "),
    );
    return `${lines.join("\n")}\n\n${advice}`;
  }
  const last = drawn(recording, [frames.length - 1], (index) => extentOf(recording, index));
  return last ? `${last}\n\nThat is the last frame. ${advice}` : advice;
}

function drawn(
  recording: Recording,
  indexes: readonly number[],
  boundsOf: (index: number) => Box | undefined,
): string | undefined {
  const { frames, tracks, dimensions, isOfPictures = false } = recording;
  const bounds: (Box | undefined)[] = [];
  let [cells, widest] = [0n, 1];
  for (const index of indexes) {
    bounds.push(boundsOf(index));
    [cells, widest] = [cells + (bounds.at(-1)?.volume ?? 0n), Math.max(widest, widthOf(bounds.at(-1)))];
    if (cells > MAX_CELLS || widest > MAX_WIDTH) return undefined;
  }
  const marks = new Marks(recording, MAX_WIDTH / widest, isOfPictures && hasColour(process.stdout));
  const blocks = indexes.flatMap((index, i) => {
    const slices = bounds[i]
      ? sketch(recording, index, bounds[i], marks).map(({ heading, lines }) =>
          (dimensions > 2 ? [heading, ...lines] : lines).join("\n"),
        )
      : ["(empty)"];
    return [`${visible(frames[index]!.caption)}:`, ...slices, figuresOf(frames[index]!)];
  });
  if (isOfPictures) blocks.push([marks.legend(), ...(bounds[0] ? [rangesOf(bounds[0], recording)] : [])].join("\n"));
  else if (tracks.length > 1) blocks.push(marks.legend());
  return blocks.filter((block) => block !== "").join("\n\n");
}
