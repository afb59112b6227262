// The service worker. It keeps one release whole: its files, and each group's table page.
//
// Every other page goes to the server, so nothing stale shows while the server is there. With no
// server, any address of a group leads to its table page, which draws from the phone's storage.

/** @typedef {{release: string, files: string[], words: Record<string, string>}} Settings */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {Settings} web/game/offline.py fills this in. */
const SETTINGS = JSON.parse("SETTINGS_AS_JSON");
const { scope } = worker.registration;
/** @param {string} file */
const inFull = (file) => new URL(file, scope).href;
// The worker's own address names the reader's language, so each new release keeps that one's words.
const OWN_WORDS = SETTINGS.words[new URLSearchParams(location.search).get("language") ?? ""];
const FILES = SETTINGS.files.concat(OWN_WORDS ?? []).map(inFull);
const MAY_BE_KEPT = [...FILES, ...Object.values(SETTINGS.words).map(inFull)];
const PREFIX = `sparts ${scope} `;
const CACHE = PREFIX + SETTINGS.release;
const PATIENCE_MS = 4000;
// What a proxy answers when the server behind it is down.
const NO_SERVER = [502, 504];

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
  await (await caches.open(CACHE)).addAll(
    FILES.map((url) => new Request(url, { cache: "reload" })),
  );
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

/** @param {string} path Within a group. Gives the screen of the table page that stands in for it. */
function screenFor(path) {
  if (path.startsWith("nights/")) return `#past/night/${path.split("/")[1]}`;
  if (path === "nights" || path === "records") return `#past/${path}`;
  return path.startsWith("players") ? "#past/standings" : "";
}

/** @param {Request} request */
async function navigate(request) {
  const [url] = request.url.split(/[#?]/);
  // The site that has no server is one page. A copy of it forgets that a host redirected to it.
  const site = await kept(url === scope ? `${scope}index.html` : url);
  if (site) return new Response(site.body, site);

  const table = url === scope ? (await tablesIn(CACHE)).at(-1) : tableOf(url);
  const page = table && (await kept(table));
  if (!page) return fetch(request);
  const path = url === scope ? "" : url.slice(table.length - "table".length);
  const isGame = /^games\/[\da-f-]{36}$/.test(path);
  const standIn = isGame ? page : Response.redirect(table + screenFor(path));
  // Other pages may be slow, or fail for reasons of their own. These are the way to the keypad.
  const urgent = isGame || !path;
  const fetching = fetch(request).then(
    (response) =>
      (urgent ? response.status >= 500 : NO_SERVER.includes(response.status)) ? standIn : response,
    () => standIn,
  );
  /** @type {Promise<Response>} A frozen server never fails, so it gets only so long. */
  const patience = new Promise((resolve) => urgent && setTimeout(resolve, PATIENCE_MS, standIn));
  return Promise.race([fetching, patience]);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { url } = request;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(navigate(request));
  else if (url === tableOf(url) && request.cache === "reload") event.respondWith(renew(url));
  else if (request.cache === "only-if-cached") {
    // The page is checking what is kept, and only this worker's copies count.
    event.respondWith(kept(url).then((response) => response ?? Response.error()));
  } else if (MAY_BE_KEPT.includes(url)) {
    event.respondWith(kept(url).then((response) => response ?? fetch(request)));
  }
});
