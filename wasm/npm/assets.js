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
    if (located) return await download(source, signal, report);
    // A Response copies any kind of bytes, so the caller may reuse them.
    return new Uint8Array(await new Response(/** @type {BodyInit} */ (source)).arrayBuffer());
  } catch (cause) {
    throw failure(located ? source : "the weights", cause);
  }
}

/**
 * Compiles a wasm module. Engines compile its functions as they are called, so streaming would only add copies.
 * @param {Source | WebAssembly.Module} source
 * @param {AbortSignal | undefined} signal
 * @param {Report} report
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compile(source, signal, report) {
  const located = typeof source === "string" || source instanceof URL;
  try {
    if (located) return await WebAssembly.compile(await download(source, signal, report));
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
async function download(location, signal, report) {
  if (node && !/^(https?|data|blob):/.test(String(location))) {
    const path = String(location).startsWith("file:") ? new URL(location) : location;
    const bytes = await node.files.readFile(path, { signal });
    report(bytes.length, bytes.length);
    return bytes;
  }
  const { ok, status, headers, body } = await fetch(location, { signal });
  if (!ok || !body) throw new Error(`the server answered ${status}`);
  const total = headers.has("Content-Encoding") ? undefined : Number(headers.get("Content-Length")) || undefined;
  let loaded = 0;
  const chunks = [];
  for (const reader = body.getReader(); ; ) {
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value);
    report((loaded += value.length), total);
  }
  report(loaded, loaded);
  const bytes = new Uint8Array(loaded);
  for (const chunk of chunks.reverse()) bytes.set(chunk, (loaded -= chunk.length));
  return bytes;
}

/**
 * @param {string | URL} location
 * @param {unknown} cause
 */
function failure(location, cause) {
  return new KadiError("download", `could not load ${location}: ${messageOf(cause)}`, { cause });
}
