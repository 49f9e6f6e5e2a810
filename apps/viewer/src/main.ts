import type { Recording } from "@gridmas/core/host";
import { byId } from "./dom.ts";
import { menu, regionControls, showCaption, showLegend } from "./panel.ts";
import { startPlayback } from "./playback.ts";
import { type Choice, type Region, boundsOf, intersect, sightsOf } from "./sight.ts";
import { Stage } from "./stage.ts";

/** What the runner writes into the page. */
interface Page {
  readonly title: string;
  readonly subtitle: string;
  readonly recording: Recording;
}

const { title, subtitle, recording } = JSON.parse(byId("scene").textContent) as Page;
document.title = byId("title").textContent = title;
byId("subtitle").textContent = subtitle;
byId("hint").textContent =
  `Drag to ${recording.dimensions === 2 ? "pan" : "orbit"}, scroll or pinch to zoom.` +
  (recording.frames.length > 1
    ? " Space plays; arrows, Page Up, Page Down, Home and End move through the frames."
    : "");

const stage = Stage.open(byId("stage"), recording);
byId("stage").hidden = !stage;
byId("no-webgl").hidden = Boolean(stage);

const views = [{ name: "whole", ...boundsOf(recording) }, ...recording.views];
const choice: Choice = { frame: 0, hidden: new Set(), region: views[0]! };

let isUpdateDue = false;
/** However many things change at once, the meshes are made once. */
function update(): void {
  if (isUpdateDue) return;
  isUpdateDue = true;
  queueMicrotask(() => {
    isUpdateDue = false;
    stage?.show(sightsOf(recording, choice));
  });
}

const viewMenu =
  views.length > 1
    ? [
        menu(
          "View",
          views.map(({ name }) => name),
          (index) => lookAt(views[index]!),
        ),
      ]
    : [];

function lookAt(view: Region): void {
  stage?.focus(view);
  while (byId("settings").children.length > viewMenu.length) byId("settings").lastChild!.remove();
  byId("settings").append(
    ...regionControls(view, (region) => {
      choice.region = region;
      update();
    }),
  );
}

byId("settings").append(...viewMenu);
lookAt(views[0]!);
byId("fit").addEventListener("click", () => {
  stage?.focus(intersect(boundsOf(recording, choice.frame), choice.region) ?? choice.region);
  update();
});
showLegend(recording.tracks, (index, isShown) => {
  choice.hidden[isShown ? "delete" : "add"](index);
  update();
});
startPlayback(
  recording.frames.map(({ number }) => number),
  (index) => {
    choice.frame = index;
    showCaption(recording.frames[index]!);
    update();
  },
);
