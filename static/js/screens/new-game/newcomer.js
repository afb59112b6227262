// A typed name that the group already has may be that player, or a newcomer with the same name.

/** @import {Phone} from "../../sync/types.js" */

import { _ } from "../../rules/language.js";
import { folded, indexOfPerson } from "../../rules/people.js";
import { isolated } from "../../rules/words.js";
import { badName, tidy } from "../../sync/limits.js";
import { field, form } from "../../ui/dialog.js";
import { button, h } from "../../ui/dom.js";
import { ask } from "../../ui/drawer.js";

/** @type {(phone: Phone, name: string) => string | undefined} The present name of whoever has it. */
function takenBy(phone, name) {
  const { players } = phone.group();
  return players[indexOfPerson({ id: null, name }, players)]?.name;
}

// English is named because other languages count some accented letters, such as ñ, as their own.
const withoutAccents = new Intl.Collator("en", { sensitivity: "base" });

/** @type {(phone: Phone, name: string) => string | undefined} Such as Íñigo, for "Inigo". */
const speltLike = (phone, name) =>
  phone.group().players.find((player) => withoutAccents.compare(player.name, name) === 0)?.name;

/**
 * The name to seat for what was typed, or null if the person would not say.
 * @type {(phone: Phone, name: string) => Promise<string | null>}
 */
export async function nameMeant(phone, name) {
  const taken = takenBy(phone, name);
  const known = taken ?? speltLike(phone, name);
  if (known === undefined) return name;
  const names = { name: isolated(name), known: isolated(known) };
  let problem = "";

  return ask(_("Which {name}?", names), (answer, refresh) => {
    /** @param {string} other */
    function addNew(other) {
      problem =
        takenBy(phone, other) === undefined
          ? badName(other) || ""
          : _("The group has that name too. Add an initial or a nickname.");
      if (problem) refresh();
      else answer(other);
    }
    const input = { name: "other", value: `${name} `, autocapitalize: "words" };
    return [
      h(
        "p",
        taken === undefined || folded(known) === folded(name)
          ? _("{known} has played in this group before.", names)
          : _("{name} is an earlier name of {known}.", names),
      ),
      // Translators: a button that gives that known player a seat in the game.
      button(".button.primary", () => answer(known), _("Seat {known}", names)),
      form(
        (read) => addNew(tidy(read("other"))),
        field(_("Or someone new, with a name of their own"), input),
        problem && h("p.notice.bad", { role: "alert" }, problem),
        h("button.button", _("Add a new player")),
      ),
    ];
  });
}
