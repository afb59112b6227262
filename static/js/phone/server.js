// One request to the API.

/** @import {Answer, PhonePage} from "./types.js" */

// A dead or frozen server leaves `navigator.onLine` true, so only a time-out can tell.
const TIMEOUT_MS = 4000;

/**
 * A GET, or with a body a POST. Throws unless JSON comes back in time. The server carries out a
 * POST only once for each `once`.
 * @param {PhonePage} page
 * @param {string} path
 * @param {{body?: object, once?: string, timeout?: number}} options
 * @returns {Promise<Answer>}
 */
export async function ask(page, path, { body, once, timeout = TIMEOUT_MS } = {}) {
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), timeout);
  try {
    const response = await fetch(page.urls.api + path, {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body),
      headers: { "Sparts-Group": page.group, ...(once && { "Idempotency-Key": once }) },
      signal: waiting.signal,
    });
    return { status: response.status, json: await response.json() };
  } finally {
    clearTimeout(timer);
  }
}
