// Opens the phone, and shows the screen that the address names, such as a game or the lobby.

/** @import {Page, Setup} from "../sync/types.js" */
/** @import {Screen, Shell, View} from "./types.js" */

import "../ui/home-screen.js";
import { keep } from "../sync/keep.js";
import { openLivePhone } from "../sync/live.js";
import { pastKeeper } from "../sync/past.js";
import { byId, redraw } from "../ui/dom.js";
import { ignoreSecondTap } from "../ui/double-tap.js";
import { holdScreenWhile } from "../ui/wake-lock.js";
import { disputes } from "./disputes/screen.js";
import { drawView } from "./frame.js";
import { howToPlay } from "./how-to-play.js";
import { loadWords, wantedLanguage } from "./language.js";
import { lobby } from "./lobby/lobby.js";
import { openNewGame } from "./new-game/new-game.js";
import { past } from "./past.js";
import { showTable } from "./table/screen.js";

// Some older browsers can read this script, but lack what it uses. The page's own HTML tells them.
if (!window.HTMLDialogElement || ![].at) throw new Error("This browser is too old for the keypad.");

// An address names a screen after its #: a game's id, "new", "again" (New game, with last time's
// table seated), "rules", "rules/GAME", "disputes" or "past/PAGE". With none, it is the lobby.
const A_GAME = /^[\da-f-]{36}$/;

/** @type {Page} */
const page = JSON.parse(byId("page").textContent ?? "");
const phone = openLivePhone(page, phoneChanged);
let route = "";
/** @type {Screen | undefined} */
let screen;
let cameFromTheApp = document.referrer.startsWith(location.origin) && history.length > 1;
let [wasOnline, couldScore] = [phone.link.online, phone.canScore()];

/** @type {Shell} */
const shell = {
  open: (id) => go(id),
  newGame: (preset) => go("new", preset),
  lobby: () => go(""),
  rules: (id) => go(id ? `rules/${id}` : "rules"),
  back: () => (cameFromTheApp ? history.back() : go("")),
  refresh: () => screen?.refresh(),
};

/** A game also has an address of its own, which needs the server. */
const routeInAddress = () =>
  location.hash.slice(1) || (location.pathname.split("/games/")[1] ?? "");

/** @param {string} to */
const addressOf = (to) => (page.urls.table || location.pathname) + (to && `#${to}`);

/** @type {(to: string, preset?: Partial<Setup>) => void} */
function go(to, preset) {
  // Back from a game must not return to the form that started it, ready to start it again.
  if (route === "new" || route === "again") history.replaceState(null, "", addressOf(to));
  else history.pushState({ preset }, "", addressOf(to));
  followAddress();
}

function followAddress() {
  // The table screen adds entries of its own to the browser's history, all at its one address.
  if (routeInAddress() === route) return;
  cameFromTheApp = true;
  openScreen();
  byId("main").focus();
  ignoreSecondTap();
}

function openScreen() {
  screen?.close?.();
  route = routeInAddress();
  for (const id of ["top", "main"]) redraw(byId(id), null);
  const gameId = route.replace("rules/", "").match(A_GAME)?.[0] ?? null;
  phone.watch(gameId);
  if (route === gameId) screen = showTable(phone, gameId, shell);
  else {
    const view = viewOfRoute(gameId);
    screen = { refresh: () => drawView(phone, view()) };
    screen.refresh();
  }
}

/** @type {(gameId: string | null) => () => View} */
function viewOfRoute(gameId) {
  const context = { phone, shell };
  if (route.startsWith("rules")) return () => howToPlay(context, gameId);
  if (route.startsWith("past/")) return () => past(context, route.replace("past/", ""));
  if (phone.canScore()) {
    if (route === "disputes") return () => disputes(context);
    if (route === "new" || route === "again") return openNewGame(context, route === "again");
  }
  const keepPast = pastKeeper(phone);
  return () => {
    keepPast();
    return lobby(context);
  };
}

function phoneChanged() {
  // The kept page may date from before this browser was given the score link.
  if (screen && couldScore !== phone.canScore()) openScreen();
  else shell.refresh();
  couldScore = phone.canScore();
  if (phone.link.online === wasOnline) return;
  wasOnline = phone.link.online;
  if (wasOnline) renew();
  else moveToTheKeptAddress();
}

/** A game's own address needs the server, so a browser could not reopen the tab there. */
const moveToTheKeptAddress = () =>
  history.replaceState(history.state, "", addressOf(routeInAddress()));

async function renew() {
  const kept = await keep(page, wantedLanguage());
  // A game in play is never interrupted. Its page is new the next time that it is opened.
  const idle = !route || !phone.canScore();
  if (kept && kept !== page.release && idle && phone.store.works()) location.reload();
  else if (!route) shell.refresh();
}

const inPlay = () => A_GAME.test(route) && phone.sheet(route)?.finished === false;

function start() {
  openScreen();
  requestAnimationFrame(() => setTimeout(renew));
}

addEventListener("beforeunload", (event) => {
  const unreachable = phone.hasServer && !phone.link.online;
  const mayNotReopen = unreachable && !navigator.serviceWorker?.controller && inPlay();
  const wouldLose = !phone.store.works() && (inPlay() || phone.unsent().length > 0);
  if (phone.canScore() && (mayNotReopen || wouldLose)) event.preventDefault();
});
document.addEventListener("visibilitychange", () => {
  // A phone may discard a hidden tab, and load its address again later, somewhere else.
  if (document.hidden) moveToTheKeptAddress();
});

document.documentElement.classList.add("has-keypad");
document.documentElement.lang = "en"; // Until the words arrive, which they may not.
loadWords(wantedLanguage()).then(() => {
  start();
  holdScreenWhile(inPlay);
  addEventListener("popstate", followAddress);
  addEventListener("wordschange", start);
});
