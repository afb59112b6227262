// Opens the phone in this browser, and keeps it in touch with the server and with other tabs.

/** @import {Page, Phone} from "./types.js" */

import { openPhone } from "./phone.js";

// A held connection would take one of the server's few threads, so phones poll.
const POLL_MS = 1000;

/**
 * @param {Page} page
 * @param {() => void} changed
 * @param {{polls?: boolean}} options Without `polls` it stops once everything has been sent.
 * @returns {Phone}
 */
export function openLivePhone(page, changed, { polls = true } = {}) {
  const browser = { storage: () => localStorage, fetch: fetch.bind(window), document };
  let [timer, busy, woken] = [0, false, false];
  // After the next paint, so that a tap is shown before any work is done for the server.
  const phone = openPhone(page, browser, () => {
    if (document.hidden) wake();
    else requestAnimationFrame(wake);
  });

  async function exchange() {
    const started = performance.now();
    [busy, woken] = [true, false];
    const news = await phone.link.exchange();
    busy = false;
    if (phone.link.hasMore() || (woken && phone.link.online)) timer = setTimeout(exchange);
    else if ((polls && !document.hidden) || phone.unsent().length) {
      timer = setTimeout(exchange, started + POLL_MS - performance.now());
    }
    if (news) changed();
  }

  function wake() {
    woken = true;
    if (busy || !phone.hasServer) return;
    clearTimeout(timer);
    timer = setTimeout(exchange);
  }

  function catchUp() {
    phone.recheck();
    changed();
  }

  addEventListener("storage", catchUp);
  addEventListener("online", wake);
  // A page that was hidden or frozen may have missed what other tabs did.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    catchUp();
    wake();
  });
  wake();
  return phone;
}

/** Asks the browser not to clear this site's storage when it is short of space. It needs HTTPS. */
export function askToKeepStorage() {
  navigator.storage?.persist?.().catch(() => false);
}
