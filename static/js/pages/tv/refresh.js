// Keeps one part of a page up to date: a board, or the games on the home page. It uses no modern
// syntax, because old TVs run it too.
//
// The part has data-refresh, the address to ask, and data-seconds, how often. The server answers
// with JSON while nothing has changed, and otherwise with the whole page. If the part has data-next,
// the browser goes on to that address, and if it has data-awake, the screen is kept from dimming.

// biome-ignore-all lint/complexity/useArrowFunction: old browsers lack arrow functions.
// biome-ignore-all lint/complexity/useOptionalChain: they lack optional chaining too.
(function () {
  var TIMEOUT_MS = 4000;
  // Long enough to see who won, even when the next game starts at once.
  var APPLAUSE_MS = 5000;
  var part = /** @type {HTMLElement} */ (document.querySelector("[data-refresh]"));
  var arrivedAt = 0;
  var locked = false;

  /** @param {Document} page */
  function showPartOf(page) {
    var fresh = /** @type {HTMLElement | null} */ (page.querySelector("[data-refresh]"));
    var focused = part.contains(document.activeElement) && document.activeElement;
    if (!fresh) return showOnline(false); // A Wi-Fi portal has answered in the server's place.
    if (fresh.getAttribute("data-over") !== part.getAttribute("data-over")) arrivedAt = Date.now();
    /** @type {Node} */ (part.parentNode).replaceChild(fresh, part);
    part = fresh;
    [].forEach.call(part.querySelectorAll("a, button"), function (/** @type {HTMLElement} */ one) {
      if (focused && purposeOf(one) === purposeOf(focused)) one.focus();
    });
  }

  /** @param {Element} control */
  function purposeOf(control) {
    return control.getAttribute("href") || control.getAttribute("value");
  }

  /** @param {boolean} online */
  function showOnline(online) {
    var state = part.querySelector(".state");
    var words = state && state.getAttribute(online ? "data-online" : "data-offline");
    if (!state || state.textContent === words) return;
    state.textContent = words;
    state.className = online ? "state" : "state worry";
  }

  /** @param {XMLHttpRequest} request */
  function answered(request) {
    var next;
    // The link was replaced, or the game is gone. The server's own page says which.
    if (request.status === 401 || request.status === 404) return location.reload();
    showOnline(request.status === 200);
    if (request.status === 200 && request.responseXML) showPartOf(request.responseXML);
    next = request.status === 200 && part.getAttribute("data-next");
    if (next && Date.now() - arrivedAt > APPLAUSE_MS) location.replace(next);
    else wait();
  }

  function ask() {
    var request = new XMLHttpRequest();
    if (document.hidden) return wait();
    if (part.hasAttribute("data-awake")) stayAwake();
    request.open("GET", String(part.getAttribute("data-refresh")));
    request.responseType = "document";
    request.timeout = TIMEOUT_MS;
    request.onloadend = function () {
      answered(request);
    };
    request.send();
  }

  function wait() {
    setTimeout(ask, 1000 * Number(part.getAttribute("data-seconds")));
  }

  /** A browser lets go of the lock whenever the page is hidden. It has none on plain HTTP. */
  function stayAwake() {
    if (locked || !navigator.wakeLock) return;
    locked = true;
    navigator.wakeLock.request("screen").then(function (lock) {
      lock.onrelease = unlocked;
    }, unlocked);
  }

  function unlocked() {
    locked = false;
  }

  if (part) wait();
})();
