// The public API hides the module's memory, so this drives the package's engine.
import { readFileSync } from "node:fs";
import { startEngine } from "./node_modules/kadi/engine.js";

const engine = startEngine(new WebAssembly.Module(readFileSync("node_modules/kadi/kadi.wasm")));
const call = (message) => {
  const reply = engine.call(message);
  if (reply.output === undefined) throw new Error(JSON.stringify(reply));
};
const texts = Object.entries(JSON.parse(readFileSync(process.argv[2], "utf8")));
for (let round = 0; round < 10; round++) {
  for (const [lang, text] of texts) {
    if (round === 0) call({ method: "load", input: lang, weights: readFileSync(`node_modules/kadi/weights/${lang}.zst`) });
    call({ method: "resolve", input: JSON.stringify({ text }) });
  }
}
console.log(engine.memory.buffer.byteLength);
