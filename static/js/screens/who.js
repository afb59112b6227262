// Asks which player holds this phone.

/** @import {Profile} from "../rules/types.js" */
/** @import {Phone} from "../sync/types.js" */
/** @import {Child} from "../ui/dom.js" */
/** @import {Context} from "./types.js" */

import { _ } from "../rules/language.js";
import { looks } from "../rules/looks.js";
import { indexOfPerson } from "../rules/people.js";
import { isolated } from "../rules/words.js";
import { badge } from "../ui/badges.js";
import { button, h } from "../ui/dom.js";
import { ask } from "../ui/drawer.js";

// More names than this would push tonight's games out of the lobby.
const NAMES_IN_THE_LOBBY = 8;

/** @type {(phone: Phone, first: Profile[]) => Profile[]} The likeliest first. */
const candidates = (phone, first) =>
  [...first, ...phone.group().players.filter(({ status }) => status !== "retired")].filter(
    (player, index, all) => indexOfPerson(player, all) === index,
  );

/** @type {(phone: Phone, players: Profile[], choose: (id: string) => void) => Child} */
function names(phone, players, choose) {
  const [me, shown] = [phone.me(), looks(players)];
  return h(
    "div.regulars",
    players.map(({ id, name }, index) =>
      button(
        ".regular",
        () => choose(id),
        { "aria-current": id === me?.id && "true" },
        badge(shown[index]),
        isolated(name),
      ),
    ),
  );
}

/** @type {(phone: Phone, first?: Profile[]) => Promise<void>} `first` lead the list. */
export async function askWho(phone, first = []) {
  /** @type {{id: string | null} | null} */
  const chosen = await ask(_("Who are you?"), (answer) => [
    h("p.muted", _("Your scores are marked, and what you change has your name on it.")),
    names(phone, candidates(phone, first), (id) => answer({ id })),
    button(".button", () => answer({ id: null }), _("None of these")),
  ]);
  if (chosen) phone.identity.choose(chosen.id);
}

/** @type {(context: Context, first: Profile[]) => Child} Until it is answered or skipped. */
export function whoCard({ phone, shell }, first) {
  const players = candidates(phone, first);
  if (!players.length || !phone.hasServer || phone.identity.asked()) return null;

  /** @param {string | null} id */
  function choose(id) {
    phone.identity.choose(id);
    shell.refresh();
  }
  const askInFull = () => askWho(phone, first).then(shell.refresh);
  return h(
    "section.part",
    { "aria-labelledby": "who" },
    h(
      "div.with-action",
      h("h2", { id: "who" }, _("Who are you?")),
      players.length > NAMES_IN_THE_LOBBY && button(".text-button", askInFull, _("Someone else")),
      button(".text-button", () => choose(null), _("Skip")),
    ),
    names(phone, players.slice(0, NAMES_IN_THE_LOBBY), choose),
  );
}

/** @type {(context: Context, first: Profile[]) => Child} The way to change the answer. */
export function whoLine({ phone, shell }, first) {
  const me = phone.me();
  const label = me ? _("You are {name}", { name: isolated(me.name) }) : _("Say who you are");
  const change = () => askWho(phone, first).then(shell.refresh);
  return phone.identity.asked() && button(".text-button", change, label);
}
