// A game's waiting entries, written out.

/** @import {Entry} from "../../rules/types.js" */
/** @import {Child} from "../table/types.js" */
/** @import {Case} from "./view.js" */

import { range } from "../../rules/deal.js";
import { counted, isolated, listed, signed } from "../../rules/words.js";
import { h } from "../../ui/dom.js";
import { seatedBy } from "./names.js";
import { keysBySeat } from "./remedies.js";
import { roundTable } from "./round.js";

/** @type {(held: Case) => Child} */
export function unsaved({ phone, gameId, trouble, entries }) {
  const game = phone.onServer(gameId);
  return entries.map((entry, index) => {
    const names = entry.people.map(({ name }) => name);
    const now = trouble.kind === "reseated" && game ? keysBySeat(entry, game) : [];
    const notes = now.map((key, old) => {
      const name = game?.players[key]?.name;
      if (name === names[old]) return "";
      return name ? `→ now ${isolated(name)}` : "(not in the game)";
    });
    if (entry.kind !== "round") {
      const note = "key" in entry && notes[entry.key];
      return h("p.unsaved", `Not saved: ${described(entry)}`, note && h("b", ` ${note}`));
    }
    // The last entry for a round includes the earlier ones.
    const later = entries
      .slice(index + 1)
      .some((e) => e.kind === "round" && e.number === entry.number);
    return !later && roundTable({ ...entry, names, notes, order: range(names.length) });
  });
}

/** @param {Exclude<Entry, {kind: "round"}>} entry */
function described(entry) {
  const who = "key" in entry ? isolated(entry.people[entry.key].name) : "";
  const seated = listed(seatedBy(entry).map(({ name }) => isolated(name)));
  switch (entry.kind) {
    case "start":
      return `a new game of ${seated}`;
    case "takeBack":
      return `taking back round ${entry.number}`;
    case "arrive":
      return `${seated} arrives`;
    case "away":
      return `${who} ${entry.away ? "steps out" : "comes back"}`;
    case "unseat":
      return `taking ${who} out of the game`;
    case "adjust":
      return `${signed(entry.points)} for ${who} (${isolated(entry.reason)})`;
    case "end":
      return `ending the game after ${counted(entry.number - 1, "round")}`;
    case "length":
      return `a length of ${counted(entry.rounds, "round")}`;
    case "sitOut":
      return "what a round sat out scores";
    case "dealer":
      return `${who} deals`;
  }
}
