// The service worker. The server puts SETTINGS in front of it: {release, files, fallback}.
//
// It keeps this release's files and the last few table screens. Pages always try the network
// first, so nothing stale shows while the server is there.

const PREFIX = `sparts ${self.registration.scope} `;
const CACHE = PREFIX + SETTINGS.release;
const GAMES_KEPT = 8;
const PATIENCE_MS = 4000;

const isTable = (url) => /\/games\/[\da-f-]{36}$/.test(new URL(url).pathname);
const isHome = (url) => url === self.registration.scope || /\/g\/[\da-f-]{36}\/$/.test(url);
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** Oldest first. */
async function keptTables(name = CACHE) {
  const requests = await (await caches.open(name)).keys();
  return requests.map((request) => request.url).filter(isTable);
}

async function keep(url, response) {
  const cache = await caches.open(CACHE);
  if (response.ok) await cache.put(url, response);
  else if (response.status < 500) await cache.delete(url); // Locked out, or in the bin.
  for (const old of (await keptTables()).slice(0, -GAMES_KEPT)) await cache.delete(old);
}

async function install() {
  await (await caches.open(CACHE)).addAll([...SETTINGS.files, SETTINGS.fallback]);
  // A page kept by the last release names that release's files, so it is fetched anew.
  for (const name of await ourCaches()) {
    for (const url of await keptTables(name)) await keep(url, await fetch(url));
  }
  await self.skipWaiting();
}

async function activate() {
  for (const name of await ourCaches()) if (name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

async function navigate(event) {
  const [url] = event.request.url.split("#");
  const cache = await caches.open(CACHE);
  const tables = await keptTables();
  const latest = isHome(url) && tables.findLast((table) => table.startsWith(url));
  const standIn = latest ? Response.redirect(latest) : await cache.match(url, { ignoreVary: true });

  const fetching = fetch(event.request).then((response) => {
    if (isTable(url)) event.waitUntil(keep(url, response.clone()));
    return response.status >= 500 && standIn ? standIn : response;
  });
  // A frozen server never fails, so it gets only so long when there is something else to show.
  const patience = new Promise((resolve) => standIn && setTimeout(resolve, PATIENCE_MS, standIn));
  const fallback = () => standIn ?? cache.match(SETTINGS.fallback, { ignoreVary: true });
  return Promise.race([fetching.catch(fallback), patience]);
}

async function file(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate" && request.method === "GET") event.respondWith(navigate(event));
  else if (SETTINGS.files.includes(new URL(request.url).pathname)) event.respondWith(file(request));
});
// The page that registers the worker was loaded before there was one to keep it.
self.addEventListener("message", (event) => {
  const url = new URL(event.data.keep, location).href;
  const keepIfNew = async () => {
    if (isTable(url) && !(await keptTables()).includes(url)) await keep(url, await fetch(url));
  };
  event.waitUntil(keepIfNew().catch(() => {}));
});
