import { extname, join } from "node:path";
import { type Day, dayId } from "../model/day.ts";
import { UsageError } from "../model/failure.ts";
import { inputsFolder } from "../model/paths.ts";
import { type Collection, newFileIn } from "../project/collection.ts";
import { filesByDay } from "../project/day-pattern.ts";
import type { Discovery } from "../project/discover.ts";
import { collectionOf } from "../project/manifest.ts";
import { Changes } from "../project/scaffold/changes.ts";
import { install, managerOf } from "../project/scaffold/manager.ts";
import { type Blueprint, type Files, addPackage, checkIsFree, packageDir } from "../project/scaffold/scaffold.ts";
import { type NewDay, dayFiles, libraryFiles, memberFile } from "../project/scaffold/template.ts";
import { IGNORE_INPUTS, needsIgnoreFile } from "../store/inputs.ts";
import { whileLocked } from "../store/update.ts";

/** What `new` made. */
export interface Made {
  /** The package's folder, or a collection's file. */
  readonly path: string;
  readonly name: string;
  /** The package manager that still has to install, if one has. */
  readonly installer?: string;
}

/** The collection that a project is, if a new day of this year belongs in it. */
export function collectionFor({ project, packages, plugins }: Discovery, { year }: Day): Collection | undefined {
  const hasDayPackages = plugins.some(({ dir, day, member }) => day && !member && project.members?.includes(dir));
  const own = packages.filter(({ dir }) => dir === project.root || (!hasDayPackages && project.members?.includes(dir)));
  return own
    .flatMap((found) => collectionOf(found) ?? [])
    .find((one) => one.days.includes("{year}") || one.year === year);
}

export function checkIsNewIn({ dir, days, year }: Collection, day: Day): void {
  const taken = filesByDay(dir, days, year)
    .flat()
    .find((found) => dayId(found.day) === dayId(day));
  if (taken) throw new UsageError(`${taken.file} exists already; \`--name mine\` makes a second solution as a package`);
}

/** Makes a day's package, and its folder under inputs/: all of it, or on any failure none of it. */
export const createDay = (discovery: Discovery, folder: string, made: NewDay): Promise<Made> =>
  createPackage(discovery, folder, (blueprint) => dayFiles(blueprint, made, discovery.project.root), made.day);

export const createLibrary = (discovery: Discovery, name: string): Promise<Made> =>
  createPackage(discovery, name, libraryFiles);

export function createMember({ project: { root } }: Discovery, collection: Collection, made: NewDay): Made {
  checkIsNewIn(collection, made.day);
  const path = newFileIn(collection, made.day);
  Changes.make((changes) => {
    changes.add(path, memberFile(made, extname(path), root));
    addInputsFolder(root, made.day, changes);
  });
  return { path, name: dayId(made.day) };
}

function createPackage(
  discovery: Discovery,
  folder: string,
  filesOf: (blueprint: Blueprint) => Files,
  day?: Day,
): Promise<Made> {
  const { root } = discovery.project;
  return whileLocked(join(root, ".gridmas-new"), async () => {
    checkIsFree(discovery, folder);
    const name = Changes.make((changes) => {
      if (day) addInputsFolder(root, day, changes);
      return addPackage(discovery, folder, filesOf, changes);
    });
    return { path: packageDir(root, folder), name, installer: (await install(root)) ? undefined : managerOf(root) };
  });
}

function addInputsFolder(root: string, day: Day, changes: Changes): void {
  changes.makeFolder(inputsFolder(root, day));
  if (needsIgnoreFile(root)) changes.add(join(root, "inputs", ".gitignore"), IGNORE_INPUTS);
}
