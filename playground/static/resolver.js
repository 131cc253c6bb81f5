// The page's use of the npm package.
/** @import { Kadi, Language, Progress } from "./npm/index.js" */
import { send } from "./channel.js";
import { messageOf } from "./npm/error.js";
import { load } from "./npm/index.js";

const maxWeightFileBytes = 64 << 20;

/** @type {Promise<Kadi> | undefined} */
let instance;

/** @param {Language | "auto"} lang */
export function startResolver(lang = "auto") {
  instance ??= load({ lang, onProgress: report });
  // The failure stays until a call has reported it.
  instance.catch(() => {});
  return instance;
}

async function resolver() {
  const started = startResolver();
  try {
    return await started;
  } catch (error) {
    if (instance === started) instance = undefined;
    throw error;
  }
}

/**
 * @param {"resolve" | "rewrite" | "explain" | "format"} method
 * @param {string} text
 * @param {import("./npm/index.js").FormatOptions} options
 * @param {AbortSignal} signal
 */
export async function ask(method, text, options, signal) {
  signal.throwIfAborted();
  try {
    return await (await resolver())[method](text, { ...options, signal });
  } finally {
    if (!signal.aborted) downloads.clear();
  }
}

/** @type {Map<Language, string>} */
const ownWeights = new Map();

/** @param {File} file */
export async function useWeights(file) {
  try {
    if (file.size > maxWeightFileBytes) throw new Error("a weight file may have 64 MiB at most");
    const { lang } = await (await resolver()).useWeights(await file.arrayBuffer());
    ownWeights.set(lang, `${file.name} for ${lang === "hi" ? "Hindi" : "English"}`);
    send("notice", "");
    send("weights", [...ownWeights.values()].join(", "));
  } catch (error) {
    send("notice", `${file.name} was not loaded: ${messageOf(error)}.`);
  }
}

export function resetWeights() {
  const old = instance;
  instance = undefined;
  ownWeights.clear();
  send("weights", "");
  old?.then((kadi) => kadi.dispose()).catch(() => {});
}

/** @type {Map<string, { loaded: number, total?: number }>} */
const downloads = new Map();
let reportedAt = 0;

/** @param {Omit<Progress, "asset"> & { asset: string }} progress */
export function report(progress) {
  downloads.set(progress.asset, progress);
  if (performance.now() - reportedAt < 100 && progress.loaded !== progress.total) return;
  reportedAt = performance.now();
  const all = [...downloads.values()];
  const loaded = all.reduce((sum, download) => sum + download.loaded, 0);
  // Compression can hide the size of a wasm module; the bar then follows the others.
  const sized = all.filter((download) => download.total);
  const share =
    sized.reduce((sum, download) => sum + download.loaded, 0) /
    sized.reduce((sum, download) => sum + (download.total ?? 0), 0);
  const label = `Loading the model… ${(loaded / 1e6).toFixed(1)} MB`;
  send("progress", { label, share: share || -1 });
  // Until the interface runs, index.html has a bar of its own.
  document.getElementById("starting-label")?.replaceChildren(label);
  if (share) document.getElementById("starting-share")?.setAttribute("value", String(share));
}
