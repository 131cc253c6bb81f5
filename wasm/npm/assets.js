/** @import { Source } from "./index.js" */
import { KadiError, messageOf } from "./error.js";
import { node } from "./platform.js";

/** @typedef {(loaded: number, total: number | undefined) => void} Report */

/**
 * @param {Source} source
 * @param {AbortSignal | undefined} signal
 * @param {Report} report
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function readBytes(source, signal, report) {
  const located = typeof source === "string" || source instanceof URL;
  try {
    // A Response copies any kind of bytes, so the caller may reuse them.
    const response = located ? await open(source, signal, report) : new Response(/** @type {BodyInit} */ (source));
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    throw failure(located ? source : "the weights", cause);
  }
}

/**
 * Compiles a wasm module while it downloads.
 * @param {Source | WebAssembly.Module} source
 * @param {AbortSignal | undefined} signal
 * @param {Report} report
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compile(source, signal, report) {
  const located = typeof source === "string" || source instanceof URL;
  try {
    if (located) return await WebAssembly.compileStreaming(await open(source, signal, report));
    if (source instanceof WebAssembly.Module) return source;
    return await WebAssembly.compile(source);
  } catch (cause) {
    throw failure(located ? source : "the wasm module", cause);
  }
}

/**
 * @param {string | URL} location
 * @param {AbortSignal | undefined} signal
 * @param {Report} report
 */
async function open(location, signal, report) {
  // compileStreaming insists on this type, which not every static host sends.
  const init = { headers: { "Content-Type": "application/wasm" } };
  if (node && !/^(https?|data|blob):/.test(String(location))) {
    const path = String(location).startsWith("file:") ? new URL(location) : location;
    const bytes = await node.files.readFile(path, { signal });
    report(bytes.length, bytes.length);
    return new Response(bytes, init);
  }
  const { ok, status, headers, body } = await fetch(location, { signal });
  if (!ok || !body) throw new Error(`the server answered ${status}`);
  const total = headers.has("Content-Encoding") ? undefined : Number(headers.get("Content-Length")) || undefined;
  let loaded = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      loaded += chunk.length;
      report(loaded, total);
      controller.enqueue(chunk);
    },
    flush: () => report(loaded, loaded),
  });
  return new Response(body.pipeThrough(counter), init);
}

/**
 * @param {string | URL} location
 * @param {unknown} cause
 */
function failure(location, cause) {
  return new KadiError("download", `could not load ${location}: ${messageOf(cause)}`, { cause });
}
