import { type Choice, Chooser } from "./choice.ts";
import { byId } from "./dom.ts";
import { keptInTab, openPage } from "./page.ts";
import { showLegend } from "./panel/legend.ts";
import { showPlaces } from "./panel/places.ts";
import { startPlayback } from "./panel/playback.ts";
import { showSettings } from "./panel/settings.ts";
import { wholeOf } from "./sight.ts";
import { Director } from "./stage/director.ts";

const { subtitle, recording } = openPage();
const kept = keptInTab(`${subtitle} ${recording.dimensions}`, (): { choice: Choice; pose: unknown } => ({
  choice: chooser.choice,
  pose: director.pose,
}));
const chooser: Chooser = new Chooser(recording, wholeOf(recording), kept?.choice);
const director: Director = new Director(chooser, kept?.pose);

showLegend(chooser);
showSettings(chooser);
showPlaces(chooser, (cell) => director.goTo(cell));
startPlayback(chooser);
byId("fit").addEventListener("click", () => director.fitToFrame());
byId("hint").textContent =
  `Point at a cell to read it, or tap it to keep it marked. Drag to ${recording.dimensions === 2 ? "pan" : "orbit"}, scroll or pinch to zoom.` +
  (recording.frames.length > 1
    ? " Space plays; arrows, Page Up, Page Down, Home and End move through the frames."
    : "");
