import { WebSocket } from "ws";

/** The id of a message of the runner's own, whose reply a debugger must not get. */
export const OWN = 2 ** 31 - 1;

/** Connects to a process's inspector, and calls back once that waits. Any sooner, the word to go on would be lost. */
export function whenWaiting(url: string, then: (socket: WebSocket) => void): void {
  const socket = new WebSocket(url).on("error", () => {});
  const hear = (data: Buffer): void => {
    if (data.includes('"NodeRuntime.waitingForDebugger"')) then(socket.off("message", hear));
  };
  socket.on("message", hear).on("open", () => socket.send(JSON.stringify({ id: OWN, method: "NodeRuntime.enable" })));
}
