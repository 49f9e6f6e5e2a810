import { describe, expect, test } from "vitest";
import { hasBrowser, patchOf, pictureOf, pointAt, readoutOf, type, useBrowser } from "./harness/page.ts";
import { Project, TRACED, eventually, tracing } from "./harness/project.ts";

const [RED, GREEN, BLUE] = ["#ff0000", "#00ff00", "#0000ff"];

/** Each shape in a colour of its own, so that a test finds it among the pixels, and not by the page's own sums. */
const coloured = (shapes, more = {}) => {
  const styles = { red: { color: RED }, green: { color: GREEN }, blue: { color: BLUE } };
  const layers = Object.keys(styles).map((style, index) => ({ style, ...shapes[index] }));
  const scene = { styles, frames: [{ caption: "", layers }], ...more };
  return new Project().day("2019-day01", `part1: () => 1, visualize: () => (${JSON.stringify(scene)})`);
};

describe.skipIf(!hasBrowser)("pointing at the page", () => {
  const { open, visit } = useBrowser();

  test.each([0, 2 ** 52])("flat, %d from the origin, before and after a drag", async (far) => {
    const project = coloured([
      { cells: [[far - 3, 7]] },
      { boxes: [{ min: [far + 2, -1], max: [far + 5, 2] }] },
      {
        path: [
          [far, 3],
          [far, 5],
        ],
      },
    ]);
    const page = await open(["2019/1"], { project });
    expect(await page.locator("#axes div").allTextContents()).toEqual([`x → ${far - 3} to ${far + 4}`, "y ↓ -1 to 7"]);
    expect(await pointAt(page, await patchOf(page, RED))).toEqual([`x ${far - 3}, y 7`, "red"]);
    await page.mouse.down();
    await page.mouse.move(230, 380);
    await page.mouse.up();
    expect(await pointAt(page, await patchOf(page, GREEN))).toEqual([
      `x ${far + 3}, y 0`,
      `green: box x ${far + 2} to ${far + 4}, y -1 to 1`,
    ]);
    if (far === 0) expect(await pointAt(page, await patchOf(page, BLUE))).toEqual(["x 0, y 4", "blue"]);
  });

  test("in three dimensions, before and after an orbit, and in a slice of a fourth", async () => {
    const project = coloured([
      { cells: [[-3, 2, 1, 0]] },
      { cells: [[2, -1, 4, 0]] },
      { boxes: [{ min: [1, 3, -2, 0], max: [2, 4, -1, 3] }] },
    ]);
    const page = await open(["2019/1"], { project });
    expect(await pointAt(page, await patchOf(page, RED))).toEqual(["x -3, y 2, z 1, w 0", "red"]);
    expect(await page.locator("#overlay .name").allTextContents()).toEqual(["x", "y", "z"]);
    await page.mouse.down();
    await page.mouse.move(300, 200);
    await page.mouse.up();
    expect(await pointAt(page, await patchOf(page, GREEN))).toEqual(["x 2, y -1, z 4, w 0", "green"]);
    await type(page, "Go to cell", "1,3,-2,2");
    expect(await page.getByLabel("Slice w").inputValue()).toBe("2");
    expect(await pointAt(page, await patchOf(page, BLUE))).toEqual([
      "x 1, y 3, z -2, w 2",
      "blue: box x 1 to 1, y 3 to 3, z -2 to -2, w 0 to 2",
    ]);
  });

  test.each([
    ["rows", [1, 0], [0.5, Math.sqrt(3) / 2]],
    ["columns", [Math.sqrt(3) / 2, 0.5], [0, 1]],
  ])("hexes in %s lie where their neighbours touch", async (hexes, q, r) => {
    const page = await open(["2019/1"], {
      project: coloured([{ cells: [[4, -2]] }, { cells: [[5, -2]] }, { cells: [[4, -1]] }], { hexes }),
    });
    const [red, green, blue] = [await patchOf(page, RED), await patchOf(page, GREEN), await patchOf(page, BLUE)];
    const pitch = Math.min(red.width, red.height);
    const stepTo = ({ x, y }) => [(x - red.x) / pitch, (y - red.y) / pitch];
    expect([stepTo(green), stepTo(blue)]).toEqual([q, r].map((step) => step.map((value) => expect.closeTo(value, 1))));
    expect(red.pixels / red.width / red.height, "a hexagon's share of its box").toBeCloseTo(0.75, 1);
    expect(await pointAt(page, blue)).toEqual(["q 4, r -1", "blue"]);
  });

  test("numbers have a scale, in flat and solid pictures, and a tap reads one", async () => {
    for (const picture of ['parseDigits("12\\n39")', "new PointMap([[[0, 0, 0], 1], [[1, 1, 0], 9]])"]) {
      const page = await open(TRACED, { project: tracing(`trace({ risk: ${picture} }); return 1;`), hasTouch: true });
      expect(await page.textContent("#legend .scale")).toBe("19");
      const { x, y } = await patchOf(page, "#fde725");
      await page.touchscreen.tap(x, y);
      expect(await readoutOf(page)).toEqual([expect.stringMatching(/^x 1, y 1/), "risk: 9"]);
    }
  });

  test("a typed cell stays marked through typed frames, and changes can be marked", async () => {
    const project = tracing(`const grid = Grid.create(300, 300, () => ".");
      for (const mark of ["a", "<img src=x>", "c"]) { grid.set([250, 40], mark); trace(grid); }
      return 1;`);
    const page = await open(TRACED, { project });
    await type(page, "Go to cell", "250");
    expect(await page.textContent("#go-to [role=alert]")).toBe("Give 2 whole numbers: x, y.");
    await type(page, "Go to cell", "[250, 40]");
    expect(await readoutOf(page)).toEqual(["x 250, y 40", "grid: c"]);
    expect(await page.locator("#overlay text").allTextContents()).toEqual(expect.arrayContaining(["250", "40"]));
    await type(page, "Go to frame", "1");
    expect([await page.textContent("#position"), await readoutOf(page)]).toEqual([
      "1 / 2",
      ["x 250, y 40", "grid: <img src=x>"],
    ]);
    const plain = await pictureOf(page);
    await page.getByLabel("Mark changes").check();
    expect((await pictureOf(page)).checksum).not.toBe(plain.checksum);
    expect(await readoutOf(page)).toContain("before, grid: a");
  });

  test("a watched page follows a save, keeps its camera and frame, and says why when it cannot", async () => {
    const project = tracing('for (let x = 0; x < 4; x++) trace({ dot: [x, 0], post: [9, 9] }, "old " + x); return 1;');
    const source = project.read("packages/2019-day01/index.ts");
    const save = (text) => project.write("packages/2019-day01/index.ts", source.replace('"old "', text));
    const watcher = project.start(["show", ...TRACED, "--watch", "--html", "page.html"]);
    await eventually(() => expect(watcher.stdout).toContain("Watching"));
    const [address] = /http:\/\/127\.0\.0\.1:\S+/.exec(watcher.stdout);
    for (const path of ["/", "/page.html", "/package.json"])
      expect((await fetch(new URL(path, address))).status).toBe(404);

    const page = await visit(address);
    await type(page, "Go to frame", "1");
    await page.mouse.move(100, 150);
    await page.mouse.wheel(0, 200);
    await page.mouse.move(0, 0);
    const before = await pictureOf(page);
    save('"new "');
    await page.getByText("new 1").waitFor();
    expect(await pictureOf(page)).toEqual(before);
    expect(project.read("page.html")).toContain("new 1");
    expect(project.read("page.html")).not.toContain("connect-src");
    save("(");
    await page.getByText("from an earlier save").waitFor();
    await page.close();
  });
});
