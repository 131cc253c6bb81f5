/** @import { ErrorCode, Language } from "./index.js" */
import "./wasm_exec.js";

/**
 * A call of the Go program in wasm/resolver.
 * @typedef {{ method: string, input: string, weights?: Uint8Array }} Call
 */

/**
 * The output of a call, an error, or the language whose weights the call needs first.
 * @typedef {{ output?: string, code?: ErrorCode, message?: string, needs?: Language }} Reply
 */

/**
 * Runs the resolver module on the calling thread.
 * @param {WebAssembly.Module} module
 */
export function startEngine(module) {
  const go = new Go();
  const instance = new WebAssembly.Instance(module, go.importObject);
  // run returns once Go's main has set kadiCall and is waiting.
  void go.run(instance);
  /** @type {(call: Call) => Reply | undefined} */
  const kadiCall = Reflect.get(globalThis, "kadiCall");
  if (!kadiCall) throw new Error("the wasm module is not Kadi's resolver");
  return {
    memory: /** @type {WebAssembly.Memory} */ (instance.exports.mem),
    /** @param {Call} call */
    call(call) {
      const reply = kadiCall(call);
      if (!reply || go.exited) throw new Error("the Go program ended, perhaps out of memory");
      return reply;
    },
  };
}
