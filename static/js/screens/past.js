// One of the kept pages of the group's past, read only.

/** @import {Phone} from "../sync/types.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {Context, View} from "./types.js" */

import { pastPage } from "../sync/past.js";
import { button, h } from "../ui/dom.js";

/** @type {(context: Context, name: string) => View} */
export function past({ phone, shell }, name) {
  const page = pastPage(phone, name);
  const innerHTML = page?.html.replace(/data-kept="([^"]*)"/g, '$& href="#past/$1"');
  const when = new Date(page?.at ?? 0).toLocaleString("en-GB", {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return {
    title: name.startsWith("night") ? "Nights" : "Players",
    subtitle: page ? `A copy from ${when}` : "",
    body: page
      ? h("div", { innerHTML })
      : h("p.notice", "This phone has no copy of that page. It needs the server."),
    foot: h(
      "nav.lobby-actions",
      { "aria-label": "Sections" },
      button(".button.grows", shell.lobby, "Tonight"),
      pastLinks(phone),
    ),
  };
}

/** @type {(phone: Phone) => Child} To the server's own pages while it is there, else to the copies. */
export function pastLinks({ link, page, hasServer }) {
  /** @type {(path: string, copy: string) => string} */
  const to = (path, copy) => (link.online && !link.fault ? page.urls.home + path : `#past/${copy}`);
  if (!hasServer || link.lockedOut) return null;
  return [
    h("a.button.grows", { href: to("nights", "nights") }, "Nights"),
    h("a.button.grows", { href: to("players", "standings") }, "Players"),
  ];
}
