// The large model: a download that the user asks for. It has a worker of its own, so that the small one can answer meanwhile.
/** @import { Language } from "./npm/index.js" */
import { send } from "./channel.js";
import { Instance } from "./instance.js";
import { readBytes } from "./npm/assets.js";
import { messageOf } from "./npm/error.js";
import { load } from "./npm/index.js";

/** build.sh fills this in. A file's name has its checksum, so it outlasts the builds of the page.
 * @type {Partial<Record<Language, { name: string, bytes: number }>>} */
const files = {/* FILES */};

const folder = new URL("../large/", import.meta.url);
const cacheName = `kadi-large ${folder}`;

/** @type {Map<Language, { instance: Instance, download: AbortController }>} */
const running = new Map();

/** @param {Language} lang */
const urlOf = (lang) => new URL(files[lang]?.name ?? "", folder);

/**
 * @param {Language} lang
 * @param {"off" | "loading" | "on"} state
 */
async function announce(lang, state, share = 0) {
  const kept = state === "off" && Boolean(await withCache((cache) => cache.match(urlOf(lang))));
  if (running.has(lang) === (state !== "off")) send("large", { lang, state, share, kept, bytes: files[lang]?.bytes });
}

/**
 * There is no cache on an insecure origin, or with too little room. The model then works until the page closes.
 * @template T
 * @param {(cache: Cache) => Promise<T>} use
 */
async function withCache(use, create = false) {
  try {
    return create || (await caches.has(cacheName)) ? await use(await caches.open(cacheName)) : undefined;
  } catch {
    return undefined;
  }
}

/** Tells the interface which models there are, and drops those that an older build kept. */
export function offerLarge() {
  const languages = /** @type {Language[]} */ (Object.keys(files));
  for (const lang of languages) void announce(lang, "off");
  void withCache(async (cache) => {
    for (const { url } of await cache.keys()) if (!languages.some((lang) => urlOf(lang).href === url)) await cache.delete(url);
  });
}

/**
 * @param {Language} lang
 * @param {AbortSignal} signal
 */
async function fetchAndLoad(lang, signal) {
  const url = urlOf(lang);
  const kept = await withCache(async (cache) => (await cache.match(url))?.arrayBuffer());
  let percent = 0;
  const bytes =
    kept ??
    (await readBytes(url, signal, (loaded) => {
      const now = Math.floor((100 * loaded) / (files[lang]?.bytes ?? 0));
      if (now > percent) void announce(lang, "loading", (percent = now) / 100);
    }));
  try {
    const kadi = await load({ lang, weights: { [lang]: bytes }, signal });
    if (!kept) await withCache((cache) => cache.put(url, new Response(bytes)), true);
    return kadi;
  } catch (error) {
    if (/** @type {{ code?: string }} */ (error).code === "weights") await withCache((cache) => cache.delete(url));
    throw error;
  }
}

/** @param {Language} lang */
export async function startLarge(lang) {
  if (running.has(lang)) return;
  const download = new AbortController();
  const instance = new Instance(() => fetchAndLoad(lang, download.signal));
  running.set(lang, { instance, download });
  void announce(lang, "loading");
  try {
    await instance.get();
    if (!download.signal.aborted) void announce(lang, "on");
  } catch (error) {
    if (download.signal.aborted) return;
    stopLarge(lang);
    send("notice", `The large model was not loaded: ${messageOf(error)}.`);
  }
}

/** @param {Language} lang */
export function stopLarge(lang) {
  running.get(lang)?.download.abort();
  running.get(lang)?.instance.stop();
  running.delete(lang);
  void announce(lang, "off");
}

/** @param {Language | ""} lang */
export const largeInstance = (lang) => running.get(/** @type {Language} */ (lang))?.instance;
