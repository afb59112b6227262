// A scorer's home page, in a browser that can run the table's own page: games start there, and the
// phone keeps that page for use with no server.

/** @import {Page} from "../screens/types.js" */

import { keep } from "../sync/keep.js";

/** @type {Page} */
const page = JSON.parse(document.getElementById("page")?.textContent ?? "");

document.documentElement.classList.add("with-scripts");
// The links are replaced whenever the page refreshes itself, so each is changed as it is used.
document.addEventListener("click", ({ target }) => {
  const link = /** @type {Element} */ (target).closest("[data-in-page]");
  link?.setAttribute("href", page.urls.table + link.getAttribute("data-in-page"));
});
keep(page);
