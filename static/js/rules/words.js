// The table's words for numbers, names, cells and clashes.

/** @import {Clash, Seat, Sheet} from "./types.js" */
/** @typedef {{names: string[]}} Named */

import { parts } from "./cells.js";
import { CARDS, HEARTS, hiddenByKitty, MOST_DEALT_IN, NOBODY, tricksInRound } from "./deal.js";
import { _, formats, ngettext, pgettext } from "./language.js";
import { visible } from "./looks.js";

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** @param {number} points With a true minus sign: a hyphen is easy to miss in a dim room. */
export const total = (points) => String(points).replace("-", "−");
/** @param {number} points */
export const signed = (points) => (points > 0 ? `+${points}` : total(points));
/** @param {string[]} words */
export const listed = (words) => formats().list.format(words);

/**
 * A name made safe to put in a sentence. A Hebrew or Arabic one would pull the numbers after it to
 * its left, so it is wrapped in isolation marks. Characters that force a direction are dropped.
 * @param {string} name
 */
export function isolated(name) {
  if (!visible(name).trim()) return _("(no name)");
  const plain = name.replace(/[\u202a-\u202e\u2066-\u2069]/g, "");
  return RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
}

/** @type {(sheet: Named, seat: Seat) => string} */
export const nameOf = ({ names }, seat) => isolated(names[seat]);

/** @type {(sheet: Sheet, seat: Seat, dealtIn?: number) => string} */
export function holderName(sheet, seat, dealtIn = sheet.deal(sheet.number).dealtIn.length) {
  if (seat !== NOBODY) return nameOf(sheet, seat);
  return hiddenByKitty(dealtIn, sheet.game.rules) ? _("Kitty") : _("Nobody");
}

/** @type {(name: string, field: string) => string} */
export function fieldOf(name, field) {
  if (field === "bids") return _("{name}’s bid", { name });
  if (field === "cards") return _("{name}’s cards", { name });
  return field === "tricks" ? _("{name}’s tricks", { name }) : _("{name}’s hearts", { name });
}

/** @type {(sheet: Named, id: string) => string} */
export function cellName(sheet, id) {
  const [field, seat] = parts(id);
  return CARDS[field] ?? fieldOf(nameOf(sheet, seat), field);
}

/** @type {(sheet: Sheet, id: string, value: number | undefined, dealtIn?: number) => string} */
export function cellValue(sheet, id, value, dealtIn) {
  if (value === undefined) return pgettext("a number that has not been entered", "blank");
  return id in CARDS ? holderName(sheet, value, dealtIn) : String(value);
}

/** @type {(sheet: Sheet, dealtIn: Seat[], clash: Clash) => string} */
export function clashMessage(
  sheet,
  { length: size },
  { code, cells, count = 0, seat = 0, tricks = 0 },
) {
  const hidden = hiddenByKitty(size, sheet.game.rules);
  switch (code) {
    case "table_size":
      return _("A round needs {fewest} to {most} players dealt in, not {count}.", {
        fewest: sheet.game.rules.fewest_players,
        most: MOST_DEALT_IN,
        count: size,
      });
    case "even_bids":
      return _("The last bid may not make the bids add up to {count}.", { count });
    case "out_of_range":
      // Translators: {cell} is "Ada’s bid", "Ada’s tricks" or "Ada’s hearts".
      return _("{cell}: that is too high with {count} dealt in.", {
        cell: cellName(sheet, cells[0]),
        count: size,
      });
    case "trick_total":
      return ngettext(
        "That makes {count} trick, not {tricks}.",
        "That makes {count} tricks, not {tricks}.",
        count,
        { tricks: tricksInRound(size) },
      );
    case "too_many_hearts":
      return count > HEARTS
        ? _("That makes {count} hearts, not 13.", { count })
        : _("All 13 hearts are counted, so somebody has the 10♥\ufe0e.");
    case "cards_missing":
      return hidden
        ? ngettext(
            "That leaves {count} card unclaimed, for a kitty of {hidden}.",
            "That leaves {count} cards unclaimed, for a kitty of {hidden}.",
            count,
            { hidden },
          )
        : ngettext(
            "That leaves {count} card unclaimed.",
            "That leaves {count} cards unclaimed.",
            count,
          );
    case "ten_without_heart":
      return _("{name} has no hearts, and the ten is one.", { name: nameOf(sheet, seat) });
    default: {
      const cards = ngettext("{count} scoring card", "{count} scoring cards", count);
      return ngettext(
        "{name} cannot hold {cards} with {count} trick.",
        "{name} cannot hold {cards} with {count} tricks.",
        tricks,
        { name: nameOf(sheet, seat), cards },
      );
    }
  }
}
