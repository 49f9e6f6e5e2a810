import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { browserPath, launchBrowser } from "../../../../scripts/browser.js";
import { Project } from "./project.ts";

export const hasBrowser = Boolean(browserPath);
if (!hasBrowser) console.warn("The page's tests are skipped: there is no Chromium on the PATH or in GRIDMAS_BROWSER.");

/** Lends the tests around it a browser. A test fails if its page logs an error or asks for anything but itself. */
export function useBrowser() {
  let browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser.close());

  async function visit(url, { prepare, ...options } = {}) {
    const page = await browser.newPage({ viewport: { width: 800, height: 500 }, ...options });
    const trouble = [];
    page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("request", (request) => request.url() !== url && trouble.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(trouble).toEqual([]);
    });
    if (prepare) await page.addInitScript(prepare);
    await page.goto(url);
    return page;
  }

  /** Opens what `show` writes, offline. */
  async function open(args, { project = new Project(), ...options } = {}) {
    expect(await project.run(["show", ...args, "--html", "my page.html"])).toMatchObject({ code: 0 });
    return visit(pathToFileURL(project.path("my page.html")).href, { offline: true, ...options });
  }
  return { open, visit };
}

export const repainted = (page) =>
  page.evaluate(async () => {
    for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
  });

/** The canvas: the share of it that is drawn on, the shares in warm and cool colours, and a checksum. */
export async function pictureOf(page) {
  await repainted(page);
  return page.evaluate(() => {
    const copy = new OffscreenCanvas(200, 200).getContext("2d");
    copy.drawImage(document.getElementById("stage"), 0, 0, 200, 200);
    const { data } = copy.getImageData(0, 0, 200, 200);
    const picture = { drawn: 0, warm: 0, cool: 0, checksum: 0 };
    for (let at = 0; at < data.length; at += 4) {
      if (data[at + 3] < 255) continue;
      picture.drawn += 4 / data.length;
      picture[data[at] > data[at + 2] ? "warm" : "cool"] += 4 / data.length;
      picture.checksum = (picture.checksum * 31 + at + data[at]) % 1e9;
    }
    return picture;
  });
}

/** Where the canvas has the hue of this colour, in any light: its middle on the page, its size, and how many pixels. */
export async function patchOf(page, color) {
  await repainted(page);
  return page.evaluate((wanted) => {
    const { x, y, width, height } = document.getElementById("stage").getBoundingClientRect();
    const copy = new OffscreenCanvas(width, height).getContext("2d");
    copy.drawImage(document.getElementById("stage"), 0, 0, copy.canvas.width, copy.canvas.height);
    const { data } = copy.getImageData(0, 0, copy.canvas.width, copy.canvas.height);
    const target = [1, 3, 5].map((at) => Number.parseInt(wanted.slice(at, at + 2), 16));
    const ranges = [
      [Infinity, -Infinity],
      [Infinity, -Infinity],
    ];
    let pixels = 0;
    for (let at = 0; at < data.length; at += 4) {
      const own = data.subarray(at, at + 3);
      const cosine =
        target.reduce((sum, value, i) => sum + value * own[i], 0) / Math.hypot(...target) / Math.hypot(...own);
      if (data[at + 3] < 255 || !(cosine > 0.997)) continue;
      pixels++;
      [(at / 4) % copy.canvas.width, Math.floor(at / 4 / copy.canvas.width)].forEach((value, axis) => {
        ranges[axis] = [Math.min(ranges[axis][0], value), Math.max(ranges[axis][1], value)];
      });
    }
    const [[left, right], [top, bottom]] = ranges;
    return { x: x + (left + right) / 2, y: y + (top + bottom) / 2, width: right - left, height: bottom - top, pixels };
  }, color);
}

export async function readoutOf(page) {
  await repainted(page);
  return page.locator("#readout:visible > *").allTextContents();
}

export async function pointAt(page, { x, y }) {
  await page.mouse.move(x, y);
  return readoutOf(page);
}

export async function type(page, label, text) {
  await page.getByLabel(label).fill(text);
  await page.keyboard.press("Enter");
}
