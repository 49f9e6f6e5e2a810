// Saves the view as a PNG, and the playback as a video.
import type { Chooser } from "../choice.ts";
import { byId, element } from "../dom.ts";
import type { Playback } from "./playback.ts";

const [BACKGROUND, TEXT] = ["#101724", "#e8edf5"];
const CAPTION_HEIGHT = 36;
/** The first is the most widely played. */
const VIDEO_TYPES = ["video/mp4;codecs=avc1", "video/webm"];
const VIDEO_BITS_PER_SECOND = 4e6;
const REST_MS = 1000;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

export function offerSaving(chooser: Chooser, playback: Playback): void {
  const [image, video] = [byId("save-image"), byId("save-video")];
  const { frames } = chooser.recording;
  const canDraw = !byId("stage").hidden;
  const mimeType = VIDEO_TYPES.find((type) => globalThis.MediaRecorder?.isTypeSupported(type));
  image.hidden = !canDraw;
  video.hidden = !canDraw || !mimeType || frames.length === 1;

  image.addEventListener("click", () => {
    const [sheet, { number }] = [newSheet(), frames[chooser.frameIndex]!];
    void photograph(sheet).then(() => sheet.toBlob((blob) => save(blob!, `-frame-${number}.png`)));
  });

  let isFilming = false;
  const label = video.textContent;
  async function film(): Promise<void> {
    const sheet = newSheet();
    const { ms, stride } = playback.pace;
    const shoot = (index: number): Promise<void> => {
      playback.jump(index);
      return photograph(sheet);
    };
    await shoot(0);
    const recorder = new MediaRecorder(sheet.captureStream(), { mimeType, videoBitsPerSecond: VIDEO_BITS_PER_SECOND });
    recorder.addEventListener("dataavailable", ({ data }) => save(data, mimeType!.includes("mp4") ? ".mp4" : ".webm"));
    recorder.start();
    for (let index = 0; index < frames.length - 1 + stride; index += stride) {
      if (!isFilming) break;
      await Promise.all([shoot(index), pause(ms)]);
    }
    // A video ends with its last new picture, so the rest has to be filmed too.
    for (let rested = 0; rested < REST_MS; rested += 200) await Promise.all([photograph(sheet), pause(200)]);
    recorder.stop();
  }
  video.addEventListener("click", () => {
    if (video.textContent !== label) return void (isFilming = false);
    [isFilming, video.textContent] = [true, "Stop and save"];
    void film().finally(() => (video.textContent = label));
  });
}

/** Video needs even sides. */
function newSheet(): HTMLCanvasElement {
  const { clientWidth, clientHeight } = byId("stage");
  const even = (pixels: number): number => 2 * Math.round((Math.min(devicePixelRatio, 2) * pixels) / 2);
  return element("canvas", { width: even(clientWidth), height: even(clientHeight + CAPTION_HEIGHT) });
}

/** Copies the picture, with its axes, its marker and its caption. */
async function photograph(sheet: HTMLCanvasElement): Promise<void> {
  // The stage draws before the next repaint, and asked first.
  await new Promise(requestAnimationFrame);
  const stage = byId<HTMLCanvasElement>("stage");
  const { clientWidth: width, clientHeight: height } = stage;
  const overlay = byId("overlay").cloneNode(true) as SVGElement;
  overlay.setAttribute("width", String(width));
  overlay.setAttribute("height", String(height));
  overlay.append(...Array.from(document.querySelectorAll("style"), (style) => style.cloneNode(true)));
  const source = new XMLSerializer().serializeToString(overlay);
  const axes = element("img", { src: `data:image/svg+xml,${encodeURIComponent(source)}` });
  await axes.decode();

  const pen = sheet.getContext("2d")!;
  pen.setTransform(sheet.width / width, 0, 0, sheet.height / (height + CAPTION_HEIGHT), 0, 0);
  Object.assign(pen, { fillStyle: BACKGROUND }).fillRect(0, 0, width, height + CAPTION_HEIGHT);
  for (const layer of [stage, axes]) pen.drawImage(layer, 0, CAPTION_HEIGHT, width, height);
  Object.assign(pen, { fillStyle: TEXT, font: "600 16px system-ui, sans-serif" });
  pen.fillText(byId("caption").textContent, 16, 26, width - 32);
}

function save(blob: Blob, ending: string): void {
  const name = document.title.toLowerCase().replaceAll(/[^\p{L}\p{N}]+/gu, "-");
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name + ending }).click();
  // No event tells when the browser has read it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
