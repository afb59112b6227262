// What the lobby says about where the games are kept, and what works with no connection.

/** @import {Phone} from "../../sync/types.js" */
/** @import {Child} from "../../ui/dom.js" */
/** @import {Context} from "../types.js" */

import { _ } from "../../rules/language.js";
import { pageIsKept } from "../../sync/keep.js";
import { button, h } from "../../ui/dom.js";
import { ask } from "../../ui/drawer.js";
import { fileButton } from "../unsent.js";

/** @type {(phone: Phone) => Child} For a phone that knows no players yet. */
export function introduction(phone) {
  if (phone.group().name || phone.group().players.length || phone.link.online) return null;
  return h(
    "p",
    phone.hasServer
      ? _(
          "This phone has no copy of the group’s players and house rules. You can still play: type the names, and check the rules.",
        )
      : _(
          "Keep score of Sparts, the card game that joins Spades and Hearts. Type the names, and this page takes it from there.",
        ),
  );
}

/** @type {(context: Context) => Child} */
export const whereabouts = (context) => [
  !context.phone.hasServer && onThisPhone(context),
  pageIsKept() &&
    !matchMedia("(display-mode: standalone)").matches &&
    h(
      "p.muted",
      _("This page opens with no connection. Bookmark it, or add it to your Home Screen."),
    ),
];

/** @param {Context} context */
function onThisPhone({ phone, shell }) {
  async function deleteAll() {
    const sure = await ask(_("Delete every game?"), (answer) => [
      h(
        "p",
        _(
          "This cannot be undone, and only a saved file has a copy. The names and house rules stay.",
        ),
      ),
      fileButton(phone),
      button(".button.danger", () => answer(true), _("Delete them for good")),
    ]);
    if (sure) phone.deleteGames();
    shell.refresh();
  }
  return h(
    "section.part",
    h("h2", _("Where your games are")),
    h(
      "p",
      _(
        "Only in this browser, on this phone. Nothing is sent anywhere, and clearing the browser’s data deletes them. So does Safari after a week without a visit, unless the page is on the Home Screen.",
      ),
    ),
    !phone.store.works() &&
      h(
        "p.notice.bad",
        _(
          "This browser’s storage is full or switched off. Save a file before you close this page.",
        ),
      ),
    phone.unsent().length > 0 && [
      h("p", _("A file keeps them safe, and a group on a Sparts server can import it.")),
      h("div.buttons", fileButton(phone), button(".button", deleteAll, _("Delete all"))),
    ],
  );
}
