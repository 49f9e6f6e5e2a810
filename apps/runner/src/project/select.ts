import { existsSync, realpathSync } from "node:fs";
import { basename, resolve } from "node:path";
import { parseDay } from "../model/day.ts";
import { UsageError } from "../model/failure.ts";
import { type Plugin, puzzleId } from "../model/plugin.ts";

const MAX_LISTED = 30;

/** The plugins that any selector matches, in their order. No selector means all. */
export function select(plugins: readonly Plugin[], selectors: readonly string[], cwd: string): Plugin[] {
  if (plugins.length === 0) {
    throw new UsageError(
      'found no puzzles: no package here has a "gridmas" field. Make one with `gridmas new 2023/22`',
    );
  }
  if (selectors.length === 0) return [...plugins];
  const chosen = new Set(
    selectors.flatMap((selector) => {
      const found = matching(plugins, selector, cwd);
      if (found.length === 0) throw new UsageError(noMatch(plugins, selector));
      return found;
    }),
  );
  return plugins.filter((plugin) => chosen.has(plugin));
}

/** The one plugin that the selectors match. */
export function onlyOne(selected: readonly Plugin[], command: string): Plugin {
  if (selected.length === 1) return selected[0]!;
  throw new UsageError(
    `${command} needs one package, and this matches ${selected.length}. Name one of:\n${listed(selected)}`,
  );
}

export function matching(plugins: readonly Plugin[], selector: string, cwd: string): Plugin[] {
  const named = plugins.filter(
    ({ name, dir }) => name === selector || basename(dir) === selector || name.endsWith(`/${selector}`),
  );
  if (named.length > 0 && !/^(\d+|day\d+)$/.test(selector)) return named;

  const date = parseDay(selector);
  const year = date?.year ?? (/^\d{4}$/.test(selector) ? Number(selector) : undefined);
  const dayAlone = /^(?:day)?(\d{1,2})$/i.exec(selector)?.[1];
  const day = date?.day ?? (dayAlone === undefined ? undefined : Number(dayAlone));
  if (year !== undefined || day !== undefined) {
    const isOnDate = ({ day: own }: Plugin): boolean =>
      own !== null && (year ?? own.year) === own.year && (day ?? own.day) === own.day;
    return plugins.filter((plugin) => isOnDate(plugin) || named.includes(plugin));
  }

  const path = resolve(cwd, selector);
  return existsSync(path) ? plugins.filter(({ dir }) => dir === realpathSync.native(path)) : [];
}

function noMatch(plugins: readonly Plugin[], selector: string): string {
  const hint = parseDay(selector)
    ? `To start it: gridmas new ${selector}`
    : "A selector is 2020/17, 2020, 17, day17, or a package's folder or name. The commands are run, list, new, bench, show, fetch and submit.";
  return `no puzzle matches "${selector}". There are:\n${listed(plugins)}\n${hint}`;
}

function listed(plugins: readonly Plugin[]): string {
  const lines = plugins
    .slice(0, MAX_LISTED)
    .map((plugin) => `  ${(puzzleId(plugin) ?? "?").padEnd(7)}  ${plugin.name}`);
  if (plugins.length > MAX_LISTED)
    lines.push(`  and ${plugins.length - MAX_LISTED} more, which \`gridmas list\` shows`);
  return lines.join("\n");
}
