// A round that is not saved, written out so that nobody has to trust the phone to keep it.

/** @import {Cells, Seat} from "../../rules/types.js" */

import { CELL } from "../../rules/cells.js";
import { CARD_NAMES, CARDS, COUNTS } from "../../rules/deal.js";
import { nameOf } from "../../rules/words.js";
import { h } from "../../ui/dom.js";
import "./styles.js";

/**
 * `notes` are by key, and follow the names.
 * @param {{number: number, cells: Cells, names: string[], order: Seat[], sitters?: Seat[],
 *   notes?: string[], caption?: string}} round
 */
export function roundTable({ number, cells, names, order, sitters = [], notes = [], caption }) {
  /** @param {Seat} key */
  function row(key) {
    const cards = CARD_NAMES.filter((card) => cells[card] === key).map((card) => CARDS[card]);
    const numbers = [...COUNTS.map((field) => cells[CELL[field][key]]), cards.join(" ")];
    return h(
      "tr",
      h("th", { scope: "row" }, nameOf({ names }, key), notes[key] && h("b", ` ${notes[key]}`)),
      sitters.includes(key)
        ? h("td.muted", { colspan: numbers.length }, "sat out")
        : numbers.map((value) => h("td", value)),
    );
  }
  const headings = ["Player", "Bid", "Tricks", "Hearts", "Cards"].map((label) => h("th", label));
  return h(
    "table.unsaved",
    h("caption", caption ?? `Round ${number}, not saved`),
    h("thead", h("tr", headings)),
    h("tbody", order.map(row)),
  );
}
