// The service worker: keeps one whole build for offline use. build.sh fills in these two.
const folder = "app-BUILD/";
/** @type {string[]} */
const files = [/* FILES */];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other copies of the site may share the origin, and so its caches.
const cachePrefix = `kadi ${scope} `;
const cacheName = cachePrefix + folder;
const pageTimeoutMilliseconds = 3000;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET") return;
  if (path === scope || path === `${scope}index.html`) event.respondWith(page());
  else if (path.startsWith(scope + folder) || path === `${scope}manifest.webmanifest`) event.respondWith(file(request));
});

// A build that cannot be cached whole is not installed, and the old one stays.
async function install() {
  const cache = await caches.open(cacheName);
  const response = await fetchPage();
  if (!(await response.clone().text()).includes(folder)) throw new Error("the server has the page of another build");
  await cache.addAll([new Request("manifest.webmanifest", { cache: "no-cache" }), ...files.map((name) => folder + name)]);
  await cache.put(scope, response);
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
  for (const client of await worker.clients.matchAll()) client.postMessage(scope + folder);
}

/** The page comes from the network when it can, so that a new build shows at once. */
async function page() {
  const fresh = fetchPage();
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, pageTimeoutMilliseconds));
  const response = await Promise.race([fresh.catch(() => undefined), late]);
  return response ?? (await caches.match(scope, { cacheName })) ?? fresh;
}

async function fetchPage() {
  let response = await fetch(scope, { cache: "no-cache" });
  // Some hosts do not serve a folder's index.
  if (!response.ok) response = await fetch("index.html", { cache: "no-cache" });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  // A browser refuses a redirected response for a navigation.
  return new Response(response.body, response);
}

/** @param {Request} request */
async function file(request) {
  return (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);
}
