// Keeps the table's page and its files in the browser, so that they open with no server.
//
// On a secure origin the service worker stores them. On plain HTTP the browser's ordinary cache does.
// The requests are the same either way, because the worker answers them when there is one.

/** @import {FileList, Page} from "./types.js" */

const TIMEOUT_MS = 20_000;

/**
 * Fetches the server's release, in place of any that is kept.
 * @param {Page} page
 * @param {FileList | null} [already] What an earlier call gave, to save repeating its work.
 * @returns {Promise<FileList | null>} What is now kept, once checked. Null if it is not.
 */
export async function keep({ urls }, already) {
  try {
    /** @type {FileList} */
    const list = JSON.parse(await download(urls.files));
    if (list.release === already?.release && list.canScore === already.canScore) return already;
    // Some browsers refuse workers, in private windows for example. The ordinary cache remains.
    await updateWorker(urls.worker).catch(() => {});
    await Promise.all(list.files.map((file) => download(file)));
    // The page comes last, so that the kept one never names files that have not arrived.
    await download(urls.table, "reload");
    return (await isKept(urls.table, list)) ? list : null;
  } catch {
    return null;
  }
}

/** @type {(url: string, cache?: RequestCache) => Promise<string>} */
async function download(url, cache) {
  const response = await fetch(url, { cache, signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.text(); // A browser caches only what has been read to its end.
}

/** @type {(table: string, list: FileList) => Promise<boolean>} Asks the cache, never the server. */
async function isKept(table, { release, files }) {
  const [page, ...others] = await Promise.all(
    [table, ...files].map((url) => fetch(url, { cache: "only-if-cached", mode: "same-origin" })),
  );
  return page.headers.get("Sparts-Release") === release && others.every((file) => file.ok);
}

/** @param {string} url Waits until this release's worker is in charge, or has failed to install. */
async function updateWorker(url) {
  const registration = await navigator.serviceWorker?.register(url);
  // Left to itself, a browser looks for a new release only once the network has gone quiet.
  if (registration?.active) await registration.update();
  const worker = registration?.installing ?? registration?.waiting ?? registration?.active;
  while (worker && worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
}
