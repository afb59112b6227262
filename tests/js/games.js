// Games that the tests share, kept by a real phone with no server in reach.

import { CARD_NAMES, COUNTS, range } from "../../static/js/rules/deal.js";
import { newBrowser } from "./browsers.js";

export const SIX = ["Ada", "Ben", "Cleo", "Dev", "Esme", "Finn"];
export const FOUR = SIX.slice(0, 4);

/** The cells of a round whose lists are for those seats. */
export const cellsOf = (calls, seats = range(calls.bids.length)) =>
  Object.fromEntries([
    ...COUNTS.flatMap((field) => seats.map((seat, n) => [`${field}.${seat}`, calls[field][n]])),
    ...CARD_NAMES.map((card, n) => [card, seats[calls.cards[n]] ?? -1]),
  ]);

/** Scores −4, −6, −3 and 1 for those four seats. */
export const played = (seats) =>
  cellsOf(
    { bids: [3, 4, 6, 0], tricks: [3, 5, 3, 2], hearts: [5, 4, 3, 1], cards: [1, 0, 2] },
    seats,
  );

export const saved = (number, cells = played()) => ({ kind: "round", number, cells, save: true });

export function startGame(setup = {}) {
  const phone = newBrowser().open();
  const id = phone.start({ names: FOUR, ...setup });
  const game = {
    phone,
    id,
    sheet: () => phone.sheet(id),
    act(...acts) {
      for (const act of acts) {
        const [problem] = phone.record(game.sheet(), act);
        if (problem) throw new Error(problem);
      }
      return game.sheet();
    },
  };
  return game;
}
