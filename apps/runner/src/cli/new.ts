import { existsSync } from "node:fs";
import { join } from "node:path";
import { Command, type CommandUnknownOpts } from "@commander-js/extra-typings";
import { type Day, dayFolder, dayId, parseDay, whyNoSuchDay } from "../model/day.ts";
import { UsageError } from "../model/failure.ts";
import { shownPath, usualInput } from "../model/paths.ts";
import { visible } from "../model/values.ts";
import { discover } from "../project/discover.ts";
import { refreshPnpm } from "../project/scaffold/link.ts";
import { checkIsFree, packageDir, scaffold } from "../project/scaffold/scaffold.ts";
import type { Download } from "../site/download.ts";
import { whileLocked } from "../store/update.ts";
import type { Terminal } from "./flags.ts";
import { print } from "./report/output.ts";

export const command = (terminal: Terminal): CommandUnknownOpts =>
  new Command("new")
    .description("make the package for a day, such as 2023/22")
    .argument("<day>")
    .option("--title <text>", "the puzzle's title")
    .option("--name <name>", "make a second solution of the day, with this suffix")
    .option("--fetch", "also fetch the input and the title")
    .action((day, flags) => create(day, flags, terminal));

async function create(
  typed: string,
  options: { title?: string; name?: string; fetch?: boolean },
  { cwd, signal }: Terminal,
): Promise<void> {
  const day = parseDay(typed);
  if (!day) throw new UsageError(`expected a year and a day such as 2023/22, not "${typed}"`);
  const whyNot = whyNoSuchDay(day);
  if (whyNot) throw new UsageError(whyNot);
  if (options.name !== undefined && !/^[a-z\d][a-z\d_-]{0,63}$/.test(options.name)) {
    throw new UsageError(
      "--name becomes part of a package's name, so it takes up to 64 small letters, digits, - and _",
    );
  }
  const folder = options.name ? `${dayFolder(day)}-${options.name}` : dayFolder(day);
  const discovery = discover(cwd);
  const { root, members } = discovery.project;
  checkIsFree(discovery, folder);

  const download = options.fetch ? await downloadFor(day, root, signal) : undefined;
  const sibling = discovery.plugins.find((plugin) => plugin.day && dayId(plugin.day) === dayId(day));
  const title = options.title ?? download?.title ?? (sibling?.title || `Day ${day.day}`);
  const isPnpm = members !== undefined && existsSync(join(root, "pnpm-lock.yaml"));
  const isNoted = await whileLocked(join(root, ".gridmas-new"), () => {
    checkIsFree(discovery, folder);
    scaffold(discovery, { day, folder, title });
    return !isPnpm || refreshPnpm(root);
  });

  const shown = (...path: string[]): string => visible(shownPath(join(...path), cwd));
  const dir = packageDir(root, folder);
  print(`Made ${shown(dir)} for ${dayId(day)}, ${visible(title)}.`);
  if (!members) print(`${shown(root, "package.json")} now has "workspaces", so that the day is found.`);
  if (!isNoted) print("The day is linked, but pnpm could not be run to take note of it. Its next install will.");
  if (download) (await import("./fetch.ts")).printStored(await download.store(), usualInput(root, day), cwd);
  const gridmas = `${isPnpm ? "pnpm " : ""}gridmas`;
  const selector = options.name ? folder : dayId(day);
  print(`
Next:
  1. Paste the example into ${shown(dir, "examples", "example.txt")}
  2. ${existsSync(usualInput(root, day)) ? "Your input is in" : "Put your input in"} ${shown(usualInput(root, day))}
  3. Solve it in ${shown(dir, "src", "index.ts")}, with \`${gridmas} run ${selector} --watch\` running
  4. Keep the answers with \`${gridmas} run ${selector} --save\``);
}

async function downloadFor(day: Day, root: string, signal: AbortSignal): Promise<Download> {
  const [{ Site }, { download }, { checkUnlocked }] = await Promise.all([
    import("../site/site.ts"),
    import("../site/download.ts"),
    import("../site/clock.ts"),
  ]);
  checkUnlocked(day);
  return download(new Site(signal), root, day, false);
}
