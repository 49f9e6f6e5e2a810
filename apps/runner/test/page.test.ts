import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { browserPath, launchBrowser } from "../../../scripts/browser.js";
import { Project, shipped } from "./harness/project.ts";

if (!browserPath) console.warn("The page's tests are skipped: there is no Chromium on the PATH or in GRIDMAS_BROWSER.");

describe.skipIf(!browserPath)("the page, in Chromium", () => {
  let browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser.close());

  /** Opens what `show` writes. The test fails if the page logs an error or makes a request. */
  async function open(args, { project = new Project(), prepare, ...options } = {}) {
    expect((await project.run(["show", ...args, "--html", "my page.html"])).code).toBe(0);
    const url = pathToFileURL(project.path("my page.html")).href;
    const page = await browser.newPage({ viewport: { width: 800, height: 500 }, offline: true, ...options });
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

  /** The canvas: the share of it that is drawn on, the shares in warm and cool colours, and a checksum. */
  const pictureOf = (page) =>
    page.evaluate(async () => {
      for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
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

  test("stepping, scrubbing and playing change the picture and the figures", async () => {
    const page = await open(shipped("2020/17"));
    const population = () => page.textContent("#figures dd");
    const last = await pictureOf(page);
    expect([last.drawn > 0.05, await population()]).toEqual([true, "112"]);
    await page.keyboard.press("Home");
    await page.keyboard.press("ArrowRight");
    expect([await page.textContent("#caption"), await population()]).toEqual(["After 1 cycle", "11"]);
    expect((await pictureOf(page)).checksum).not.toBe(last.checksum);
    await page.getByLabel("Next frame").click();
    expect(await population()).toBe("21");
    await page.getByLabel("Frame", { exact: true }).fill("3");
    expect(await population()).toBe("38");
    await page.click("#play");
    await expect.poll(population, { timeout: 30_000 }).not.toBe("38");
  });

  test("dragging orbits, and the wheel zooms", async () => {
    const page = await open(shipped("2020/17"));
    const first = await pictureOf(page);
    await page.mouse.move(200, 250);
    await page.mouse.down();
    await page.mouse.move(280, 220);
    await page.mouse.up();
    const turned = await pictureOf(page);
    expect(turned.checksum).not.toBe(first.checksum);
    await page.mouse.wheel(0, 600);
    await expect.poll(async () => (await pictureOf(page)).drawn, { timeout: 30_000 }).toBeLessThan(turned.drawn * 0.9);
  });

  test("the cutting plane opens the droplet, and the legend hides its layers", async () => {
    const page = await open([...shipped("2022/18"), "--example", "generated"]);
    const whole = await pictureOf(page);
    await page.getByLabel("Cut").selectOption("across y");
    expect((await pictureOf(page)).cool).toBeGreaterThan(whole.cool + 0.01);
    await page.getByLabel("lava").uncheck();
    await page.getByLabel("trapped air").uncheck();
    expect((await pictureOf(page)).drawn).toBe(0);
  });

  test("the reactor has a view of its centre", async () => {
    const page = await open([...shipped("2021/22"), "--example", "generated", "--frame", "19"]);
    await page.getByLabel("View").selectOption("centre");
    expect((await pictureOf(page)).warm).toBeGreaterThan(0.05);
    expect(await page.locator("#figures dd").allTextContents()).toEqual(["576057", "576057"]);
  });

  test("a fourth axis is a choice of slice", async () => {
    const page = await open([...shipped("2020/17"), "--param", "dimensions=4"]);
    const middle = await pictureOf(page);
    await page.getByLabel("Slice w").fill("4");
    expect((await pictureOf(page)).checksum).not.toBe(middle.checksum);
  });

  test("a flat scene fits a phone, and a person's text stays text", async () => {
    const text = `</script><img src=x onerror="alert(1)"> $& <!--`;
    const scene = {
      styles: { [text]: {} },
      frames: [
        {
          caption: text,
          figures: { [text]: text },
          layers: [
            {
              style: text,
              cells: [
                [0, 0],
                [1, 1],
              ],
            },
          ],
        },
      ],
    };
    const manifest = { gridmas: { year: 2019, day: 1, title: text } };
    const members = `part1: () => 1, visualize: () => (${JSON.stringify(scene)}), examples: [${JSON.stringify({ name: text, input: "a" })}]`;
    const project = new Project().day("2019-day01", members, { manifest });
    const page = await open(["2019/1"], { project, viewport: { width: 360, height: 700 } });
    for (const selector of ["#title", "#subtitle", "#caption", "#figures dt", "#figures dd", "#legend span"]) {
      expect(await page.textContent(selector)).toContain(text);
    }
    expect((await pictureOf(page)).drawn).toBeGreaterThan(0.1);
    expect(await page.getByLabel("Cut").count()).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  });

  test("without WebGL it says so, and still has the figures", async () => {
    const page = await open(shipped("2020/17"), { prepare: "HTMLCanvasElement.prototype.getContext = () => null" });
    expect(await page.getByText("needs WebGL").isVisible()).toBe(true);
    expect(await page.textContent("#figures dd")).toBe("112");
  });
});
