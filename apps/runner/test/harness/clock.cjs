// Preloaded into the command. Its clock starts at CLOCK_START and runs CLOCK_SPEED times as fast.
const start = Date.parse(process.env.CLOCK_START);
const speed = Number(process.env.CLOCK_SPEED ?? 1);
const realSetTimeout = setTimeout;

// A test moves it on by writing a number of seconds into the file CLOCK_SKIP.
const skipped = () =>
  1000 * (process.env.CLOCK_SKIP ? require("node:fs").readFileSync(process.env.CLOCK_SKIP, "utf8") : 0);

let began;
Date.now = () => Math.round(start + skipped() + (performance.now() - (began ??= performance.now())) * speed);
globalThis.setTimeout = (callback, ms = 0, ...rest) => realSetTimeout(callback, ms / speed, ...rest);

const timers = require("node:timers/promises");
const realSleep = timers.setTimeout;
timers.setTimeout = (ms, ...rest) => realSleep(ms / speed, ...rest);
