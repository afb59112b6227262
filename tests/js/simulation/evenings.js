// Three kinds of evening. Each gives the sheets that a pencil would have, where those are known.

import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { rematchOf } from "../../../static/js/sync/evening.js";
import { newBrowser } from "../browsers.js";
import { between, chance, pick, shuffled } from "./chance.js";
import { bidOf, pileOf, playedRound, randomAct, randomSetup } from "./table.js";

/** What a sheet says, less what may differ between phones, such as ids. */
export const facts = ({ game, names, totals, places, finished }) => ({
  ...{ names, totals, places, finished, dealer: game.dealer, rules: game.rules },
  away: game.players.map(({ away }) => away),
  length: [game.plannedRounds, game.extraRounds, game.target, game.endedEarly],
  rounds: game.rounds.map(({ cells, sitters, dealer, scored }) => [cells, sitters, dealer, scored]),
  adjustments: game.adjustments.map(({ seat, points }) => [seat, points]),
});

const allFacts = (phone) => phone.sheets().map(facts);

/** One person at a time does anything at all, having seen what was done before. */
async function takingTurns(room) {
  const pencil = newBrowser().open();
  let scorer = room.people[0];

  function act() {
    scorer.meanwhile = null;
    const sheet = pencil.sheets().at(-1);
    const again = sheet?.finished && chance(0.5) && !pencil.checkSetup(rematchOf(sheet)).length;
    const [setup, deed] = [randomSetup(), sheet && randomAct(sheet)];
    for (const phone of [pencil, scorer.phone]) {
      const shown = phone.sheets().at(-1);
      if (!shown || again) phone.watch(phone.start(again ? rematchOf(shown) : setup));
      else phone.record(shown, deed);
    }
  }

  const upToDate = () => isDeepStrictEqual(allFacts(scorer.phone), allFacts(pencil));
  for (let step = between(5, 18); step > 0; step--) {
    if (chance(0.12) || !upToDate()) {
      await room.catchUp();
      scorer = pick(room.people);
      assert.deepEqual(allFacts(scorer.phone), allFacts(pencil));
    }
    act();
    if (chance(0.2) && !room.restored) scorer.meanwhile = () => room.restored || act();
    for (let n = between(0, 3); n > 0; n--) await room.stir();
    scorer.meanwhile = null;
  }
  return allFacts(pencil);
}

/** Everyone enters the same game: their own numbers, or whole rounds, in reach or not. */
async function allAtOnce(room) {
  const pencil = newBrowser().open();
  const setup = randomSetup();
  const id = pencil.start(setup);
  const ids = new Map();
  for (const person of room.people) {
    ids.set(person, person.phone.start(setup));
    person.phone.watch(ids.get(person));
  }
  // Joining is unasked only while the first game has no score, so the starts go in first.
  await room.catchUp();
  for (const person of room.people) person.phone.watch(ids.get(person));

  /** A phone that has fallen behind copies the earlier rounds from the pencil first. */
  async function enter(person, act) {
    const shown = () => person.phone.sheet(ids.get(person));
    for (const { number, cells } of pencil.sheet(id).rounds.slice(shown().number - 1)) {
      person.phone.record(shown(), { kind: "round", number, cells, save: true });
    }
    person.phone.record(shown(), act);
    if (chance(0.5)) await room.stir();
  }

  while (!pencil.sheet(id).finished) {
    const { number, deal } = pencil.sheet(id);
    const cells = playedRound(deal(number).dealtIn);
    const whole = { kind: "round", number, cells, save: true };
    const ownPiles = chance(0.6);
    for (const part of ownPiles ? [bidOf, pileOf] : [bidOf]) {
      for (const seat of shuffled(deal(number).dealtIn)) {
        await enter(pick(room.people), { kind: "round", number, cells: part(cells, seat) });
      }
    }
    for (let n = between(ownPiles ? 0 : 1, 2); n > 0; n--) await enter(pick(room.people), whole);
    pencil.record(pencil.sheet(id), whole);
  }
  return allFacts(pencil);
}

/** Everyone does anything at all, whatever the others have done. */
async function atOdds(room) {
  const setup = randomSetup();
  room.people[0].phone.start(setup);
  if (chance(0.8)) await room.catchUp();
  for (let step = between(5, 18); step > 0; step--) {
    const { phone } = pick(room.people);
    const [sheet, question] = [phone.sheets().at(-1), pick(phone.questions())];
    const next = sheet?.finished && chance(0.5) ? rematchOf(sheet) : !sheet && setup;
    if (question && chance(0.3)) phone.settle(question, question.usable && chance(0.5));
    else if (next && !phone.checkSetup(next).length) phone.watch(phone.start(next));
    else phone.record(sheet, randomAct(sheet));
    for (let n = between(0, 2); n > 0; n--) await room.stir();
  }
  for (let settled = 0; ; settled++) {
    await room.catchUp();
    const { phone } = pick(room.people);
    const [question] = phone.questions();
    if (!question) return null;
    assert.ok(settled < 60, `It cannot be settled: ${JSON.stringify(question)}`);
    phone.settle(question, question.usable && chance(0.5));
  }
}

export const EVENINGS = [takingTurns, allAtOnce, atOdds];
