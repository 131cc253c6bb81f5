/** @import { Kadi } from "./npm/index.js" */

/** An instance of the npm package, which starts when it is first needed, and again after a failure. */
export class Instance {
  #load;
  /** @type {Promise<Kadi> | undefined} */
  #started;

  /** @param {() => Promise<Kadi>} load */
  constructor(load) {
    this.#load = load;
  }

  start(load = this.#load) {
    this.#started ??= load();
    // The failure stays until a call has reported it.
    this.#started.catch(() => {});
    return this.#started;
  }

  async get() {
    const started = this.start();
    try {
      return await started;
    } catch (error) {
      if (this.#started === started) this.#started = undefined;
      throw error;
    }
  }

  stop() {
    this.#started?.then((kadi) => kadi.dispose()).catch(() => {});
    this.#started = undefined;
  }
}
