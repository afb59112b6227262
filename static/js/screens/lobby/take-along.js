// "Take it with you": stores the page, checks that it really is stored, and explains the bookmark.

/** @import {Context, Screen} from "../types.js" */

import { button, h } from "../../ui/dom.js";
import { keep } from "../../sync/keep.js";
import { backButton, drawPage } from "./frame.js";

const OUTCOMES = {
  checking: ["", "Checking…", "Storing the page, the players and the rules on this phone."],
  kept: [
    ".good",
    "✓ This phone is ready",
    "It has the page, the players and the rules, so it can score a whole night with no server.",
  ],
  unreachable: [
    "",
    "This cannot be checked now",
    "The server is out of reach. Keep this tab open, and try again when it is back.",
  ],
  notKept: [
    ".bad",
    "This browser did not keep the page",
    "It may be short of space, or in private mode. Scoring works with no server only while this tab stays open.",
  ],
  noRoom: [
    ".bad",
    "This browser cannot store games",
    "Its storage is full or switched off, so a game scored with no server would be lost when the page closes.",
  ],
};

/** @type {(context: Context) => Screen} */
export function showTakeAlong(context) {
  const { phone, page } = context;
  /** @type {keyof typeof OUTCOMES} */
  let outcome = "checking";
  let open = true;

  async function check() {
    outcome = "checking";
    refresh();
    const kept = await keep(page, { afresh: true });
    const answers = kept || (await phone.api("games"));
    if (!phone.hasRoom()) outcome = "noRoom";
    else outcome = kept ? "kept" : answers ? "notKept" : "unreachable";
    if (open) refresh();
  }

  function refresh() {
    const [kind, heading, words] = OUTCOMES[outcome];
    const failed = outcome !== "kept" && outcome !== "checking";
    drawPage(phone, {
      title: "Take it with you",
      body: [
        h(`div.notice.readiness${kind}`, { role: "status" }, h("h2", heading), h("p", words)),
        outcome === "kept" && instructions(),
      ],
      actions:
        outcome === "kept"
          ? button(".button.primary", context.shell.lobby, "Done")
          : [backButton(context), failed && button(".button.primary.grows", check, "Try again")],
    });
  }

  // A bookmark made on this screen should open the lobby.
  history.replaceState(history.state, "", page.urls.table);
  check();
  return {
    refresh,
    close() {
      open = false;
    },
  };
}

const instructions = () => [
  h(
    "ol.instructions",
    h("li", h("b", "Bookmark this page now."), " Away from the server, open that bookmark."),
    h("li", h("b", "Back home, open it again."), " Your games go to the server by themselves."),
  ),
  h(
    "p.muted",
    "This is best effort: a browser can drop the page, so open the bookmark once before you leave. ",
    !navigator.serviceWorker?.controller && "Do not reload it while away. ",
    "Safari also clears a site’s games after seven days without a visit, so save them as a file if you will be gone that long.",
  ),
];
