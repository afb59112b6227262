// The service worker. It keeps one release whole: its files, and each group's table page.
//
// Every other page goes to the server, so nothing stale shows while the server is there. With no
// server, a game's address gets the table page, which finds the game in the phone's storage.

/** @typedef {{release: string, files: string[], fallback: string}} Settings */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {Settings} The server fills this in. */
const SETTINGS = JSON.parse("SETTINGS_AS_JSON");
const { scope } = worker.registration;
const PREFIX = `sparts ${scope} `;
const CACHE = PREFIX + SETTINGS.release;
const PATIENCE_MS = 4000;

/** @param {string} url The address of the table page of that address's group, if it has a group. */
const tableOf = (url) => url.match(/^.*\/g\/[\da-f-]{36}\//)?.[0].concat("table");
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));
/** @param {string} url */
const kept = (url) => caches.match(url, { cacheName: CACHE, ignoreVary: true });

/** @param {string} name The table pages of the groups that have a page in that cache, oldest first. */
async function tablesIn(name) {
  const requests = await (await caches.open(name)).keys();
  return [...new Set(requests.flatMap((request) => tableOf(request.url) ?? []))];
}

/** @param {string} table */
async function renew(table) {
  const response = await fetch(table, { cache: "reload" });
  // Another release's page names files that this cache lacks. That release's worker will keep it.
  if (response.headers.get("Sparts-Release") === SETTINGS.release) {
    await (await caches.open(CACHE)).put(table, response.clone());
  }
  return response;
}

/** If anything fails, the old worker stays in charge, with the old release whole. */
async function install() {
  await (await caches.open(CACHE)).addAll([...SETTINGS.files, SETTINGS.fallback]);
  for (const name of await ourCaches()) {
    for (const table of await tablesIn(name)) {
      if ((await renew(table)).status >= 500) throw new Error("The server is failing.");
    }
  }
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await ourCaches()) if (name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {string} url What to show for that address if the server does not answer. */
async function standInFor(url) {
  const table = url === scope ? (await tablesIn(CACHE)).at(-1) : tableOf(url);
  const page = table && (await kept(table));
  if (!page) return undefined;
  if (/\/games\/[\da-f-]{36}$/.test(url)) return page;
  return url === scope || `${url}table` === table ? Response.redirect(table) : undefined;
}

/** @param {Request} request */
async function navigate(request) {
  const [url] = request.url.split(/[#?]/);
  const table = url === tableOf(url) && (await kept(url));
  if (table) return table;
  const standIn = await standInFor(url);
  const fetching = fetch(request).then(
    (response) => (response.status >= 500 && standIn) || response,
    async () => standIn ?? (await kept(SETTINGS.fallback)) ?? Response.error(),
  );
  /** @type {Promise<Response>} A frozen server never fails, so it gets only so long. */
  const patience = new Promise((resolve) => standIn && setTimeout(resolve, PATIENCE_MS, standIn));
  return Promise.race([fetching, patience]);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { url } = request;
  const isTable = url === tableOf(url);
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(navigate(request));
  else if (isTable && request.cache === "reload") event.respondWith(renew(url));
  else if (request.cache === "only-if-cached") {
    // The page is checking what is kept, and only this worker's copies count.
    event.respondWith(kept(url).then((response) => response ?? Response.error()));
  } else if (SETTINGS.files.includes(new URL(url).pathname)) {
    event.respondWith(kept(url).then((response) => response ?? fetch(request)));
  }
});
