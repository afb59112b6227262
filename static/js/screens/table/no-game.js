// What the table screen shows when it has no game to keep score of.

/** @import {Sheet} from "../../rules/types.js" */
/** @import {Child} from "../../ui/dom.js" */
/** @import {Lasting} from "./types.js" */

import { _ } from "../../rules/language.js";
import { button, h } from "../../ui/dom.js";
import { fileButton } from "../unsent.js";

/** @type {(state: Lasting, sheet: Sheet | null) => Child} */
export function noGame({ phone, shell }, sheet) {
  const { lockedOut, online } = phone.link;
  const unsent = phone.unsent().length > 0;
  function reason() {
    if (lockedOut) {
      return [
        h("h2", _("This phone’s link no longer works")),
        h("p", _("Ask someone in the group for the new link, and open it on this phone.")),
        unsent && h("p", _("What you entered is kept here, and is sent once you have.")),
        unsent && fileButton(phone),
      ];
    }
    if (!sheet)
      return h("h2", online ? _("Opening the game…") : _("This game is not on this phone."));
    const bin = { href: `${phone.page.urls.home}bin` };
    return [
      h("h2", _("This game is in the bin")),
      h("p", _("Once it is restored, it goes on here with everything that you entered.")),
      online && phone.canScore() && h("a.button.primary", bin, _("Open the bin")),
    ];
  }
  return h(
    "section.stack",
    { id: "no-game" },
    reason(),
    button(".button", () => shell.lobby(), _("Tonight’s games")),
  );
}
