// What the screens around the table share: the header, a body that scrolls, and a foot that stays.

/** @import {Sheet} from "../rules/types.js" */
/** @import {Phone} from "../sync/types.js" */
/** @import {View} from "./types.js" */

import { _, words } from "../rules/language.js";
import { total } from "../rules/words.js";
import { byId, h, redraw } from "../ui/dom.js";

/** @type {(phone: Phone, view: View) => void} */
export function drawView(phone, { title, subtitle, saysSaved, body, foot }) {
  const { online, fault, lockedOut } = phone.link;
  const worry = phone.hasServer && (!online || Boolean(fault || lockedOut));
  document.title = `${title} · Sparts`;
  redraw(byId("top"), [
    h("h1.clip", title),
    h("p.state", { is: { worry }, role: "status" }, (saysSaved || worry) && linkState(phone)),
    subtitle && h("p.deal", subtitle),
    fault && h("p.strip", fault),
  ]);
  redraw(
    byId("main"),
    h(
      "section.lobby",
      h("div.lobby-body", { tabindex: "0", role: "group", "aria-label": title }, body),
      h("div.lobby-foot", foot),
    ),
  );
}

/** @param {Phone} phone */
function linkState(phone) {
  const { online, fault, lockedOut } = phone.link;
  const unsent = phone.unsent().length > 0;
  if (!phone.hasServer) return _("On this phone");
  if (!online) return _("Offline");
  if (fault || lockedOut || !phone.canScore()) {
    if (unsent) return _("Not saved");
    return fault || lockedOut ? _("Not live") : _("Live");
  }
  return unsent ? _("Saving…") : _("✓ Saved");
}

/** @param {string} date Such as "2026-03-14", which gives "Saturday 14 March". */
export const dayOf = (date) =>
  new Date(date).toLocaleDateString(words().locale, {
    weekday: "long",
    day: "numeric",
    month: "long",
    year: date.startsWith(`${new Date().getFullYear()}`) ? undefined : "numeric",
    timeZone: "UTC",
  });

/** @param {Sheet} sheet */
export const progressOf = ({ number, game: { target, plannedRounds } }) =>
  target === null
    ? _("Round {round} of {rounds}", { round: number, rounds: plannedRounds })
    : _("Round {round}, playing to {target}", { round: number, target: total(target) });
