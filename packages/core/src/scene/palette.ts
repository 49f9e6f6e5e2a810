import type { Track } from "./recording.ts";

/** The first seven are after Okabe and Ito, whose colours colour-blind people can tell apart. */
// oxfmt-ignore
const COLORS = [
  "#56b4e9", "#e69f00", "#009e73", "#f0e442", "#cc79a7", "#d55e00", "#0072b2",
  "#f2f2f2", "#8a5cf5", "#9be38a", "#8c6239", "#ff2e88", "#1ee8d4", "#ffc9b0", "#7a8c1e", "#a3122f",
];
const GLYPHS = "#o*+x@%&$=~^?abcdefghijklmnpqrstuvwyz";
/** Characters that puzzles use for nothing, and for walls. Both stay in the background. */
const [NOTHING, WALL] = ["#27334a", "#8593ab"];
const USUAL = new Map(Object.entries({ ".": NOTHING, " ": NOTHING, "": NOTHING, false: NOTHING, "#": WALL }));
/** From dark to light, so that it reads without its hues too. */
const SCALE_STOPS = [
  [0x2e, 0x2f, 0x6e],
  [0x2a, 0x6f, 0x8e],
  [0x22, 0xa8, 0x84],
  [0x8e, 0xd6, 0x45],
  [0xfd, 0xe7, 0x25],
];
/** Those of the colours that stand out from every shade of the scale, the clearest first. */
const OFF_SCALE = ["#ff2e88", "#f2f2f2", "#e69f00", "#8a5cf5", "#d55e00", "#cc79a7", "#ffc9b0", "#a3122f", "#8c6239"];
const SHADES = 64;
const GOLDEN_TURN = Math.PI * (3 - Math.sqrt(5));

const hex = (channels: readonly number[]): string =>
  `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, "0")).join("")}`;

/** Past the list, each hue falls in the widest gap that the ones before have left. */
export function nthColor(index: number): string {
  const middle = 140 + 20 * (index % 3);
  return COLORS[index] ?? hex([0, 1, 2].map((third) => middle + 75 * Math.cos(index * GOLDEN_TURN + third * 2.094)));
}

export const nthGlyph = (index: number): string => GLYPHS[index % GLYPHS.length]!;

function shade(index: number): string {
  const at = (index / (SHADES - 1)) * (SCALE_STOPS.length - 1);
  const [below, above] = [SCALE_STOPS[Math.floor(at)]!, SCALE_STOPS[Math.ceil(at)]!];
  return hex(below.map((channel, i) => channel + (above[i]! - channel) * (at % 1)));
}

/** Gives the tracks of pictures their looks. No two layers or texts share a colour, and none is lost on a scale. */
export function withLooks(tracks: readonly Track[]): Track[] {
  const hasNumbers = tracks.some(({ values }) => values?.some((value) => typeof value === "number"));
  const first = hasNumbers ? OFF_SCALE : COLORS;
  let [colors, glyphs] = [0, 0];
  const nextColor = (): string => first[colors++] ?? nthColor(COLORS.length + colors - first.length - 1);
  const texts = tracks.map(({ values }) => new Set(values?.filter((value) => typeof value === "string")));
  const nextGlyph = (): string => {
    const glyph = nthGlyph(glyphs++);
    return glyphs < GLYPHS.length && texts.some((own) => own.has(glyph)) ? nextGlyph() : glyph;
  };
  // Plain layers choose first, since they are what the person laid on top.
  const plain = tracks.map((track) => (track.values ? track : { ...track, color: nextColor(), glyph: nextGlyph() }));
  return plain.map((track, index) => {
    if (!track.values) return track;
    let [min, max] = [Infinity, -Infinity];
    for (const value of track.values)
      if (typeof value === "number") [min, max] = [Math.min(min, value), Math.max(max, value)];
    const key = [...texts[index]!].sort().map((text) => [text, USUAL.get(text) ?? nextColor()] as const);
    const scale = { min, max, colors: Array.from({ length: SHADES }, (_, i) => shade(i)) };
    return { ...track, color: WALL, key, ...(min <= max && { scale }) };
  });
}

/** Gives the colour of each of a track's values, and for none the track's own. */
export function colorsOf({ color, scale, key }: Track): (value: number | string | undefined) => string {
  const ofText = new Map(key);
  return (value) => {
    if (typeof value !== "number" || !scale) return ofText.get(value as string) ?? color;
    const { min, max, colors } = scale;
    return colors[Math.round((min < max ? (value - min) / (max - min) : 0.5) * (colors.length - 1))]!;
  };
}
