// Starts a page's module if the browser can run it, and otherwise goes to a plain page that works.
// The oldest browsers read this file, so it uses no modern syntax.

// biome-ignore lint/complexity/useArrowFunction: old browsers lack arrow functions.
(function () {
  var given = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;
  var module = document.createElement("script");
  // The newest things that the scripts and their styles use. All came by iOS 16.5 and Chrome 112.
  var capable =
    "CSS" in window &&
    CSS.supports("selector(&)") &&
    "toSorted" in Array.prototype &&
    "AbortSignal" in window &&
    "timeout" in AbortSignal &&
    "showModal" in document.createElement("dialog");

  function sayIncomplete() {
    var notice = document.getElementById("incomplete");
    if (notice) notice.hidden = false;
  }

  if (capable) {
    module.type = "module";
    module.src = String(given.module);
    module.onerror = sayIncomplete;
    document.head.appendChild(module);
  } else if (given.otherwise) location.replace(given.otherwise);
})();
