// Keeps the table's page and its files in the browser, so that they open with no server.
//
// On a secure origin the service worker stores them. On plain HTTP the browser's ordinary cache does.
// The requests are the same either way, because the worker answers them when there is one.

/** @import {Page} from "./types.js" */
/** @typedef {{release: string, files: string[]}} FileList From `files` in web/game/offline.py. */

const TIMEOUT_MS = 20_000;
/** What this page has found to be kept: the list of files, or with no server the release. */
let checked = "";

export const pageIsKept = () => checked !== "";

/**
 * Fetches the server's release, in place of any other that is kept, and checks that it has stayed.
 * @param {Page} page
 * @param {string} language Its words are kept too.
 * @returns {Promise<string | null>} The release that is now kept, or null if that failed.
 */
export async function keep({ urls, release }, language) {
  const query = `?language=${language}`;
  if (urls.api) return keepFromServer(urls, query).catch(() => null);
  // A worker of the site that has no server is active only once it has every file.
  if (await updateWorker(urls.worker + query)) checked = release;
  return checked;
}

/** @type {(urls: Page["urls"], query: string) => Promise<string | null>} */
async function keepFromServer(urls, query) {
  /** @type {FileList} */
  const list = JSON.parse(await download(urls.files + query));
  if (checked === `${list.files}`) return list.release;
  await updateWorker(urls.worker + query);
  if (!(await isKept(urls.table, list))) {
    await Promise.all(list.files.map((file) => download(file)));
    // The page comes last, so that the kept one never names files that have not arrived.
    await download(urls.table, "reload");
  }
  if (!(await isKept(urls.table, list))) return null;
  if (!navigator.serviceWorker?.controller) await loadInAFrame(urls.table);
  checked = `${list.files}`;
  return list.release;
}

/** @type {(url: string, cache?: RequestCache) => Promise<string>} */
async function download(url, cache) {
  const waiting = new AbortController();
  setTimeout(() => waiting.abort(), TIMEOUT_MS);
  const response = await fetch(url, { cache, signal: waiting.signal });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.text(); // A browser caches only what has been read to its end.
}

/** @type {(table: string, list: FileList) => Promise<boolean>} Asks the cache, never the server. */
async function isKept(table, { release, files }) {
  /** @param {string} url */
  const cached = (url) =>
    fetch(url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => null);
  if ((await cached(table))?.headers.get("Sparts-Release") !== release) return false;
  return (await Promise.all(files.map(cached))).every((file) => file?.ok);
}

/**
 * WebKit opens a cached page only if a navigation stored it, which a frame's loading is and `fetch`
 * is not. Chromium caches frames apart from pages, so it needs the `fetch`.
 * @param {string} url
 */
function loadInAFrame(url) {
  const frame = Object.assign(document.createElement("iframe"), { src: url, hidden: true });
  frame.sandbox.add("allow-same-origin"); // With its cookies, and without running its scripts.
  return new Promise((loaded, failed) => {
    frame.onload = (event) =>
      (frame.contentDocument?.getElementById("page") ? loaded : failed)(event);
    setTimeout(failed, TIMEOUT_MS);
    document.body.append(frame);
  }).finally(() => frame.remove());
}

/**
 * Waits until this release's worker is in charge, or has failed to install. Gives whether any is.
 * Some browsers refuse workers, in private windows for example.
 * @param {string} url
 */
async function updateWorker(url) {
  const registration = await navigator.serviceWorker?.register(url).catch(() => undefined);
  // Left to itself, a browser looks for a new release only once the network has gone quiet.
  if (registration?.active) await registration.update().catch(() => {});
  const worker = registration?.installing ?? registration?.waiting ?? registration?.active;
  while (worker && worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  return Boolean(registration?.active);
}
