// "Who are you?": which player holds this phone.

/** @import {Profile} from "../rules/types.js" */
/** @import {Phone} from "../sync/types.js" */
/** @import {Child} from "../ui/dom.js" */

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
  const chosen = await ask("Who are you?", (answer) => [
    h("p.muted", "Your scores are marked, and what you change has your name on it."),
    names(phone, candidates(phone, first), (id) => answer({ id })),
    button(".button", () => answer({ id: null }), "None of these"),
  ]);
  if (chosen) phone.identity.choose(chosen.id);
}

/**
 * The question as a card until it has been answered or skipped, and then a way to change the answer.
 * @type {(phone: Phone, first: Profile[], refresh: () => void) => {card?: Child, line?: Child}}
 */
export function whoInTheLobby(phone, first, refresh) {
  const [players, me] = [candidates(phone, first), phone.me()];
  const askInFull = () => askWho(phone, first).then(refresh);
  if (!players.length || !phone.hasServer) return {};
  if (phone.identity.asked()) {
    const said = me ? `You are ${isolated(me.name)}.` : "You have not said who you are.";
    const label = me ? "Change" : "Say who";
    return {
      line: h("div.with-action", h("p.muted", said), button(".text-button", askInFull, label)),
    };
  }

  /** @param {string | null} id */
  function choose(id) {
    phone.identity.choose(id);
    refresh();
  }
  const card = h(
    "section.part",
    { "aria-labelledby": "who" },
    h(
      "div.with-action",
      h("h2", { id: "who" }, "Who are you?"),
      players.length > NAMES_IN_THE_LOBBY && button(".text-button", askInFull, "Someone else"),
      button(".text-button", () => choose(null), "Skip"),
    ),
    names(phone, players.slice(0, NAMES_IN_THE_LOBBY), choose),
  );
  return { card };
}
