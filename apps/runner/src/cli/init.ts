import { resolve } from "node:path";
import { Command, type CommandUnknownOpts } from "@commander-js/extra-typings";
import { shownPath } from "../model/paths.ts";
import { visible } from "../model/values.ts";
import { commandIn, managerOf } from "../project/scaffold/manager.ts";
import { initRepository } from "../project/scaffold/repository.ts";
import type { Terminal } from "./flags.ts";
import { print } from "./report/output.ts";

export const command = ({ cwd }: Terminal): CommandUnknownOpts =>
  new Command("init")
    .description("make a repository of your own, or update the Gridmas inside one")
    .argument("<dir>")
    .action((dir) => {
      const root = resolve(cwd, dir);
      const { isNew, written } = initRepository(root);
      const place = visible(shownPath(root, cwd));
      if (written.length === 0) return print(`${place} is up to date.`);
      print(`${isNew ? "Made" : "Updated"} ${place}, and wrote:\n${written.map((path) => `  ${path}`).join("\n")}`);
      const next = isNew ? `, and then \`${commandIn(root)} new 2023/22\`` : "";
      print(`\nThere, run \`${managerOf(root)} install\`${next}.`);
    });
