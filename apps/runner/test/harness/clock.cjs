// Preloaded into the command. Its clock starts at CLOCK_START and runs CLOCK_SPEED times as fast.
const start = Date.parse(process.env.CLOCK_START);
const speed = Number(process.env.CLOCK_SPEED ?? 1);
const realSetTimeout = setTimeout;

let began;
Date.now = () => Math.round(start + (performance.now() - (began ??= performance.now())) * speed);
globalThis.setTimeout = (callback, ms = 0, ...rest) => realSetTimeout(callback, ms / speed, ...rest);

const timers = require("node:timers/promises");
const realSleep = timers.setTimeout;
timers.setTimeout = (ms, ...rest) => realSleep(ms / speed, ...rest);
