/** @import { Call, Reply } from "./engine.js" */
import { KadiError } from "./error.js";
import { node } from "./platform.js";

/** A Web Worker or a Node thread that answers one message at a time. */
export class Thread {
  /** Set once the thread has ended. @type {KadiError | undefined} */
  failure;
  /** @type {{ resolve(reply: Reply): void, reject(error: Error): void } | undefined} */
  #waiting;
  /** @type {{ postMessage(message: unknown): void, terminate(): void, ref?(): void, unref?(): void }} */
  #worker;

  /** @param {string | URL | undefined} url */
  constructor(url) {
    /** @param {Reply} reply */
    const answer = (reply) => {
      this.#worker.unref?.();
      this.#waiting?.resolve(reply);
    };
    /** @param {{ message?: string }} error */
    const crash = ({ message }) =>
      this.end(
        message
          ? new KadiError("internal", `the resolver stopped: ${message}`)
          : new KadiError("download", "could not load Kadi's worker script"),
      );
    if (node) {
      // The parent's flags, such as --input-type, may not suit a file.
      const worker = new node.threads.Worker(url ?? new URL("worker.js", moduleURL), { execArgv: [] });
      worker.on("message", answer).on("error", crash);
      // An idle thread must not keep the process alive.
      worker.unref();
      this.#worker = worker;
    } else {
      // Bundlers recognise a worker only in this literal form.
      const worker = url
        ? new Worker(url, { type: "module" })
        : new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
      worker.onmessage = (event) => answer(event.data);
      worker.onerror = (event) => {
        event.preventDefault();
        crash(event);
      };
      this.#worker = worker;
    }
  }

  /**
   * @param {Call | WebAssembly.Module} message
   * @returns {Promise<Reply>}
   */
  send(message) {
    return new Promise((resolve, reject) => {
      if (this.failure) throw this.failure;
      this.#waiting = { resolve, reject };
      this.#worker.postMessage(message);
      this.#worker.ref?.();
    });
  }

  /** @param {KadiError} failure */
  end(failure) {
    this.failure ??= failure;
    this.#worker.terminate();
    this.#waiting?.reject(failure);
  }
}

// Through a variable, so that bundlers do not copy the worker a second time as an asset.
const moduleURL = import.meta.url;
