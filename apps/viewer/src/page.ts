import type { Recording } from "@gridmas/core/host";
import { byId, element } from "./dom.ts";

/** What the runner writes into the page. */
export interface Page {
  readonly title: string;
  readonly subtitle: string;
  readonly notes: readonly string[];
  /** The part's answer, or what went wrong. */
  readonly ending?: { readonly heading: string; readonly text: string; readonly isFailure: boolean };
  readonly recording: Recording;
  /** Only a page that is served has one. */
  readonly version?: string;
}

export function openPage(): Page {
  const page = JSON.parse(byId("scene").textContent) as Page;
  document.title = byId("title").textContent = page.title;
  byId("subtitle").textContent = page.subtitle;
  if (page.ending) {
    const { heading, text, isFailure } = page.ending;
    byId("ending").append(heading, " ", element("samp", {}, text));
    byId("ending").classList.toggle("failure", isFailure);
  }
  const tell = (problem: string): void =>
    byId("notes").replaceChildren(...[...page.notes, problem].filter(Boolean).map((note) => element("p", {}, note)));
  tell("");
  if (page.version) follow(page.version, tell);
  return page;
}

function follow(own: string, tell: (problem: string) => void): void {
  const news = new EventSource(location.href);
  news.addEventListener("message", ({ data }) => {
    const { version, problem } = JSON.parse(data as string) as { version: string; problem: string };
    if (version === own) tell(problem);
    else location.reload();
  });
  news.addEventListener("error", () => {
    news.close();
    tell("The watcher has stopped, so this page no longer follows.");
  });
}

/** Keeps a value while the tab is elsewhere. Gives what was kept, after a reload or the Back button. */
export function keptInTab<Value>(name: string, read: () => Value): Value | undefined {
  const key = `${location.pathname} ${name}`;
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  try {
    const store = sessionStorage;
    addEventListener("pagehide", () => store.setItem(key, JSON.stringify(read())));
    return visit?.type === "navigate" ? undefined : ((JSON.parse(store.getItem(key)!) as Value | null) ?? undefined);
  } catch {
    // A browser that forbids storage starts afresh.
    return undefined;
  }
}
