// One of the kept pages of the group's past, read only.

/** @import {Phone} from "../sync/types.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {Context, View} from "./types.js" */

import { _, pgettext, words } from "../rules/language.js";
import { pastPage } from "../sync/past.js";
import { button, h } from "../ui/dom.js";

/** @type {(context: Context, name: string) => View} */
export function past({ phone, shell }, name) {
  const page = pastPage(phone, name);
  const innerHTML = page?.html.replace(/data-kept="([^"]*)"/g, '$& href="#past/$1"');
  const when = new Date(page?.at ?? 0).toLocaleString(words().locale, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return {
    title: name.startsWith("night") ? _("Nights") : _("Players"),
    subtitle: page ? _("A copy from {when}", { when }) : "",
    body: page
      ? h("div", { innerHTML })
      : h("p.notice", _("This phone has no copy of that page. It needs the server.")),
    foot: h(
      "nav.lobby-actions",
      { "aria-label": _("Sections") },
      button(".button.grows", shell.lobby, _("Tonight")),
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
    h(
      "a.button.grows",
      { href: to("nights", "nights") },
      pgettext("tab, at most 8 letters", "Nights"),
    ),
    h(
      "a.button.grows",
      { href: to("players", "standings") },
      pgettext("tab, at most 8 letters", "Players"),
    ),
  ];
}
