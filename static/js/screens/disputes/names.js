// Lets a name be changed when the server has refused it. Two names at one table may have been
// merged into one player while the phone was away, for example.

/** @import {Entry, Person} from "../../rules/types.js" */
/** @import {Phone} from "../../sync/types.js" */

import { LIMITS, textProblems, tidy } from "../../sync/entries.js";
import { h } from "../../ui/dom.js";

/** @type {(entry: Entry) => Person[]} The people whom an entry seats. */
export function seatedBy(entry) {
  if (entry.kind === "start") return entry.start.players;
  return entry.kind === "arrive" ? [entry.player] : [];
}

/** @type {(entry: Entry, from: string, to: string) => Entry} */
function renamed(entry, from, to) {
  /** @type {<T extends Person>(person: T) => T} */
  const rename = (person) =>
    person.name === from && person.seatKey === undefined
      ? { ...person, id: null, name: to, aliases: [] }
      : person;
  const people = entry.people.map(rename);
  if (entry.kind === "arrive") return { ...entry, people, player: rename(entry.player) };
  if (entry.kind !== "start") return { ...entry, people };
  return { ...entry, start: { ...entry.start, players: entry.start.players.map(rename) } };
}

/** @type {(phone: Phone, entry: Entry) => import("../../ui/dom.js").Sketch} */
export function namesForm(phone, entry) {
  const names = seatedBy(entry).map(({ name }) => name);
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  function save(event) {
    event.preventDefault();
    const boxes = [...event.target.querySelectorAll("input")];
    const typed = boxes.map(({ value }) => tidy(value));
    boxes.forEach((box, index) => {
      const name = typed[index];
      const taken = [...names, ...typed].some(
        (other, at) => other === name && at % names.length !== index,
      );
      const [problem] = textProblems(name, "A name", LIMITS.name);
      box.setCustomValidity(problem?.message ?? (taken ? "Another seat has that name." : ""));
    });
    if (!event.target.reportValidity()) return;
    names.forEach((name, index) => {
      if (typed[index] === name) return;
      for (const each of phone.outbox.of(entry.game))
        phone.outbox.put(renamed(each, name, typed[index]));
    });
    phone.retry(entry.game);
  }
  const boxes = names.map((value, index) =>
    h("input", { type: "text", value, "aria-label": `Name ${index + 1}`, autocomplete: "off" }),
  );
  const send = h("button.button.primary", "Send with these names");
  return h("form.names", { onsubmit: save, novalidate: "novalidate" }, boxes, send);
}
