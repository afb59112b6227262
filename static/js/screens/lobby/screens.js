// Every screen of the page except a game's. They are loaded after the first paint.

/** @import {Context, Route, Screen} from "../types.js" */

import "../../ui/home-screen.js";
import { addStylesheet, h } from "../../ui/dom.js";
import { drawPage } from "./frame.js";
import { showLobby } from "./lobby.js";
import { showNewGame } from "../new-game/new-game.js";
import { showRules } from "./rules.js";
import { showTakeAlong } from "./take-along.js";

await Promise.all([
  addStylesheet(new URL("../../../css/game/table-dialogs.css", import.meta.url)),
  addStylesheet(new URL("../../../css/game/live.css", import.meta.url)),
  addStylesheet(new URL("../../../css/game/lobby.css", import.meta.url)),
]);

/** @type {(route: Route, context: Context) => Screen} */
export function showScreen(route, context) {
  /** @type {Screen | undefined} */
  let screen;
  function refresh() {
    if (screen) screen.refresh();
    else if (context.phone.group()) screen = open(route, context);
    else drawNoGroup(context);
  }
  refresh();
  return { refresh, close: () => screen?.close?.() };
}

/** @type {(route: Route, context: Context) => Screen} */
function open({ screen, gameId }, context) {
  if (screen === "rules") return showRules(context, gameId);
  if (screen === "lobby" || !context.phone.canScore()) return showLobby(context);
  return screen === "take" ? showTakeAlong(context) : showNewGame(context, screen === "again");
}

/** @param {Context} context */
function drawNoGroup({ phone, page }) {
  const trouble = phone.trouble(null);
  const waiting = phone.online() && !trouble;
  const why = trouble
    ? `${trouble.title}. Open the group’s link on this phone.`
    : "This phone does not have the group’s players and rules, or the browser has cleared them. " +
      "They come as soon as the server is in reach.";
  drawPage(phone, {
    title: "Sparts",
    body: waiting ? h("p", "Loading…") : h("p.notice", why),
    actions: !waiting && h("a.button.grows", { href: page.urls.home }, "Home"),
  });
}
