import type { Chooser } from "../choice.ts";
import { byId, element } from "../dom.ts";
import { type Era, historyOf, visitsTo } from "../history.ts";
import { type Point, clamp } from "../region.ts";
import { counted, placeOf } from "../words.ts";
import { listenForKeys } from "./keys.ts";
import type { Playback } from "./playback.ts";

/** Of a long history, only the lines around this frame are listed. */
const LINES = 5;

/** The marked cell's history, with the buttons and keys that go to its changes. */
export function showMarked(chooser: Chooser, playback: Playback, find: (cell: Point) => void): void {
  const { frames, tracks, thinned } = chooser.recording;
  const [earlier, later] = [byId<HTMLButtonElement>("earlier"), byId<HTMLButtonElement>("later")];
  let eras: Era[] = [];
  const before = (): Era | undefined => eras.findLast(({ frame }) => frame > 0 && frame < chooser.frameIndex);
  const after = (): Era | undefined => eras.find(({ frame }) => frame > chooser.frameIndex);
  const go = (era: Era | undefined): void => era && playback.jump(era.frame);
  earlier.addEventListener("click", () => go(before()));
  later.addEventListener("click", () => go(after()));
  listenForKeys({ p: () => go(before()), n: () => go(after()) });
  byId("find").addEventListener("click", () => find(chooser.marked!));
  byId("unmark").addEventListener("click", () => chooser.change({ pinned: undefined }));
  byId("history").hidden = frames.length === 1;

  chooser.follow(
    () => {
      const { marked, layout, choice } = chooser;
      const shown = tracks.filter(({ name }) => !choice.hidden.includes(name));
      eras = marked ? historyOf(visitsTo(marked, shown), frames.length) : [];
      byId("marked").hidden = !marked;
      byId("place").textContent = marked ? placeOf(marked, layout) : "";
      const changes = eras.length > 1 ? counted(eras.length - 1, "change") : "No change";
      byId("changes").textContent = thinned ? `${changes} in the frames that were kept` : changes;
    },
    () => [chooser.marked, chooser.layout, chooser.choice.hidden],
  );
  chooser.follow(() => {
    const current = eras.findLastIndex(({ frame }) => frame <= chooser.frameIndex);
    const start = clamp(current - Math.floor(LINES / 2), 0, Math.max(eras.length - LINES, 0));
    const lines = eras.slice(start, start + LINES).map((era) => {
      const ariaCurrent = era === eras[current] ? "true" : null;
      const words = [element("b", {}, `Frame ${frames[era.frame]!.number}:`), " ", element("span", {}, era.text)];
      return element("li", {}, element("button", { type: "button", ariaCurrent, onclick: () => go(era) }, ...words));
    });
    byId("eras").replaceChildren(...lines);
    [earlier.disabled, later.disabled] = [!before(), !after()];
  });
}
