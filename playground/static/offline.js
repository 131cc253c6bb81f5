import { send } from "./channel.js";

let registered = false;

/** Installs the service worker, and says when a newer build has replaced this one in the cache. */
export function keepOffline() {
  // There is none on an insecure origin.
  if (registered || !navigator.serviceWorker) return;
  registered = true;
  navigator.serviceWorker.onmessage = ({ data: folder }) => {
    if (!import.meta.url.startsWith(folder)) send("outdated");
  };
  navigator.serviceWorker
    .register("sw.js", { updateViaCache: "none" })
    .then((registration) => registration.update())
    // Offline, or where the browser forbids it, the page works as it is; the next visit tries again.
    .catch(() => {});
}
