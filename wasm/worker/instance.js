import "./wasm_exec.js";
import module from "./kadi.wasm";

/**
 * @typedef {{KADI_ORIGINS?: string, KADI_TOKEN?: string}} Settings
 * @typedef {{method: string, url: string, headers: Headers, body: Uint8Array | null}} BufferedRequest
 * @typedef {{maxBodyBytes: number, handleRequest(request: BufferedRequest): Promise<Response>}} Binding
 */

/** One running copy of the Go program, with both models loaded. */
export class Instance {
  #go = new Go();
  /** What syumai/workers reads its settings from, and hangs its functions on. */
  #context = { env: {}, binding: /** @type {Binding} */ ({}) };
  #trapped = false;

  /** Loads the models. It waits for nothing, so it may run in the global scope. */
  constructor() {
    let ready = false;
    Object.assign(globalThis, { context: this.#context });
    const imports = {
      gojs: { ...this.#go.importObject.gojs, ...importsForGlobalScope(this.#go) },
      workers: { ready: () => void (ready = true) },
    };
    void this.#go.run(new WebAssembly.Instance(module, imports));
    if (!ready) throw new Error("Kadi did not start");
  }

  get alive() {
    return !this.#trapped && !this.#go.exited;
  }

  get maxBodyBytes() {
    return this.#context.binding.maxBodyBytes;
  }

  /**
   * Go has the response by the time that it returns, so requests never overlap in it.
   * @param {BufferedRequest} request
   * @param {Settings} settings
   */
  async answer(request, settings) {
    // A setting typed as JSON in the dashboard or in wrangler.json arrives as a list or a number.
    this.#context.env = { KADI_ORIGINS: String(settings.KADI_ORIGINS ?? ""), KADI_TOKEN: String(settings.KADI_TOKEN ?? "") };
    // This stays set if the call traps, or if Cloudflare cuts it off for its CPU time, which no catch would see.
    this.#trapped = true;
    const response = this.#context.binding.handleRequest(request);
    this.#trapped = false;
    if (!this.alive) throw new Error("Kadi stopped");
    return response;
  }
}

/**
 * The global scope has no timers or randomness, and its clock stands at zero, which Go refuses.
 * Later, a timer would belong to a request that has ended. Go sets them only for its own
 * housekeeping, which it catches up on at the next request.
 * @param {Go} go
 */
function importsForGlobalScope(go) {
  // The view changes as the memory grows. Arguments and results lie above the stack pointer.
  const memory = () => /** @type {Go & {mem: DataView}} */ (go).mem;
  let nanoseconds = 0n;
  return {
    /** @param {number} stack */
    "runtime.nanotime1"(stack) {
      // Cloudflare stops the clock while code runs, and the collector needs it to move.
      const now = BigInt(Date.now()) * 1_000_000n;
      nanoseconds = now > nanoseconds ? now : nanoseconds + 1000n;
      memory().setBigInt64((stack >>> 0) + 8, nanoseconds, true);
    },
    /** @param {number} stack */
    "runtime.getRandomData"(stack) {
      // It seeds Go's maps. Nothing in the program needs secret randomness.
      const start = memory().getUint32((stack >>> 0) + 8, true);
      const length = memory().getUint32((stack >>> 0) + 16, true);
      for (let i = 0; i < length; i++) memory().setUint8(start + i, Math.random() * 256);
    },
    /** @param {number} stack */
    "runtime.scheduleTimeoutEvent"(stack) {
      memory().setInt32((stack >>> 0) + 16, 1, true);
    },
    "runtime.clearTimeoutEvent"() {},
  };
}
