// An entry that cannot go out as it is. It holds the screen until a person has dealt with it.

import { CARDS, isMiscount } from "../../game/sparts.js";
import { lastTakenBack } from "../../phone/outbox.js";
import { retry } from "../actions.js";
import { button, h } from "../dom.js";
import { nameOf } from "../words.js";
import { conflict } from "./conflict.js";

const REASONS = {
  lockedOut: [
    "This link was replaced",
    "Ask for the new link, open it, and come back to this game.",
  ],
  watching: ["This phone can only watch now", "Open the group’s new score link, then try again."],
  binned: ["This game is in the bin", "It goes on from here if it is restored."],
  ended: ["This game was ended meanwhile", "To save what is below, play on."],
  wiped: [
    "This round was wiped meanwhile",
    "It was taken back or thrown in, or the game was ended.",
  ],
  early: ["An earlier round is missing", "What is below can wait until it has been entered."],
  reseated: ["The seating was changed meanwhile", "Check that these numbers are these players’."],
  invalid: ["The server refused this entry"],
};

export function troubleView(table) {
  const { trouble } = table.trouble;
  const content = trouble === "conflict" ? conflict(table) : refusal(table);
  return h("section.trouble.stack", { id: trouble, role: "alert", tabindex: 0 }, content);
}

function refusal(table) {
  const { trouble, problems, entry, draft } = table.trouble;
  const [heading, advice = problems.map((problem) => problem.message).join(" ")] = REASONS[trouble];
  const entries = draft ? [entry] : table.entries;
  const round = entries.filter(({ number }) => number === entry?.number);
  // The last entry for a round includes the earlier ones.
  const latest = new Map(entries.map((each) => [each.number, each]));
  // Asked twice, since this screen can appear under a thumb that is on its way to the keypad.
  const sure = entry && table.discarding === entry.number;
  const discard = () => {
    if (!sure) return table.update({ discarding: entry.number });
    for (const { id } of round) table.outbox.remove(id);
    table.drafts.put(entry.number, null);
    retry(table, []);
  };
  const label = `${sure ? "Yes, discard" : "Discard"} my round ${entry?.number}`;
  return [
    h("h2", heading),
    h("p", advice),
    h("div.buttons", remedy(table, round), entry && button(".button.danger", discard, label)),
    [...latest.values()].map((each) => unsent(table, each)),
  ];
}

function remedy(table, round) {
  const { entries, page, sheet } = table;
  const { trouble, problems, entry, draft } = table.trouble;
  const again = (label, which, changes) =>
    button(".button.primary", () => retry(table, which, changes), label);
  const go = (href, label) => h("a.button", { href }, label);
  const takenBack = lastTakenBack(sheet.game, entry?.number);
  const rescue = () => {
    table.drafts.put(draft.number, { ...draft, takenBack, rescued: true });
    retry(table, []);
  };
  switch (trouble) {
    case "lockedOut":
      return null;
    case "binned":
      return page.canScore ? go(page.urls.bin, "Open the bin") : go(page.urls.home, "Go home");
    case "ended":
      return go(page.urls.length, "Play on");
    case "early":
      return again(`Enter round ${sheet.number} first`, entries, { parked: true });
    case "reseated":
      return again("Save for these players", entries, { setup: sheet.game.setup_version });
    case "wiped":
      if (draft) return button(".button.primary", rescue, "Carry on with it");
      return again("Save it anyway", round, { base: {}, takenBack });
    default:
      if (problems.every(isMiscount)) return again("Save as called", [entry], { asCalled: true });
      return again("Try again", []);
  }
}

function unsent({ sheet, trouble }, { number, cells, names }) {
  const row = (seat) => {
    const replaced = trouble.trouble === "reseated" && names[seat] !== sheet.names[seat];
    const cards = Object.keys(CARDS).filter((card) => cells[card] === seat);
    return h(
      "tr",
      h(
        "th",
        { scope: "row" },
        nameOf({ names }, seat),
        replaced && h("b.red", ` → now ${nameOf(sheet, seat)}`),
      ),
      ["bids", "tricks", "hearts"].map((field) => h("td", cells[`${field}.${seat}`])),
      h("td", cards.map((card) => CARDS[card]).join(" ")),
    );
  };
  return h(
    "table.sums",
    h("caption", `Round ${number}, not saved`),
    h(
      "thead",
      h(
        "tr",
        ["Player", "Bid", "Tricks", "Hearts", "Cards"].map((label) => h("th", label)),
      ),
    ),
    h("tbody", sheet.order.map(row)),
  );
}
