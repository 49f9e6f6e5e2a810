import { describe, expect, test } from "vitest";
import { hasBrowser, patchOf, pictureOf, useBrowser } from "./harness/page.ts";
import { Project, shipped } from "./harness/project.ts";

const REACTOR = [...shipped("2021/22"), "--example", "generated"];

const drawing = (scene) =>
  new Project().day("2019-day01", `part1: () => 1, visualize: () => (${JSON.stringify(scene)})`);

describe.skipIf(!hasBrowser)("the page's controls", () => {
  const { open } = useBrowser();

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
    expect(await page.textContent("#empty:visible")).toMatch(/layers.*empty/);
  });

  test("the reactor has a view of its centre, which keeps the cut, and counts its steps one way", async () => {
    const page = await open([...REACTOR, "--frame", "19"]);
    expect([await page.textContent("#caption"), await page.textContent("#position")]).toEqual([
      expect.stringContaining("step 19 "),
      "19 / 19",
    ]);
    await page.getByLabel("Cut").selectOption("across z");
    await page.getByLabel("z up to").fill("7");
    await page.getByLabel("View").selectOption("centre");
    expect([await page.getByLabel("Cut").inputValue(), await page.getByLabel("z up to").inputValue()]).toEqual([
      "across z",
      "7",
    ]);
    await page.getByLabel("Cut").selectOption("none");
    expect((await pictureOf(page)).warm).toBeGreaterThan(0.05);
    expect(await page.locator("#figures dd").allTextContents()).toEqual(["576057", "576057"]);
  });

  test("a fourth axis is a choice of slice, and an empty one says so", async () => {
    const page = await open([...shipped("2020/17"), "--param", "dimensions=4"]);
    const middle = await pictureOf(page);
    await page.getByLabel("Slice w").fill("4");
    expect((await pictureOf(page)).checksum).not.toBe(middle.checksum);
    expect(await page.isVisible("#empty")).toBe(false);
    await page.keyboard.press("Home");
    expect(await page.textContent("#empty:visible")).toBe("This slice is empty.");
  });

  test("after Back, the controls and the picture are as they were left", async () => {
    const page = await open([...shipped("2020/17")]);
    await page.getByLabel("Frame", { exact: true }).fill("2");
    await page.getByLabel("Cut").selectOption("across x");
    await page.mouse.move(200, 250);
    await page.mouse.wheel(0, 300);
    await page.mouse.move(0, 0);
    const left = await pictureOf(page);
    await page.getByLabel("active").uncheck();
    await page.goto("about:blank");
    await page.goBack();
    expect([await page.getByLabel("active").isChecked(), (await pictureOf(page)).drawn]).toEqual([false, 0]);
    expect([await page.inputValue("#frame"), await page.textContent("#figures dd")]).toEqual(["2", "21"]);
    await page.getByLabel("active").check();
    expect(await pictureOf(page)).toEqual(left);
  });

  test("a scene that outgrows an early fit can still be seen whole", async () => {
    const near = { style: "near", cells: [[0, 0, 0]] };
    const far = { style: "far", boxes: [{ min: [-900, -1100, -700], max: [-700, -900, -500] }] };
    const styles = { near: { outline: true }, far: { color: "#ff0000" } };
    const project = drawing({
      styles,
      frames: [
        { caption: "", layers: [near] },
        { caption: "", layers: [near, far] },
      ],
    });
    const page = await open(["2019/1"], { project });
    const whole = await patchOf(page, "#ff0000");
    for (const movesCamera of [false, true]) {
      await page.keyboard.press("Home");
      await page.click("#fit");
      await page.mouse.move(200, 250);
      if (movesCamera) await page.mouse.wheel(0, 100);
      await page.keyboard.press("End");
      expect((await patchOf(page, "#ff0000")).pixels).toBeGreaterThanOrEqual(Math.max(whole.pixels, 100));
    }
  });

  test("Fit leaves hidden layers out", async () => {
    const layers = [
      { style: "small", cells: [[0, 0]] },
      { style: "distant", cells: [[90, 90]] },
    ];
    const project = drawing({
      styles: { small: { color: "#ff0000" }, distant: {} },
      frames: [{ caption: "", layers }],
    });
    const page = await open(["2019/1"], { project });
    await page.getByLabel("distant").uncheck();
    await page.click("#fit");
    expect((await patchOf(page, "#ff0000")).width).toBeGreaterThan(100);
  });

  test("after a click on a control the keys are still the page's, and after Tab they are the control's", async () => {
    const page = await open(shipped("2020/17"));
    await page.getByLabel("Cut").selectOption("across x");
    await page.getByLabel("x up to").click();
    const cut = await page.getByLabel("x up to").inputValue();
    await page.keyboard.press("ArrowLeft");
    expect([await page.textContent("#position"), await page.getByLabel("x up to").inputValue()]).toEqual([
      "5 / 6",
      cut,
    ]);
    await page.keyboard.press("Home");
    await page.getByLabel("active").click();
    await page.keyboard.press("Space");
    expect([await page.textContent("#play"), await page.getByLabel("active").isChecked()]).toEqual(["Pause", false]);
    await page.keyboard.press("Home");
    await page.getByLabel("Cut").focus();
    await page.keyboard.press("Shift+Tab");
    await page.keyboard.press("Space");
    expect([await page.textContent("#play"), await page.getByLabel("active").isChecked()]).toEqual(["Play", true]);
  });

  test("on a phone the picture has half the screen, and no control is squeezed", async () => {
    const page = await open(shipped("2020/17"), { viewport: { width: 360, height: 640 } });
    expect((await page.locator("#stage").boundingBox()).height).toBeGreaterThan(320);
    expect(await page.locator("aside").evaluate((aside) => aside.scrollHeight - aside.clientHeight)).toBe(0);
    expect((await page.locator("#frame").boundingBox()).width).toBeGreaterThan(80);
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
