const SHARED = [Object, Array, String, Number, Map, Set]
  .flatMap((type) => [type, type.prototype as object])
  .concat(Math);
const MAX_BYTES = 2 ** 29;

/** Timers, servers and processes that could act during a later task. The pipes to the runner are always there. */
const pending = (): number =>
  process.getActiveResourcesInfo().filter((kind) => !/^(PipeWrap|MessagePort|CloseReq|.*WriteWrap)$/.test(kind)).length;

function fingerprint(): unknown[] {
  const members: unknown[] = [process.cwd(), Object.keys(globalThis).length, console.log];
  for (const shared of SHARED) {
    for (const name of Object.getOwnPropertyNames(shared))
      members.push(Object.getOwnPropertyDescriptor(shared, name)?.value);
  }
  return members;
}

/** Gives a test for whether plugins have left the process as they found it, so that another can run in it. */
export function watchForLeftovers(): () => boolean {
  const before = fingerprint();
  return () => {
    const after = fingerprint();
    const isSame = after.length === before.length && after.every((member, i) => Object.is(member, before[i]));
    return isSame && pending() === 0 && process.memoryUsage.rss() < MAX_BYTES;
  };
}
