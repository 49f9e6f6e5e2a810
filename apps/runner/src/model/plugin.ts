import { type Day, dayId } from "./day.ts";

export interface Package {
  readonly name: string;
  /** With links resolved. */
  readonly dir: string;
  readonly manifest: Readonly<Record<string, unknown>>;
  /** Why its package.json could not be read. */
  readonly unreadable?: string;
}

/** A package with a `gridmas` field. */
export interface Plugin extends Package {
  /** Null when the field does not tell. */
  readonly day: Day | null;
  readonly title: string;
  /** For a day of a collection: its module, and the one that makes a puzzle of it, if any. */
  readonly member?: { readonly file: string; readonly adapter: string | undefined };
  /** What is wrong with the manifest, so that the plugin cannot run. */
  readonly problem?: string;
}

export const puzzleId = (plugin: Plugin): string | null => plugin.day && dayId(plugin.day);
