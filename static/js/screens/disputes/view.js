// A game that cannot go on as it is: what happened, what to do, and everything that is not saved.

/** @import {Entry} from "../../rules/types.js" */
/** @import {Phone, Trouble, TroubleKind} from "../../sync/types.js" */
/** @import {Child} from "../table/types.js" */
/** @typedef {{phone: Phone, gameId: string, trouble: Trouble, entries: Entry[]}} Case */

import { sheetOf } from "../../rules/sheet.js";
import { button, h } from "../../ui/dom.js";
import { differentNumbers, differentPlayers } from "./conflict.js";
import { discardButton } from "./discard.js";
import { saveFile } from "../../sync/file.js";
import { remedy } from "./remedies.js";
import { unsaved } from "./unsaved.js";

/** @type {Partial<Record<TroubleKind, string>>} The others have the server's own words. */
const ADVICE = {
  watching: "Open the group’s new score link, then try again.",
  binned: "It goes on from here if it is restored.",
  missing: "The address may be wrong, or the server was restored from an older backup.",
  ended: "To save what is below, play on.",
  wiped: "It was taken back or thrown in, or the game was ended.",
  early: "What is below can wait until it has been entered.",
  reseated: "Check who these numbers belong to.",
  overtaken: "Another phone has entered scores that this one had not seen.",
};
/** @type {TroubleKind[]} These stop all of a game's entries, and not one in particular. */
const WHOLE_GAME = ["lockedOut", "watching", "binned", "missing"];

/** @type {(phone: Phone, gameId: string) => Child} */
export function troubleView(phone, gameId) {
  const trouble = phone.trouble(gameId);
  if (!trouble) return null;
  const id = phone.sheet(gameId)?.game.id ?? gameId;
  const [{ entry, theirs, kind }, game] = [trouble, phone.onServer(id)];
  const dispute = game &&
    theirs &&
    entry?.kind === "round" && { phone, sheet: sheetOf(game), entry, theirs };
  const content = dispute
    ? (kind === "lineup" ? differentPlayers : differentNumbers)(dispute, trouble)
    : refusal({ phone, gameId: id, trouble, entries: phone.outbox.of(id) });
  // The question can wait, and must not keep the table from playing another game.
  const later =
    phone.sheet(id) && h("a.button", { href: `${phone.page.urls.home}table#` }, "Tonight’s games");
  return h("section.trouble", { id: `${kind}-${id}`, role: "alert", tabindex: 0 }, content, later);
}

/** @type {(held: Case) => Child} */
function refusal(held) {
  const { phone, gameId, trouble, entries } = held;
  const { kind, title, problems = [] } = trouble;
  // After a restore, this phone may have the only copy of a game that it sent long ago.
  const onlyCopy = kind === "missing" && phone.sheet(gameId);
  const stuck = ["lockedOut", "watching", "refused"].includes(kind) && entries.length > 0;
  const forTheFile = phone.sheet(gameId) && (onlyCopy || stuck);
  return [
    h("h2", title),
    h("p", ADVICE[kind] ?? problems.map(({ message }) => message).join(" ")),
    h(
      "div.buttons",
      remedy(held),
      forTheFile && button(".button", () => saveFile(phone, gameId), "Save as a file"),
    ),
    forTheFile && h("p.muted", "The file can be imported on the Group page, from any device."),
    entries.length > 0 && discarding(held),
    unsaved(held),
  ];
}

/** @type {(held: Case) => Child} */
function discarding({ phone, gameId, trouble, entries }) {
  const [first] = entries;
  const whole = first.kind === "start" || WHOLE_GAME.includes(trouble.kind);
  const isRound = !whole && first.kind === "round";
  const round = entries.filter(({ kind, number }) => kind === "round" && number === first.number);
  const discard = () => {
    for (const entry of whole ? entries : isRound ? round : [first]) phone.outbox.remove(entry);
    if (whole) phone.drafts(gameId).set(null);
    phone.retry(gameId);
  };
  const label = isRound ? `Discard my round ${first.number}` : "Discard this change";
  return discardButton(phone, {
    id: first.id,
    label: whole ? "Discard what is below" : label,
    discard,
  });
}
