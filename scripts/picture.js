// Makes the pictures in docs/ with `gridmas show`: the README's animation, and a sheet of four pages.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchBrowser } from "./browser.js";
import { ROOT } from "./package-manager.js";

const MAZE = `
  ###############
  #.....#......E#
  #.###.#.###.###
  #.#...#...#...#
  #.#.#####.###.#
  #.#.......#...#
  #.#####.###.#.#
  #.....#.....#.#
  ###.#.#######.#
  #...#.#.....#.#
  #.###.#.###.#.#
  #.#...#...#...#
  #.#.#####.###.#
  #S#.......#...#
  ###############`;

const SHELVES = `494,6 -> 501,6
503,9 -> 503,12 -> 510,12 -> 510,10
486,11 -> 486,13 -> 495,13 -> 495,11
496,18 -> 504,18
510,19 -> 516,19
480,20 -> 488,20`;

const dir = mkdtempSync(join(tmpdir(), "gridmas-picture-"));

/** Gives the arguments that draw a recipe, on the input from stdin. */
function recipe(name, gridmas) {
  mkdirSync(join(dir, name));
  copyFileSync(join(ROOT, "packages", "core", "recipes", `${name}.ts`), join(dir, name, "index.ts"));
  writeFileSync(join(dir, name, "package.json"), JSON.stringify({ name, gridmas }));
  return [name, "--plugin", join(dir, name), "--input", "-"];
}

const show = (args, input) =>
  execFileSync(process.execPath, ["apps/runner/bin/gridmas.js", "show", ...args], { cwd: ROOT, input });

const SHOTS = [
  { args: ["@gridmas/2020-day17", "--example", "generated"] },
  { args: ["@gridmas/2021-day22", "--example", "generated"] },
  { args: ["@gridmas/2022-day18", "--example", "generated"], cut: "across y", pointer: [290, 290] },
  { args: recipe("turning-maze", { year: 2024, day: 16, title: "A recipe's maze" }), pointer: [300, 255] },
];

const browser = await launchBrowser("Chromium");
try {
  show([...recipe("sand", { year: 2022, day: 14 }), "--part", "2", "--image", join("docs", "scenes.gif")], SHELVES);

  const page = await browser.newPage();
  await page.setViewport({ width: 900, height: 600 });
  const images = [];
  for (const { args, cut, pointer = [0, 0] } of SHOTS) {
    const file = join(dir, `${images.length}.html`);
    show([...args, "--html", file], MAZE);
    await page.goto(pathToFileURL(file).href);
    if (cut) await page.select("[aria-label=Cut]", cut);
    await page.mouse.move(...pointer);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    images.push(`<img width="600" src="data:image/png;base64,${await page.screenshot({ encoding: "base64" })}">`);
  }
  await page.goto("about:blank");
  await page.setViewport({ width: 1204, height: 804 });
  await page.setContent(
    `<body style="margin: 0; display: flex; flex-wrap: wrap; gap: 4px; background: #2b3548">${images.join("")}`,
  );
  await page.screenshot({ path: join(ROOT, "docs", "scenes.png") });
} finally {
  await browser.close();
  rmSync(dir, { recursive: true });
}
