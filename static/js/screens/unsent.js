// What has become of this phone's entries. The lobby and the server's pages both show it.

/** @import {Phone} from "../sync/types.js" */
/** @import {Child} from "../ui/dom.js" */

import { _, ngettext } from "../rules/language.js";
import { isolated, listed } from "../rules/words.js";
import { saveFile } from "../sync/file.js";
import { button, h } from "../ui/dom.js";
import { disputeNotice } from "./disputes/notice.js";
import { dayOf } from "./frame.js";

/** @param {Phone} phone The games that the server lacks a part of. */
export const unsentGames = (phone) => new Set(phone.unsent().map(({ game }) => game));

/** @param {Phone} phone */
export const fileButton = (phone) => button(".button", () => saveFile(phone), _("Save as a file"));

/** @type {(phone: Phone, refresh: () => void) => Child} */
export const unsentNotices = (phone, refresh) => [
  putBack(phone, refresh),
  disputeNotice(phone),
  phone.hasServer && heldUp(phone),
];

/** @type {(phone: Phone, refresh: () => void) => Child} */
function putBack({ link }, refresh) {
  const games = Object.values(link.putBack.get() ?? {});
  function dismiss() {
    link.putBack.set(null);
    refresh();
  }
  return (
    games.length > 0 &&
    h(
      "div.notice.good.unsent",
      { role: "status" },
      h(
        "p",
        _(
          "The server had gone back to an older copy. This phone has put back what it lacked of these games:",
        ),
      ),
      h(
        "ul",
        games.map(({ playedOn, names }) =>
          h("li", `${dayOf(playedOn)} · ${listed(names.map(isolated))}`),
        ),
      ),
      button(".button", dismiss, _("OK")),
    )
  );
}

/** @param {Phone} phone Says nothing while entries are simply on their way. */
function heldUp(phone) {
  const { size } = unsentGames(phone);
  const why = obstacle(phone);
  // After a lock-out, the server may be one that has lost even what it once acknowledged.
  const hasCopies = phone.link.lockedOut && phone.entries().length > 0;
  if (!why || !(size || hasCopies)) return null;
  const title = size
    ? ngettext("{count} game is not sent yet", "{count} games are not sent yet", size)
    : _("This phone has a copy of its recent games");
  return h(
    "div.notice.unsent",
    { id: "held-up" },
    h("p", h("b", title)),
    h("p", size ? why : _("Any group can import them from a file.")),
    fileButton(phone),
  );
}

/** @param {Phone} phone */
function obstacle(phone) {
  const { online, fault, lockedOut } = phone.link;
  if (lockedOut || !phone.canScore()) {
    return _(
      "Sending needs the group’s current score link. Open it on this phone, or save a file for someone in the group to import.",
    );
  }
  if (fault) return _("The server has a problem. This phone keeps trying.");
  return online ? "" : _("All is kept on this phone, and is sent when the server is in reach.");
}
