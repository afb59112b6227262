// One of the kept pages of the group's past, read only.

/** @import {Phone} from "../sync/types.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {Context, Screen} from "./types.js" */

import { pastPage } from "../sync/past.js";
import { button, h } from "../ui/dom.js";
import { drawPage } from "./frame.js";

const NOT_KEPT =
  "This page needs the server. A phone keeps the standings, the records and the latest 30 nights, if it has room, whenever it opens the group’s home page.";

/** @type {(context: Context, name?: string) => Screen} */
export function showPast({ phone, shell }, name = "nights") {
  function refresh() {
    const page = pastPage(phone, name);
    const innerHTML = page?.html.replace(/data-kept="([^"]*)"/g, '$& href="#past/$1"');
    const when = new Date(page?.at ?? 0).toLocaleString("en-GB", {
      dateStyle: "medium",
      timeStyle: "short",
    });
    drawPage(phone, {
      title: name.startsWith("night") ? "Nights" : "Players",
      subtitle: page ? `A copy from ${when}` : "",
      body: page ? h("div", { innerHTML }) : h("p.notice", NOT_KEPT),
      foot: h(
        "nav.lobby-actions",
        { "aria-label": "Sections" },
        button(".button.grows", shell.lobby, "Tonight"),
        pastLinks(phone),
      ),
    });
  }
  refresh();
  return { refresh };
}

/** @type {(phone: Phone) => Child} To the server's own pages while it is there, else to the copies. */
export const pastLinks = (phone) =>
  [
    ["Nights", "nights", "nights"],
    ["Players", "players", "standings"],
  ].map(([label, path, name]) => {
    const live = phone.link.online && !phone.link.fault;
    const href = live ? phone.page.urls.home + path : `#past/${name}`;
    return phone.hasServer && !phone.link.lockedOut && h("a.button.grows", { href }, label);
  });
