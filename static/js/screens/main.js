// Opens the phone, and shows the screen that the address names, such as a game or the lobby.

/** @import {Shell} from "./table/types.js" */
/** @import {Page, Preset, Route, Screen} from "./types.js" */

import { holdScreenWhile } from "../ui/wake-lock.js";
import { openPhone } from "../sync/phone.js";
import { byId, redraw } from "../ui/dom.js";
import { showTable } from "./table/screen.js";
import { keep } from "../sync/keep.js";
import { hashOf, routeOf } from "./routes.js";

/** @type {Page} */
const page = JSON.parse(byId("page").textContent ?? "");
const phone = openPhone(page, phoneChanged);
/** @type {Route | undefined} */
let route;
/** @type {Screen | undefined} */
let screen;
let wasOnline = true;

/** @type {Shell} */
const shell = {
  open: (gameId) => go({ screen: "game", gameId }),
  newGame: (preset) => go({ screen: "new" }, preset),
  lobby: () => go({ screen: "lobby" }),
  rules: (gameId) => go({ screen: "rules", gameId }),
};

/** @type {(to: Route, preset?: Preset) => void} */
function go(to, preset) {
  // Back from a game must not return to the form that started it, ready to start it again.
  if (route?.screen === "new" || route?.screen === "again") {
    history.replaceState({ within: history.state?.within }, "", addressOf(to));
  } else history.pushState({ preset, within: true }, "", addressOf(to));
  show();
}

/** @param {Route} to */
const addressOf = (to) => page.urls.table + hashOf(to);

async function show() {
  const next = routeOf(location);
  // The table screen adds history entries of its own, all under its one address.
  if (route && hashOf(route) === hashOf(next)) return;
  const first = !route;
  route = next;
  screen?.close?.();
  screen = undefined;
  for (const id of ["top", "main"]) redraw(byId(id), null);
  phone.watch(next.gameId ?? null);
  if (next.screen === "game") {
    if (!first) document.title = "At the table · Sparts";
    screen = showTable(phone, next.gameId, shell);
  } else {
    const screens = await otherScreens();
    if (route !== next) return;
    screen = screens?.showScreen(next, { page, phone, shell, go });
  }
  byId("incomplete").hidden = Boolean(screen);
  if (!first) byId("main").focus();
}

/** Null if the server went away before they had arrived. */
const otherScreens = () => import("./lobby/screens.js").catch(() => null);

function phoneChanged() {
  screen?.refresh();
  if (phone.online() === wasOnline) return;
  wasOnline = phone.online();
  if (wasOnline) renew();
  else moveToTheKeptAddress();
}

/** A game's own address needs the server, so a browser could not reopen the tab there. */
function moveToTheKeptAddress() {
  if (!route || location.pathname === page.urls.table) return;
  history.replaceState(history.state, "", addressOf(route));
}

async function renew() {
  const kept = await keep(page);
  // A game in play is never interrupted. Its page is new the next time that it is opened.
  const idle = route?.screen === "lobby" || !phone.canScore();
  if (kept && kept !== page.release && idle && phone.storageWorks()) location.reload();
}

function inPlay() {
  return route?.screen === "game" && phone.sheet(route.gameId)?.finished === false;
}

addEventListener("popstate", show);
addEventListener("beforeunload", (event) => {
  const mayNotReopen = !phone.online() && !navigator.serviceWorker?.controller && inPlay();
  const wouldLose = !phone.storageWorks() && (inPlay() || phone.unsent().length > 0);
  if (phone.canScore() && (mayNotReopen || wouldLose)) event.preventDefault();
});
document.addEventListener("visibilitychange", () => {
  // A phone may discard a hidden tab, and load its address again later, somewhere else.
  if (document.hidden) moveToTheKeptAddress();
});

await show();
holdScreenWhile(inPlay);
// Whatever scoring a round does not need comes after the first paint.
requestAnimationFrame(() =>
  setTimeout(() => {
    otherScreens();
    renew();
  }),
);
