// An entry that cannot go out as it is. It holds the screen until a person has dealt with it.

import { isScored } from "../cells.js";
import { button, h } from "../dom.js";
import { lastTakenBack } from "../outbox.js";
import { CARDS, clashes, isMiscount } from "../sparts.js";
import { cellName, cellValue, clashMessage, nameOf } from "../words.js";

const REASONS = {
  lockedOut: [
    "This link was replaced",
    "Ask for the group’s new link, open it, and come back to this game.",
  ],
  watching: ["This phone can only watch now", "Open the group’s new score link, then try again."],
  binned: ["This game is in the bin", "It goes on from here if it is restored."],
  ended: [
    "This game was ended meanwhile",
    "If the game is played on, what is below goes out by itself.",
  ],
  takenBack: ["This round was taken back meanwhile", "What is below was entered before that."],
  reseated: [
    "The seating was changed meanwhile",
    "Check that the numbers below belong to these players.",
  ],
  invalid: ["The server refused this entry"],
};

export function troubleView(table) {
  const { trouble } = table.trouble;
  const content = trouble === "conflict" ? conflict(table) : refusal(table);
  return h("section.trouble.stack", { id: trouble, role: "alert", tabindex: 0 }, content);
}

function retry(table, entries, changes) {
  for (const entry of entries) table.outbox.change(entry.id, { ...changes, sentAt: undefined });
  table.link.refusal = null;
  table.update({ choices: null, discarding: null });
}

function conflict(table) {
  const {
    sheet,
    entries,
    trouble: { cells, conflicts, theirs },
  } = table;
  const [entry] = entries;
  const choices = table.choices ?? {};
  const sides = { "This phone": entry.cells, "Other phone": theirs };
  const choose = (ids, from) =>
    table.update({
      choices: { ...choices, ...Object.fromEntries(ids.map((id) => [id, from[id]])) },
    });
  const option = (id, [side, from]) =>
    h(
      "td",
      button(
        ".button.choice",
        () => choose([id], from),
        {
          "aria-pressed": String(choices[id] === from[id]),
          "aria-label": `${cellName(sheet, id)}, ${side}: ${cellValue(sheet, id, from[id])}`,
        },
        h("span.clip", cellValue(sheet, id, from[id])),
      ),
    );

  const decided = conflicts.every((id) => [entry.cells[id], theirs[id]].includes(choices[id]));
  const settled = { ...cells, ...Object.fromEntries(conflicts.map((id) => [id, choices[id]])) };
  const problems =
    decided && isScored(settled) ? clashes(settled, sheet.players, sheet.game.rules) : [];
  const settle = () =>
    retry(table, [entry], { base: theirs, cells: settled, asCalled: problems.length > 0 });
  return [
    h("h2", `Two phones differ on round ${entry.number}`),
    h("p", "Tap the right one in each row, or a heading for all."),
    h(
      "table.sides",
      h(
        "thead",
        h(
          "tr",
          h("td"),
          Object.entries(sides).map(([side, from]) =>
            h(
              "th",
              button(".button", () => choose(conflicts, from), side),
            ),
          ),
        ),
      ),
      h(
        "tbody",
        conflicts.map((id) =>
          h(
            "tr",
            h("th", { scope: "row" }, cellName(sheet, id)),
            Object.entries(sides).map((side) => option(id, side)),
          ),
        ),
      ),
    ),
    problems.length > 0 &&
      h(
        "div.notice.bad",
        problems.map((problem) => h("p", clashMessage(sheet, problem))),
      ),
    button(
      ".button.primary",
      settle,
      { disabled: !decided || !problems.every(isMiscount) },
      problems.length ? "Save as called" : "Save these",
    ),
  ];
}

function refusal(table) {
  const {
    entries,
    trouble: { trouble, problems },
  } = table;
  const [entry] = entries;
  const [heading, advice = problems.map((problem) => problem.message).join(" ")] = REASONS[trouble];
  const round = entries.filter(({ number }) => number === entry.number);
  // Only the last entry for a round is shown: it includes the earlier ones.
  const latest = entries.filter(
    (e, i) => !entries.slice(i + 1).some(({ number }) => number === e.number),
  );
  // Asked twice, since this screen can appear under a thumb that is on its way to the keypad.
  const sure = entry && table.discarding === entry.id;
  const discard = () => {
    if (!sure) return table.update({ discarding: entry.id });
    for (const { id } of round) table.outbox.remove(id);
    retry(table, []);
  };
  return [
    h("h2", heading),
    h("p", advice),
    h(
      "div.buttons",
      remedy(table, round),
      entry &&
        button(
          ".button.danger",
          discard,
          `${sure ? "Yes, discard" : "Discard"} my round ${entry.number}`,
        ),
    ),
    latest.map((each) => unsent(table, each)),
  ];
}

function remedy(table, round) {
  const {
    entries,
    page,
    link: { game },
    trouble: { trouble, problems },
  } = table;
  const again = (label, which, changes) =>
    button(".button.primary", () => retry(table, which, changes), label);
  const go = (href, label) => h("a.button", { href }, label);
  if (trouble === "lockedOut") return null;
  if (trouble === "binned")
    return page.canScore ? go(page.urls.bin, "Open the bin") : go(page.urls.home, "Go home");
  if (trouble === "ended") return go(page.urls.length, "Play on");
  if (trouble === "reseated")
    return again("Save for these players", entries, { setup: game.setup_version });
  if (trouble === "takenBack") {
    return again("Enter it again", round, {
      base: {},
      takenBack: lastTakenBack(game, round[0].number),
    });
  }
  const miscount = problems.every(isMiscount);
  return again(
    miscount ? "Save as called" : "Try again",
    round.slice(0, 1),
    miscount && { asCalled: true },
  );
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
