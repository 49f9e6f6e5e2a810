import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

/** The program that GRIDMAS_BROWSER names, or a Chromium on the PATH. */
export const browserPath =
  process.env.GRIDMAS_BROWSER ||
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((dir) => NAMES.map((name) => join(dir, name)))
    .find((file) => existsSync(file));

/** WebGL is drawn in software, so no graphics card is needed. All else is quicker without that emulation. */
export function launchBrowser() {
  if (!browserPath) throw new Error("there is no Chromium on the PATH; name one in GRIDMAS_BROWSER");
  return chromium.launch({
    executablePath: browserPath,
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--disable-gpu-compositing",
      "--disable-accelerated-2d-canvas",
    ],
  });
}
