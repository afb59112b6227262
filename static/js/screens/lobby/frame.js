// What the lobby's screens share: the header, a body that scrolls, and buttons that stay in view.

/** @import {Sheet} from "../../rules/types.js" */
/** @import {Phone} from "../../sync/types.js" */
/** @import {Child} from "../table/types.js" */
/** @import {Context} from "../types.js" */

import { counted, listed, nameOf } from "../../rules/words.js";
import { button, byId, h, redraw } from "../../ui/dom.js";

/**
 * Whether all is saved is said only with `state`, since beside a form it would mislead.
 * @param {Phone} phone
 * @param {{title: string, subtitle?: string, state?: boolean, body: Child, footer?: Child, actions?: Child}} parts
 */
export function drawPage(phone, { title, subtitle, state, body, footer, actions }) {
  const onlyHere = phone.onlyHere().length;
  const worry = !phone.online() || Boolean(phone.trouble(null));
  document.title = `${title} · Sparts`;
  redraw(byId("top"), [
    h("h1.clip", title),
    h("p.state", { is: { worry }, role: "status" }, (state || worry) && linkState(phone)),
    subtitle && h("p.deal", subtitle),
    phone.fault() && h("p.strip", phone.fault()),
    onlyHere > 0 && h("p.strip", `${counted(onlyHere, "game")} only on this phone`),
  ]);
  redraw(
    byId("main"),
    h(
      "section.lobby",
      h("div.lobby-body", { tabindex: "0", role: "group", "aria-label": title }, body),
      actions && h("div.lobby-foot", footer, h("div.lobby-actions", actions)),
    ),
  );
}

/** @param {Phone} phone */
function linkState(phone) {
  const unsent = phone.unsent();
  if (phone.trouble(null) || phone.fault()) return unsent.length ? "Not saved" : "Not live";
  if (!phone.online()) return "Offline";
  if (!unsent.length) return phone.canScore() ? "✓ Saved" : "Live";
  return unsent.some((id) => phone.waiting(id).sending) ? "Saving…" : "Not saved";
}

/** @param {Context} context Goes to the lobby if no other screen of the app led here. */
export function backButton({ shell }) {
  const cameFromTheApp = history.state?.within || document.referrer.startsWith(location.origin);
  return button(".button", () => (cameFromTheApp ? history.back() : shell.lobby()), "Back");
}

/** @param {string} date Such as "2026-03-14", which gives "Saturday 14 March". */
export const dayOf = (date) =>
  new Date(date).toLocaleDateString("en-GB", {
    weekday: "long",
    day: "numeric",
    month: "long",
    timeZone: "UTC",
  });

/** @param {Sheet} sheet */
export const progressOf = ({ number, game }) => `Round ${number} of ${game.plannedRounds}`;

/** @type {(sheet: Sheet, keys: number[]) => string} */
export const namesOf = (sheet, keys) => listed(keys.map((key) => nameOf(sheet, key)));
