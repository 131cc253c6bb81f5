// Starts every download at once, then the interface in playground/ui.
import { compile } from "./npm/assets.js";
import { messageOf } from "./npm/error.js";
import "./npm/wasm_exec.js";
import { byID } from "./channel.js";
import { host } from "./host.js";
import { report, startResolver } from "./resolver.js";
import { defineRenderer } from "./vugu.js";

// A share link may hold Hindi. Otherwise the page opens on an English example.
startResolver(location.hash.includes("text=") ? "auto" : "en");

// Vugu cuts long HTML into pieces without regard for UTF-8, and decodes each piece alone.
class ContinuingDecoder extends TextDecoder {
  constructor() {
    super("utf-8", { ignoreBOM: true });
  }

  /** @param {AllowSharedBufferSource} [bytes] */
  decode(bytes) {
    return super.decode(bytes, { stream: true });
  }
}

async function runInterface() {
  const go = new Go();
  // The heap is small, and each collection blocks the page.
  go.env.GOGC = "400";
  const module = await compile(new URL("ui.wasm", import.meta.url), undefined, (loaded, total) =>
    report({ asset: "ui", loaded, total }),
  );
  const instance = await WebAssembly.instantiate(module, go.importObject);
  defineRenderer(ContinuingDecoder);
  // Vugu evals the script that defineRenderer has just run, which the content security policy forbids.
  const realEval = globalThis.eval;
  const swallowOnce = () => void Object.assign(globalThis, { eval: realEval });
  Object.assign(globalThis, { eval: swallowOnce, kadiHost: host });
  await go.run(instance);
}

/** @param {string} why */
function offerRestart(why) {
  const panel = byID("stopped");
  panel.hidden = false;
  byID("stopped-why").textContent = why;
  byID("restart").onclick = () => location.reload();
  document.getElementById("starting")?.remove();
}

runInterface().then(
  () => offerRestart("The page has stopped. Copy your text, then try again."),
  (error) => offerRestart(`A download failed. Check the connection, then try again. (${messageOf(error)})`),
);
