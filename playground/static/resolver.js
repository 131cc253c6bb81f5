// The page's use of the npm package.
/** @import { Language, Progress } from "./npm/index.js" */
import { send } from "./channel.js";
import { Instance } from "./instance.js";
import { largeInstance } from "./large.js";
import { messageOf } from "./npm/error.js";
import { load } from "./npm/index.js";

const maxWeightFileBytes = 64 << 20;

const small = new Instance(() => load({ onProgress: report }));

/** @param {Language | "auto"} lang */
export function startResolver(lang) {
  void small.start(() => load({ lang, onProgress: report }));
}

/**
 * @param {"resolve" | "rewrite" | "explain" | "format"} method
 * @param {string} text
 * @param {import("./npm/index.js").FormatOptions} options
 * @param {AbortSignal} signal
 * @param {Language | ""} large The language whose large model is to answer, if any.
 */
export async function ask(method, text, options, signal, large) {
  signal.throwIfAborted();
  // A download may have stalled before the interface could hear of it.
  if ([...downloads.values()].some(({ loaded, total }) => loaded !== total)) showProgress();
  try {
    return await (await (largeInstance(large) ?? small).get())[method](text, { ...options, signal });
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
    const { lang } = await (await small.get()).useWeights(await file.arrayBuffer());
    ownWeights.set(lang, `${file.name} for ${lang === "hi" ? "Hindi" : "English"}`);
    send("notice", "");
    send("weights", [...ownWeights.values()].join(", "));
  } catch (error) {
    send("notice", `${file.name} was not loaded: ${messageOf(error)}.`);
  }
}

export function resetWeights() {
  small.stop();
  ownWeights.clear();
  send("weights", "");
}

/** @type {Map<string, { loaded: number, total?: number }>} */
const downloads = new Map();
let reportedAt = 0;

/** @param {Omit<Progress, "asset"> & { asset: string }} progress */
export function report(progress) {
  downloads.set(progress.asset, progress);
  if (performance.now() - reportedAt < 100 && progress.loaded !== progress.total) return;
  reportedAt = performance.now();
  showProgress();
}

function showProgress() {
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
