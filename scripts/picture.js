// Makes the README's picture from the pages that `gridmas show` writes.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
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

const dir = mkdtempSync(join(tmpdir(), "gridmas-picture-"));
copyFileSync(join(ROOT, "packages", "core", "recipes", "turning-maze.ts"), join(dir, "index.ts"));
writeFileSync(
  join(dir, "package.json"),
  JSON.stringify({ name: "maze", gridmas: { year: 2024, day: 16, title: "A recipe's maze" } }),
);

const SHOTS = [
  { args: ["@gridmas/2020-day17", "--example", "generated"] },
  { args: ["@gridmas/2021-day22", "--example", "generated"] },
  { args: ["@gridmas/2022-day18", "--example", "generated"], cut: "across y", pointer: [290, 290] },
  { args: ["maze", "--plugin", dir, "--input", "-"], pointer: [300, 255] },
];

const browser = await launchBrowser();
try {
  const page = await browser.newPage({ viewport: { width: 900, height: 600 } });
  const images = [];
  for (const { args, cut, pointer = [0, 0] } of SHOTS) {
    const file = join(dir, `${images.length}.html`);
    execFileSync(process.execPath, ["apps/runner/bin/gridmas.js", "show", ...args, "--html", file], {
      cwd: ROOT,
      input: MAZE,
    });
    await page.goto(pathToFileURL(file).href);
    if (cut) await page.getByLabel("Cut").selectOption(cut);
    await page.mouse.move(...pointer);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    images.push(`<img width="600" src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`);
  }
  const sheet = await browser.newPage({ viewport: { width: 1204, height: 804 } });
  await sheet.setContent(
    `<body style="margin: 0; display: flex; flex-wrap: wrap; gap: 4px; background: #2b3548">${images.join("")}`,
  );
  await sheet.screenshot({ path: join(ROOT, "docs", "scenes.png") });
} finally {
  await browser.close();
  rmSync(dir, { recursive: true });
}
