import writeAtomically from "write-file-atomic";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  rmdirSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { decodeText } from "@gridmas/core/host";
import type { Day } from "../../model/day.ts";
import { UsageError } from "../../model/failure.ts";
import { ancestors, inputsFolder } from "../../model/paths.ts";
import type { Discovery } from "../discover.ts";
import { findProject } from "../project.ts";
import { linkCore } from "./link.ts";
import { withImporter } from "./lockfile.ts";
import { dayFiles } from "./template.ts";

export interface NewDay {
  readonly day: Day;
  readonly folder: string;
  readonly title: string;
}

export const packageDir = (root: string, folder: string): string => join(root, "packages", folder);

const packageName = (folder: string): string => `@gridmas/${folder}`;

export function checkIsFree({ project, packages }: Discovery, folder: string): void {
  const dir = packageDir(project.root, folder);
  const taken = existsSync(dir) ? dir : packages.find(({ name }) => name === packageName(folder))?.dir;
  if (taken) throw new UsageError(`${taken} exists already; \`--name mine\` makes a second solution beside it`);
}

/** Makes a day's package and its folder under inputs/: all of it, or on any failure none of it. */
export function scaffold({ project, packages }: Discovery, { day, folder, title }: NewDay): void {
  const { root, members } = project;
  const dir = packageDir(root, folder);
  const core = packages.find((found) => found.name === "@gridmas/core" && members?.includes(found.dir));
  const changes = new Changes();
  try {
    changes.makeFolder(dirname(dir));
    // Written aside and then moved, so that not even a killed command leaves half a package.
    const aside = mkdtempSync(join(dirname(dir), ".new-"));
    try {
      const blueprint = {
        name: packageName(folder),
        day,
        title,
        hasOwnCore: core !== undefined,
        hasBaseConfig: existsSync(join(root, "tsconfig.base.json")),
      };
      for (const [path, content] of Object.entries(dayFiles(blueprint))) {
        mkdirSync(dirname(join(aside, folder, path)), { recursive: true });
        writeFileSync(join(aside, folder, path), content);
      }
      if (core) linkCore(join(aside, folder), dir, core.dir);
      renameSync(join(aside, folder), dir);
      changes.onUndo(() => rmSync(dir, { recursive: true }));
    } finally {
      rmSync(aside, { recursive: true, force: true });
    }

    changes.makeFolder(inputsFolder(root, day));
    if (!members) changes.edit(join(root, "package.json"), asWorkspace);
    if (!findProject(root).members?.includes(dir))
      throw new UsageError("add packages/* to the workspace's patterns first, or the day would not be found");
    const coreLink = core && relative(dir, core.dir).split(sep).join("/");
    const lockfile = join(root, "pnpm-lock.yaml");
    if (members && existsSync(lockfile))
      changes.edit(lockfile, (text) => withImporter(text!, `packages/${folder}`, coreLink));
  } catch (error) {
    changes.undo();
    throw error;
  }
}

function asWorkspace(manifest = '{ "private": true }'): string {
  const indent = /^[ \t]+/m.exec(manifest)?.[0] ?? 2;
  return `${JSON.stringify({ ...(JSON.parse(manifest) as object), workspaces: ["packages/*"] }, null, indent)}\n`;
}

/** Changes to files, which can be taken back. */
class Changes {
  private readonly undoSteps: (() => void)[] = [];

  onUndo(step: () => void): void {
    this.undoSteps.unshift(step);
  }

  makeFolder(dir: string): void {
    for (const missing of ancestors(dir)
      .filter((folder) => !existsSync(folder))
      .toReversed()) {
      mkdirSync(missing);
      this.onUndo(() => rmdirSync(missing));
    }
  }

  edit(file: string, change: (text: string | undefined) => string): void {
    const before = existsSync(file) ? readFileSync(file) : undefined;
    writeAtomically.sync(file, change(before && decodeText(readFileSync(file))));
    this.onUndo(() => (before ? writeAtomically.sync(file, before) : rmSync(file)));
  }

  undo(): void {
    for (const step of this.undoSteps) step();
  }
}
