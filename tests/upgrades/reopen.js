// Opens today's phone on what an earlier release left in localStorage, and prints what it then holds.

import { readFileSync } from "node:fs";
import { newBrowser, newStorage } from "../js/browsers.js";

const { group, stored, room = Number.POSITIVE_INFINITY } = JSON.parse(readFileSync(0, "utf8"));
const browser = newBrowser({ group, storage: newStorage(stored) });
browser.storage.limit(room);
browser.open();
const phone = browser.open();

const games = phone.sheets().map(({ game, names, totals }) => {
  const { id, plannedRounds, endedEarly, dealer, rules, rounds, adjustments } = game;
  return {
    id,
    totals: names.map((name, seat) => `${name} ${totals[seat]}`).join(", "),
    play: { plannedRounds, endedEarly, dealer, rules, adjustments },
    cells: rounds.map(({ cells }) => cells),
    drafts: phone.drafts(id).get(),
  };
});
console.log(JSON.stringify({ games, unsent: phone.unsent(), stored: browser.storage }));
