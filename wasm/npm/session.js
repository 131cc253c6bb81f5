/** @import { Language, LoadOptions, Source } from "./index.js" */
/** @import { Call, Reply } from "./engine.js" */
import { compile, readBytes } from "./assets.js";
import { KadiError } from "./error.js";
import { Thread } from "./thread.js";

const bundledWasm = new URL("./kadi.wasm", import.meta.url);
export const bundledWeights = {
  en: new URL("./weights/en.zst", import.meta.url),
  hi: new URL("./weights/hi.zst", import.meta.url),
};

// Only ending its thread stops a running call. Most calls finish sooner than a new thread starts.
const abortGraceMilliseconds = 300;

/** Queues calls for a thread, loads what they need, and replaces the thread when it ends. */
export class Session {
  #options;
  #lifetime = new AbortController();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Thread | undefined} */
  #thread;
  /** @type {WebAssembly.Module | undefined} */
  #module;
  /** Kept for the next thread. @type {Map<Language, Promise<Uint8Array>>} */
  #weights = new Map();

  /** @param {LoadOptions} options */
  constructor(options) {
    this.#options = options;
  }

  /**
   * Starts the thread with some weights, downloading everything at once.
   * @param {Language[]} languages
   * @param {AbortSignal | undefined} signal
   */
  start(languages, signal) {
    return this.#enqueue(signal, async () => {
      const [thread] = await Promise.all([this.#running(), ...languages.map((lang) => this.#download(lang))]);
      for (const lang of languages) await this.#install(thread, lang);
    });
  }

  /**
   * @param {Call} call
   * @param {AbortSignal | undefined} signal
   */
  call(call, signal) {
    return this.#enqueue(signal, async () => {
      const thread = await this.#running();
      const reply = await sendAbortably(thread, call, signal);
      if (!reply.needs) return outputOf(reply);
      await unlessAborted(this.#download(reply.needs), signal);
      await this.#install(thread, reply.needs);
      return outputOf(await sendAbortably(thread, call, signal));
    });
  }

  /**
   * @param {Source} source
   * @param {AbortSignal | undefined} signal
   */
  useWeights(source, signal) {
    return this.#enqueue(signal, async () => {
      const bytes = await unlessAborted(readBytes(source, this.#lifetime.signal, () => {}), signal);
      const lang = await loadModel(await this.#running(), "", bytes);
      this.#weights.set(lang, Promise.resolve(bytes));
      return lang;
    });
  }

  dispose() {
    const error = new KadiError("disposed", "this instance was disposed; call load() for a new one");
    this.#lifetime.abort(error);
    this.#thread?.end(error);
    this.#weights.clear();
  }

  /**
   * @template T
   * @param {AbortSignal | undefined} signal
   * @param {() => Promise<T>} job
   */
  #enqueue(signal, job) {
    const done = this.#queue.then(() => {
      this.#lifetime.signal.throwIfAborted();
      signal?.throwIfAborted();
      return job();
    });
    this.#queue = done.catch(() => {});
    const settled = done.finally(() => this.#lifetime.signal.throwIfAborted());
    return unlessAborted(settled, signal);
  }

  async #running() {
    if (this.#thread && !this.#thread.failure) return this.#thread;
    this.#lifetime.signal.throwIfAborted();
    const thread = (this.#thread = new Thread(this.#options.worker));
    this.#module ??= await compile(this.#options.wasm ?? bundledWasm, this.#lifetime.signal, this.#reporter("wasm"));
    await thread.send(this.#module);
    return thread;
  }

  /** @param {Language} lang */
  #download(lang) {
    let bytes = this.#weights.get(lang);
    if (!bytes) {
      const source = this.#options.weights?.[lang] ?? bundledWeights[lang];
      bytes = readBytes(source, this.#lifetime.signal, this.#reporter(lang));
      this.#weights.set(lang, bytes);
      bytes.catch(() => this.#weights.get(lang) === bytes && this.#weights.delete(lang));
    }
    return bytes;
  }

  /**
   * @param {Thread} thread
   * @param {Language} lang
   */
  async #install(thread, lang) {
    try {
      await loadModel(thread, lang, await this.#download(lang));
    } catch (error) {
      // A retry must download a damaged file again.
      if (error instanceof KadiError && error.code === "weights") this.#weights.delete(lang);
      throw error;
    }
  }

  /**
   * @param {"wasm" | Language} asset
   * @returns {import("./assets.js").Report}
   */
  #reporter(asset) {
    return (loaded, total) => this.#options.onProgress?.({ asset, loaded, total });
  }
}

/**
 * Gives a thread a weight file, which must be for `lang` if that is set.
 * @param {Thread} thread
 * @param {Language | ""} lang
 * @param {Uint8Array} bytes
 */
async function loadModel(thread, lang, bytes) {
  return /** @type {Language} */ (outputOf(await thread.send({ method: "load", input: lang, weights: bytes })));
}

/** @param {Reply} reply */
function outputOf({ output, code = "internal", message = "the resolver gave no answer" }) {
  if (output === undefined) throw new KadiError(code, message);
  return output;
}

/**
 * @param {Thread} thread
 * @param {Call} call
 * @param {AbortSignal | undefined} signal
 */
async function sendAbortably(thread, call, signal) {
  signal?.throwIfAborted();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const endSoon = () => {
    timer = setTimeout(() => thread.end(new KadiError("internal", "aborted")), abortGraceMilliseconds);
  };
  signal?.addEventListener("abort", endSoon);
  try {
    return await thread.send(call);
  } finally {
    signal?.removeEventListener("abort", endSoon);
    clearTimeout(timer);
  }
}

/**
 * @template T
 * @param {Promise<T>} promise
 * @param {AbortSignal | undefined} signal
 * @returns {Promise<T>}
 */
function unlessAborted(promise, signal) {
  if (!signal) return promise;
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
    if (signal.aborted) abort();
    else signal.addEventListener("abort", abort);
  });
}
