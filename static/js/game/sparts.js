// The rules that the keypad needs before the server answers. Tests hold them equal to the Python.
//
// A round is an object of cells, such as {"bids.0": 3, "hearts.2": 5, queen_of_spades: 1}. A blank
// cell is absent. A seat is always a seat's key, which stays the same when players change places.

export const HEARTS = 13;
export const NOBODY = -1;
export const COUNTS = ["bids", "tricks", "hearts"];
export const CARDS = {
  queen_of_spades: "Q♠\ufe0e",
  ten_of_hearts: "10♥\ufe0e",
  jack_of_diamonds: "J♦\ufe0e",
};

export function range(length) {
  const numbers = [];
  while (numbers.length < length) numbers.push(numbers.length);
  return numbers;
}

export const sum = (numbers) => numbers.reduce((total, number) => total + (number ?? 0), 0);
// Made once, since dimming the keys looks cells up thousands of times a tap.
const IDS = Object.fromEntries(
  COUNTS.map((field) => [field, range(6).map((s) => `${field}.${s}`)]),
);
export const column = (cells, field, players) =>
  IDS[field].slice(0, players).map((id) => cells[id]);

export const tricksInRound = (players) => Math.floor(52 / players);
export const highestCount = (field, players) =>
  field === "hearts" ? HEARTS : tricksInRound(players);
export const kittySize = (players) => 52 % players;
export const hiddenByKitty = (players, rules) => (rules.kitty === "aside" ? kittySize(players) : 0);
export const passOffset = (number, players) => number % players;
export const leftOf = (seat, order, steps = 1) =>
  order[(order.indexOf(seat) + steps) % order.length];
export const biddingOrder = (dealer, order) => order.map((_, i) => leftOf(dealer, order, i + 1));
export const places = (totals) => totals.map((mine) => 1 + totals.filter((t) => t > mine).length);

/** One player's points in each phase, from the server's table of bids and its card values. */
export function score(cells, seat, { bid_table, rules }) {
  const [forBid, forExtra] = bid_table[cells[IDS.bids[seat]]]?.[cells[IDS.tricks[seat]]] ?? [0, 0];
  const held = Object.keys(CARDS).filter((card) => cells[card] === seat);
  const hearts = Math.max((cells[IDS.hearts[seat]] ?? 0) - held.includes("ten_of_hearts"), 0);
  const forHearts = hearts * rules.heart;
  const cards = forHearts + sum(held.map((card) => rules[card]));
  const bid = forBid + forExtra;
  return { forBid, forExtra, held, hearts, forHearts, bid, cards, points: bid + cards };
}

/** Why a round is impossible, however its blanks are filled: each {code, cells, …figures}. */
export function clashes(cells, players, rules) {
  const found = [];
  const clash = (code, ids, figures) =>
    found.push({ code, cells: ids.filter((id) => id in cells), ...figures });
  const ids = (field) => IDS[field].slice(0, players);
  const [tricks, hearts] = ["tricks", "hearts"].map((field) => column(cells, field, players));
  const [taken, counted, most] = [sum(tricks), sum(hearts), tricksInRound(players)];

  for (const field of COUNTS) {
    const limit = highestCount(field, players);
    for (const id of IDS[field]) if (cells[id] > limit) clash("out_of_range", [id]);
  }
  if (taken > most || (taken < most && !tricks.includes(undefined))) {
    clash("trick_total", ids("tricks"), { count: taken });
  }
  const noTen = cells.ten_of_hearts === NOBODY;
  if (counted > HEARTS || (counted === HEARTS && noTen)) {
    clash("too_many_hearts", ids("hearts"), { count: counted });
  }

  let spare = rules.kitty === "taken" ? kittySize(players) : 0;
  const honours = ["queen_of_spades", "jack_of_diamonds"];
  const heldBy = (seat) => honours.filter((card) => cells[card] === seat);
  const room = (seat) => (tricks[seat] ?? Math.max(most - taken, 0)) * players;
  const mostHearts = (seat) =>
    hearts[seat] ?? (room(seat) && room(seat) + spare - heldBy(seat).length);
  const looseHearts = Math.max(HEARTS - sum(range(players).map(mostHearts)), 0);
  const loose = (looseHearts || (noTen && counted < HEARTS)) + heldBy(NOBODY).length;
  if (loose > hiddenByKitty(players, rules)) {
    clash("cards_missing", [...ids("hearts"), ...heldBy(NOBODY)], { count: loose });
  }

  for (const seat of range(players)) {
    const hasTen = cells.ten_of_hearts === seat;
    if (hasTen && hearts[seat] === 0) {
      clash("ten_without_heart", [`hearts.${seat}`, "ten_of_hearts"], { seat });
    }
    const count = (hearts[seat] ?? hasTen) + heldBy(seat).length;
    const excess = count - room(seat);
    if (room(seat) && excess > 0 && excess <= spare) spare = 0;
    else if (excess > 0) {
      const pile = [`tricks.${seat}`, `hearts.${seat}`, ...heldBy(seat)];
      clash("too_many_cards", pile, { seat, count, tricks: room(seat) / players });
    }
  }
  return found;
}

export const isMiscount = ({ code }) =>
  ["trick_total", "too_many_hearts", "cards_missing", "too_many_cards"].includes(code);

/** The blank cells whose values follow from the others. */
export function workOut(cells, players, rules) {
  const worked = {};
  const complete = (field, total, lastIsKnown) => {
    const counts = column({ ...cells, ...worked }, field, players);
    const blanks = range(players).filter((seat) => counts[seat] === undefined);
    const left = total - sum(counts);
    if (left === 0 || (left > 0 && blanks.length === 1 && lastIsKnown)) {
      for (const seat of blanks) worked[`${field}.${seat}`] = left;
    }
  };
  complete("tricks", tricksInRound(players), true);
  column({ ...cells, ...worked }, "tricks", players).forEach((tricks, seat) => {
    if (tricks === 0 && !(`hearts.${seat}` in cells)) worked[`hearts.${seat}`] = 0;
  });
  complete("hearts", HEARTS, !hiddenByKitty(players, rules));
  return worked;
}
