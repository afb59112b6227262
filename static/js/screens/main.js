// Opens the phone, and shows the screen that the address names, such as a game or the lobby.

/** @import {Page, Setup} from "../sync/types.js" */
/** @import {Route, Screen, Shell} from "./types.js" */

import "../ui/home-screen.js";
import { keep } from "../sync/keep.js";
import { openLivePhone } from "../sync/live.js";
import { byId, redraw } from "../ui/dom.js";
import { ignoreSecondTap } from "../ui/double-tap.js";
import { holdScreenWhile } from "../ui/wake-lock.js";
import { showDisputes } from "./disputes/screen.js";
import { showHowToPlay } from "./how-to-play.js";
import { loadWords, wantedLanguage } from "./language.js";
import { showLobby } from "./lobby/lobby.js";
import { showNewGame } from "./new-game/new-game.js";
import { showPast } from "./past.js";
import { hashOf, routeOf } from "./routes.js";
import { showTable } from "./table/screen.js";

// Some older browsers can read this script, but lack what it uses. The page's own HTML tells them.
if (!window.HTMLDialogElement || ![].at) throw new Error("This browser is too old for the keypad.");

/** @type {Page} */
const page = JSON.parse(byId("page").textContent ?? "");
const phone = openLivePhone(page, phoneChanged);
/** @type {Route | undefined} */
let route;
/** @type {Screen | undefined} */
let screen;
let cameFromTheApp = document.referrer.startsWith(location.origin) && history.length > 1;
let [wasOnline, couldScore] = [phone.link.online, phone.canScore()];

/** @type {Shell} */
const shell = {
  open: (id) => go({ screen: "game", id }),
  newGame: (preset) => go({ screen: "new" }, preset),
  lobby: () => go({ screen: "lobby" }),
  rules: (id) => go({ screen: "rules", id }),
  back: () => (cameFromTheApp ? history.back() : shell.lobby()),
};

/** @param {Route} to */
const addressOf = (to) => (page.urls.table || location.pathname) + hashOf(to);

/** @type {(to: Route, preset?: Partial<Setup>) => void} */
function go(to, preset) {
  // Back from a game must not return to the form that started it, ready to start it again.
  if (route?.screen === "new" || route?.screen === "again") {
    history.replaceState(null, "", addressOf(to));
  } else history.pushState({ preset }, "", addressOf(to));
  show();
}

function show() {
  const next = routeOf(location);
  // The table screen adds entries of its own to the browser's history, all at its one address.
  if (route && hashOf(route) === hashOf(next)) return;
  const first = !route;
  route = next;
  draw(next);
  if (first) return;
  cameFromTheApp = true;
  byId("main").focus();
  ignoreSecondTap();
}

/** @param {Route} to */
function draw(to) {
  screen?.close?.();
  for (const id of ["top", "main"]) redraw(byId(id), null);
  phone.watch((to.screen === "game" || to.screen === "rules" ? to.id : null) ?? null);
  screen = open(to);
}

/** @type {(to: Route) => Screen} */
function open(to) {
  const context = { phone, shell };
  if (to.screen === "game") return showTable(phone, to.id, shell);
  if (to.screen === "rules") return showHowToPlay(context, to.id);
  if (to.screen === "past") return showPast(context, to.id);
  if (to.screen === "lobby" || !phone.canScore()) return showLobby(context);
  if (to.screen === "disputes") return showDisputes(context);
  return showNewGame(context, to.screen === "again");
}

function phoneChanged() {
  // The kept page may date from before this browser was given the score link.
  if (route && couldScore !== phone.canScore()) draw(route);
  else screen?.refresh();
  couldScore = phone.canScore();
  if (phone.link.online === wasOnline) return;
  wasOnline = phone.link.online;
  if (wasOnline) renew();
  else moveToTheKeptAddress();
}

/** A game's own address needs the server, so a browser could not reopen the tab there. */
function moveToTheKeptAddress() {
  if (route) history.replaceState(history.state, "", addressOf(route));
}

async function renew() {
  const kept = await keep(page, wantedLanguage());
  // A game in play is never interrupted. Its page is new the next time that it is opened.
  const idle = route?.screen === "lobby" || !phone.canScore();
  if (kept && kept !== page.release && idle && phone.store.works()) location.reload();
  else if (route?.screen === "lobby") screen?.refresh();
}

const inPlay = () => route?.screen === "game" && phone.sheet(route.id)?.finished === false;

addEventListener("popstate", show);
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

addEventListener("wordschange", () => {
  if (!route) return;
  draw(route);
  renew();
});

document.documentElement.classList.add("has-keypad");
document.documentElement.lang = "en"; // Until the words arrive, which they may not.
loadWords(wantedLanguage()).then(() => {
  show();
  holdScreenWhile(inPlay);
  requestAnimationFrame(() => setTimeout(renew));
});
