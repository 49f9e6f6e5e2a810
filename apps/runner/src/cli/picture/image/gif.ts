import { GifWriter } from "omggif";
import type { Poster } from "./poster.ts";

/** An animation plays in about this long, within the bounds on a frame's time, and then rests. */
const PLAY_MS = 15_000;
const [MIN_FRAME_MS, MAX_FRAME_MS, REST_MS] = [50, 500, 3000];
const MAX_BYTES = 4_900_000;
/** In all frames together. This bounds the time that encoding takes. */
const MAX_PIXELS = 300_000_000;

/** As many of a poster's frames as the limits allow, evenly spread from the first to the last. */
export function encodeGif(poster: Poster, frames: number): { bytes: Uint8Array; kept: number } {
  const { length } = poster.raster.pixels;
  // A frame is written whole before its size is known, and a pixel takes at most 12 bits.
  const buffer = new Uint8Array(MAX_BYTES + 4 * length + 4096);
  const fewest = Math.min(frames, 2);
  let kept = Math.max(Math.min(frames, PLAY_MS / MIN_FRAME_MS, Math.floor(MAX_PIXELS / length)), fewest);
  for (;;) {
    const { size, written } = attempt(poster, frames, kept, buffer);
    if (size <= MAX_BYTES || kept === fewest) return { bytes: buffer.subarray(0, size), kept };
    // Frames that are further apart differ more, so aim well under.
    kept = Math.max(Math.floor((0.8 * written * MAX_BYTES) / size), fewest);
  }
}

/** Gives up once it is too large. After the first frame, a pixel that stays as it was is left transparent. */
function attempt(poster: Poster, frames: number, kept: number, buffer: Uint8Array): { size: number; written: number } {
  const { width, height, pixels, palette } = poster.raster;
  const writer = new GifWriter(buffer, width, height, { loop: 0 });
  const [before, changes] = [new Uint8Array(pixels.length), new Uint8Array(pixels.length)];
  const frameMs = Math.min(Math.max(PLAY_MS / kept, MIN_FRAME_MS), MAX_FRAME_MS);
  let written = 0;
  while (written < kept && (written < 2 || writer.getOutputBufferPosition() <= MAX_BYTES)) {
    const isLast = written === kept - 1;
    poster.draw(isLast ? frames - 1 : Math.round((written * (frames - 1)) / (kept - 1)));
    let end = 1;
    for (let at = 0; at < pixels.length; at++) {
      changes[at] = pixels[at] === before[at] ? 0 : pixels[at]!;
      if (changes[at] !== 0) end = at + 1;
    }
    before.set(pixels);
    const colors = Array.from({ length: 2 ** Math.ceil(Math.log2(palette.length)) }, (_, place) =>
      (palette[place] ?? [0]).reduce((all, channel) => all * 256 + channel),
    );
    writer.addFrame(0, 0, width, Math.ceil(end / width), changes as unknown as number[], {
      palette: colors,
      transparent: 0,
      disposal: 1,
      delay: Math.round((isLast ? REST_MS : frameMs) / 10),
    });
    written++;
  }
  return { size: writer.end(), written };
}
