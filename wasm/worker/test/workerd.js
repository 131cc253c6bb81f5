// Runs dist/worker on local workerd, as its wrangler.json describes it.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Log, LogLevel, Miniflare, fetch as fetchSocket } from "miniflare";

export const dist = fileURLToPath(new URL("../../../dist", import.meta.url));
export const folder = join(dist, "worker");
export const devSets = ["en-ontogum-dev", "en-litbank-dev", "en-gap-dev", "hi-news-dev", "hi-stories-dev"];
export const megabyte = 1e6;
export const maxCostlyBytes = 4 << 10;
export const maxSyntaxBytes = 16 << 10;

export const devSetPath = (name) => join(process.env.KADI_DATA ?? "", "bench", `${name}.jsonl`);
export const parseLines = (text) => text.trim().split("\n").map((line) => JSON.parse(line));
export const readDevSet = (name) => parseLines(readFileSync(devSetPath(name), "utf8"));

/** Why a test of the dev sets must be skipped, if it must. In CI it fails instead. */
export const withoutDevSets = process.env.CI !== "true" && !existsSync(devSetPath(devSets[0])) && "this test needs bench/ under $KADI_DATA";

const wrapper = (main) => `
  import { probe } from "./probe.js";
  import worker from "./${main}";
  export default {
    fetch(request, settings) {
      const { pathname } = new URL(request.url);
      if (pathname === "/probe/trap") probe.trapNext = true;
      if (!pathname.startsWith("/probe")) return worker.fetch(request, settings);
      return Response.json({ starts: probe.starts, wasmBytes: probe.memory.buffer.byteLength });
    },
  };`;

export async function startWorker(settings = {}) {
  const config = JSON.parse(readFileSync(join(folder, "wrangler.json"), "utf8"));
  const script = (name, contents) => ({ type: "ESModule", path: join(folder, name), contents });
  let log = "";
  const miniflare = new Miniflare({
    name: config.name,
    modulesRoot: folder,
    modules: [
      script("wrapper.js", wrapper(config.main)),
      script("probe.js", readFileSync(new URL("probe.js", import.meta.url), "utf8")),
      ...[config.main, "instance.js", "wasm_exec.js"].map((name) => script(name)),
      { type: "CompiledWasm", path: join(folder, "kadi.wasm") },
    ],
    compatibilityDate: config.compatibility_date,
    bindings: { ...config.vars, ...settings },
    assets: { directory: join(folder, config.assets.directory), routerConfig: { has_user_worker: true } },
    host: "127.0.0.1",
    inspectorPort: 0,
    unsafeInspectorProxy: true,
    // This socket reaches the Worker without Miniflare's own routing, whose time is no part of a measurement.
    unsafeDirectSockets: [{ host: "127.0.0.1" }],
    cf: false,
    log: new Log(LogLevel.NONE),
    handleRuntimeStdio(...streams) {
      for (const stream of streams) stream.on("data", (data) => (log += data));
    },
  });
  let base, direct, inspect;
  try {
    base = await miniflare.ready;
    direct = await miniflare.unsafeGetDirectURL();
  } catch (error) {
    await miniflare.dispose().catch(() => {});
    throw new Error(`workerd did not start: ${log}`, { cause: error });
  }
  // On a busy machine, workerd can time out an idle connection just as it is used again.
  const send = (url, init) => fetch(url, { ...init, headers: { ...init?.headers, Connection: "close" } });
  const request = (path, init) => send(new URL(path, base), init);
  const post = (origin) => (path, body, headers) =>
    send(new URL(path, origin), { method: "POST", headers, body: typeof body === "string" ? body : JSON.stringify(body) });
  return {
    request,
    post: post(base),
    postDirectly: post(direct),
    log: () => log,
    stop: () => miniflare.dispose(),
    /** WebAssembly's memory never shrinks, so wasmBytes is its peak. */
    async memory({ collect } = {}) {
      inspect ??= await connect(await miniflare.getInspectorURL(), config.name);
      // Taking a snapshot collects the garbage first.
      if (collect) await inspect("HeapProfiler.takeHeapSnapshot");
      const heap = await inspect("Runtime.getHeapUsage");
      return { ...(await (await request("/probe")).json()), heapBytes: heap.usedSize + (heap.backingStorageSize ?? 0) };
    },
  };
}

/** Returns a function that calls a DevTools method. The inspector takes one client, and one call is made at a time. */
async function connect(inspector, name) {
  const { webSocket } = await fetchSocket(`http://${inspector.host}/${name}`, { headers: { Upgrade: "websocket", Origin: "http://127.0.0.1" } });
  let answer;
  webSocket.accept();
  webSocket.addEventListener("message", ({ data }) => {
    const message = JSON.parse(data);
    if (message.id === 1) answer(message.result);
  });
  return (method) =>
    new Promise((resolve) => {
      answer = resolve;
      webSocket.send(JSON.stringify({ id: 1, method }));
    });
}

/** Calls work(0) to work(count - 1), with `width` calls in flight. */
export async function inParallel(count, width, work) {
  let next = 0;
  const lane = async () => {
    while (next < count) await work(next++);
  };
  await Promise.all(Array.from({ length: width }, lane));
}

/** Requests that fill the body, or the limit on costly options, with what takes the most memory. */
export function largestRequests(maxBodyBytes, prose) {
  const filled = (unit, bytes, options) => {
    const size = (text) => Buffer.byteLength(JSON.stringify({ text, ...options }));
    let text = unit.repeat(Math.ceil(bytes / Buffer.byteLength(unit)) + 1).slice(0, bytes);
    while (size(text) > bytes) text = text.slice(0, -Math.ceil((size(text) - bytes) / 6));
    return { text: text.toWellFormed(), ...options };
  };
  const dense = { singletons: true, beam: 8 };
  return {
    "English prose": ["resolve", filled(prose.en, maxBodyBytes)],
    "Hindi prose": ["resolve", filled(prose.hi, maxBodyBytes)],
    "pronouns only, rewritten": ["rewrite", filled("Al he he it ", maxBodyBytes, { minConfidence: 0 })],
    "one-letter mentions": ["resolve", filled("I ", maxBodyBytes, dense)],
    "brackets": ["resolve", filled("(", maxBodyBytes, dense)],
    "one-letter mentions, with syntax": ["resolve", filled("I ", maxSyntaxBytes, { syntax: true, ...dense })],
    "brackets, with syntax": ["resolve", filled("(", maxSyntaxBytes, { syntax: true })],
    "one-letter mentions, explained": ["resolve", filled("I ", maxCostlyBytes, { explain: true, search: "full", ...dense })],
    "pronouns, explained": ["resolve", filled("he it Al Bo a cat ", maxCostlyBytes, { explain: true, search: "full", ...dense })],
    "empty turns": ["resolve", `{"text":"","turns":[${"{},".repeat(maxBodyBytes / 3 - 10)}{}]}`],
  };
}
