import { Instance } from "./instance.js";

const maxDiscardedBytes = 8 << 20;

// Starting here, in the global scope, charges the models to start-up and not to a request.
let instance = new Instance();

export default {
  /**
   * @param {Request} request
   * @param {import("./instance.js").Settings} settings
   */
  async fetch(request, settings) {
    const { method, url, headers } = request;
    const body = request.body && (await readPast(request.body, instance.maxBodyBytes));
    try {
      if (!instance.alive) instance = new Instance();
      return await instance.answer({ method, url, headers, body }, settings);
    } catch {
      // The cause could quote the request, so it goes nowhere.
      return Response.json({ error: "the Worker could not answer this request", code: "internal" }, { status: 500 });
    }
  },
};

/**
 * Keeps one byte more than the limit, which is enough for Go to refuse the request. It reads on
 * for a while, since a caller who is still sending would see a broken connection and no refusal.
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} stream
 * @param {number} limit
 */
async function readPast(stream, limit) {
  const reader = stream.getReader();
  const chunks = [];
  for (let room = limit + 1; room > -maxDiscardedBytes; ) {
    const { done, value } = await reader.read();
    if (done) break;
    if (room > 0) chunks.push(value.subarray(0, room));
    room -= value.length;
  }
  reader.releaseLock();
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
