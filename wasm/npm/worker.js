// The worker's entry. Its first message is the compiled module; each later one is a call.
/** @import { Call } from "./engine.js" */
import { startEngine } from "./engine.js";
import { node } from "./platform.js";

const port = /** @type {MessagePort} */ (/** @type {unknown} */ (node?.threads.parentPort ?? globalThis));

/** @type {ReturnType<typeof startEngine> | undefined} */
let engine;

// An exception here reaches the other side as the worker's error event.
port.addEventListener("message", (/** @type {MessageEvent<Call | WebAssembly.Module>} */ { data }) => {
  if (engine) {
    port.postMessage(engine.call(/** @type {Call} */ (data)));
  } else {
    engine = startEngine(data);
    port.postMessage({});
  }
});
