// Starting a game, from New game or as a rematch. Nobody gets a second live game unasked.

/** @import {Sheet} from "../../rules/types.js" */
/** @import {Phone, Setup} from "../../sync/types.js" */
/** @import {Shell} from "../types.js" */

import { _ } from "../../rules/language.js";
import { isolated, listed } from "../../rules/words.js";
import { tonight } from "../../sync/evening.js";
import { askToKeepStorage } from "../../sync/live.js";
import { button, h } from "../../ui/dom.js";
import { ask } from "../../ui/drawer.js";
import { dayOf, progressOf } from "../frame.js";

/**
 * Starts one game and opens it, or one for each of several tables and opens the lobby.
 * @type {(phone: Phone, shell: Shell, ...setups: Setup[]) => Promise<void>}
 */
export async function startGame(phone, shell, ...setups) {
  if (setups.some((setup) => phone.checkSetup(setup).length)) return shell.newGame(setups[0]);
  const found = setups.flatMap(phone.inTheWay);
  const busy = [...new Set(found.map(({ sheet }) => sheet))];
  if (busy.length) {
    const same = found.some((table) => table.same);
    const choice = await askAbout(busy, same);
    if (!choice) return;
    if (choice.open) return shell.open(choice.open);
  }
  const despite = busy.map(({ game }) => game.id);
  const ids = setups.map((setup) => phone.start({ ...setup, despite }));
  askToKeepStorage();
  if (ids.length > 1) shell.lobby();
  else shell.open(ids[0]);
}

/** @type {(busy: Sheet[], same: boolean) => Promise<{open?: string} | null>} */
const askAbout = (busy, same) =>
  ask(same ? _("They have a game in play") : _("Some of them are playing"), (answer) => [
    busy.map((sheet) => {
      const { id, tableNumber, playedOn } = sheet.game;
      const facts = [
        tableNumber && _("Table {number}", { number: tableNumber }),
        playedOn !== tonight() && dayOf(playedOn),
        progressOf(sheet),
      ];
      return [
        h(
          "p",
          h("b", listed(sheet.present.map((seat) => isolated(sheet.names[seat])))),
          h("br"),
          facts.filter(Boolean).join(" · "),
        ),
        button(
          ".button",
          () => answer({ open: id }),
          { is: { primary: same } },
          _("Go to that game"),
        ),
      ];
    }),
    button(".button", () => answer({}), same ? _("Start another anyway") : _("Seat them here too")),
  ]);
