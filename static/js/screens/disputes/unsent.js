// What this phone holds that the server does not: how much, why, and the way out by file.

/** @import {Phone} from "../../sync/types.js" */
/** @import {Child} from "../table/types.js" */

import { counted, isolated, listed } from "../../rules/words.js";
import { button, h } from "../../ui/dom.js";
import { discardButton } from "./discard.js";
import { saveFile } from "../../sync/file.js";
import "./styles.js";

const DAY = { day: "numeric", month: "long", timeZone: "UTC" };

/** @param {Phone} phone */
function heading(phone) {
  const [here, all] = [phone.onlyHere().length, phone.unsent().length];
  /** @param {number} count */
  const is = (count) => (count === 1 ? "is" : "are");
  const whole = here && `${counted(here, "game")} ${is(here)} only on this phone`;
  const part =
    all > here &&
    `${counted(all - here, here ? "other" : "game")} ${is(all - here)} not fully sent`;
  return [whole, part].filter(Boolean).join(", and ");
}

/** @param {Phone} phone */
function advice(phone) {
  const lockedOut = phone.trouble(null);
  if (lockedOut) return `${lockedOut.title}. Open the group’s score link, and everything goes out.`;
  if (!phone.storageWorks())
    return "This browser is not storing scores. Keep the page open, or save a file.";
  if (phone.unsent().every((id) => phone.trouble(id))) return "Open each game to see what to do.";
  if (phone.fault()) return `${phone.fault()} Everything goes out once that is put right.`;
  return phone.online()
    ? "Sending…"
    : "Everything goes out when this phone next opens the group in reach of its server.";
}

/**
 * Nothing, when all is sent. `details` gives what to show under a game, such as a way to open it.
 * @type {(phone: Phone, details: (gameId: string) => Child) => Child}
 */
export function unsentList(phone, details) {
  const ids = phone.unsent();
  if (!ids.length) return null;
  /** @param {string} id */
  function item(id) {
    const [sheet, entries] = [phone.sheet(id), phone.outbox.of(id)];
    const people = sheet?.order.map((key) => sheet.people[key]) ?? entries[0].people;
    const day =
      sheet &&
      new Date(sheet.game.playedOn).toLocaleDateString(
        "en-GB",
        /** @type {Intl.DateTimeFormatOptions} */ (DAY),
      );
    const state =
      phone.trouble(id)?.title ?? (sheet && `${counted(sheet.rounds.length, "round")} scored`);
    return h(
      "li",
      { id: `unsent-${id}` },
      h(
        "details",
        { open: Boolean(phone.trouble(id)) && "open" },
        h(
          "summary",
          h("b", listed(people.map(({ name }) => isolated(name)))),
          h("div.muted", [day, state].filter(Boolean).join(" · ")),
        ),
        details(id),
      ),
    );
  }
  return h(
    "section.unsent",
    { "aria-labelledby": "unsent-title" },
    h("h2", { id: "unsent-title" }, heading(phone)),
    h("p", advice(phone)),
    h("ul", ids.map(item)),
    button(".button", () => saveFile(phone), "Save as a file"),
    h(
      "p.muted",
      "Save one if the server’s address or link has changed, or if you will be away for a week, when Safari may clear this phone. Import it on the Group page. Nothing is counted twice.",
    ),
  );
}

/** @type {(phone: Phone, gameId: string) => Child} For a game that is not wanted after all. */
export function discardGame(phone, gameId) {
  const discard = () => {
    for (const entry of phone.outbox.of(gameId)) phone.outbox.remove(entry);
    phone.drafts(gameId).set(null);
    phone.retry(gameId);
  };
  const label = phone.waiting(gameId).onlyHere ? "Discard this game" : "Discard what is unsent";
  return discardButton(phone, { id: gameId, label, discard });
}

/** @type {(phone: Phone, open: (gameId: string) => void) => Child} For the table's own page. */
export const unsentView = (phone, open) =>
  unsentList(phone, (id) =>
    h(
      "div.ways",
      button(".button", () => open(id), "Open"),
      discardGame(phone, id),
    ),
  );
