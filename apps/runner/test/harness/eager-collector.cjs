// Preloaded into a plugin's process: it collects all garbage at each step of loading, where a real run only seldom does.
const { Module, runInNewContext } = require("node:vm");

if (Module) {
  require("node:v8").setFlagsFromString("--expose-gc");
  globalThis[Symbol.for("collect")] = runInNewContext("gc");
  for (const name of ["link", "evaluate"]) {
    const step = Module.prototype[name];
    Module.prototype[name] = function (...given) {
      globalThis[Symbol.for("collect")]();
      return step.apply(this, given);
    };
  }
}
