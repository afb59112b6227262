import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { only } from "../../static/js/rules/cells.js";
import { isComplete } from "../../static/js/rules/checks.js";
import { range, tricksInRound } from "../../static/js/rules/deal.js";
import { AS_PUBLISHED } from "../../static/js/rules/house-rules.js";
import { fix } from "../../static/js/screens/table/round/actions.js";
import { isBid } from "../../static/js/screens/table/round/editor.js";
import { expectedAnswer } from "../../static/js/screens/table/round/question.js";
import { cellsOf, FOUR, played, SIX, saved } from "./games.js";
import { openKeypad } from "./keypad.js";

const FACES = ["queen", "ten", "jack"];
// In each, Ada has no tricks, Ben has two and no hearts, and the last pile is three tricks, four
// hearts and the queen.
const ROUNDS = [
  { tricks: [0, 2, 8, 3], hearts: [0, 0, 9, 4], cards: [3, 2, 2] },
  { tricks: [0, 2, 3, 2, 3], hearts: [0, 0, 5, 4, 4], cards: [4, 2, 2] },
  { tricks: [0, 2, 1, 1, 1, 3], hearts: [0, 0, 3, 3, 3, 4], cards: [5, 2, 2] },
].map((calls) => ({ ...calls, bids: calls.tricks.map(() => 1) }));

function afterBids(calls, more) {
  const keypad = openKeypad({ names: SIX.slice(0, calls.bids.length), ...more });
  keypad.tap(...calls.bids);
  return keypad;
}

const cardsOf = (calls, seat) => FACES.filter((_, n) => calls.cards[n] === seat);
const pileOf = (calls, seat) => [
  SIX[seat],
  calls.tricks[seat],
  calls.hearts[seat],
  ...cardsOf(calls, seat),
];
const holders = (calls) => calls.cards.map((seat) => SIX[seat] ?? "Kitty");
const called = (keypad) => only(keypad.editor.cells, (id) => !isBid(id));

function assertSaves(keypad, calls) {
  keypad.tap("Save");
  assert.deepEqual(keypad.sheet.rounds[0]?.cells, cellsOf(calls));
}

for (const calls of ROUNDS) {
  const size = calls.bids.length;
  const [seats, last] = [range(size), size - 1];
  const piles = (some) => some.flatMap((seat) => pileOf(calls, seat));

  describe(`with ${size} dealt in`, () => {
    test("in turn, every cell is asked for, in three taps a player and four more", () => {
      const keypad = afterBids(calls);
      const asked = [...calls.tricks, ...calls.hearts].map((number) => {
        const prompt = keypad.prompt();
        keypad.tap(number);
        return prompt.replace(/(tricks|too).*/, "$1");
      });
      assert.deepEqual(asked, [
        ...seats.map((seat) => `${SIX[seat]}’s tricks`),
        ...seats.map((seat) => `${SIX[seat]}’s hearts: count the ten too`),
      ]);
      keypad.tap(...holders(calls));
      assertSaves(keypad, calls);
      assert.equal(keypad.taps, 3 * size + 4);
    });

    test("the last pile: three tricks, four hearts and the queen", () => {
      const keypad = afterBids(calls);
      keypad.tap(...piles(range(last)), SIX[last], 3, 4, "queen");
      assertSaves(keypad, calls);
      assert.equal(keypad.taps, 4 * size + 4);
    });

    test("no tricks, no hearts", () => {
      const keypad = afterBids(calls);
      keypad.tap("Ada", 0, 0);
      assert.deepEqual(called(keypad), { "tricks.0": 0, "hearts.0": 0 });
    });

    test("the queen, and two tricks", () => {
      const keypad = afterBids(calls);
      keypad.tap("Cleo", 1, 3, "Ben", "queen", 2);
      const cleo = { "tricks.2": 1, "hearts.2": 3 };
      assert.deepEqual(called(keypad), { ...cleo, queen_of_spades: 1, "tricks.1": 2 });
    });

    test("two tricks, with no word of hearts", () => {
      const keypad = afterBids(calls);
      keypad.tap("Ben", 2, ...piles(seats.slice(2)), "Ada", 0);
      assertSaves(keypad, calls);
    });

    test("hearts that were not mentioned are asked for if the round is short without them", () => {
      const keypad = afterBids(calls);
      keypad.tap("Cleo", "ten", "jack", calls.tricks[2], ...piles(seats.filter((n) => n !== 2)));
      assert.match(keypad.prompt(), /^Cleo’s hearts: count the ten too/);
      assert.equal(keypad.editor.scored, null);
      keypad.tap(calls.hearts[2]);
      assertSaves(keypad, calls);
    });

    test("a third number goes to nobody", () => {
      const keypad = afterBids(calls);
      keypad.tap("Ben", 2, 0, 3);
      assert.deepEqual(called(keypad), { "tricks.1": 2, "hearts.1": 0 });
      assert.equal(keypad.alert(), "Ben’s numbers are in. Tap the next name first.");
    });

    test("any mistapped trick is caught by the last, which still lands on its player", () => {
      for (const wrong of seats) {
        for (const by of calls.tricks[wrong] ? [1, -1] : [1]) {
          const keypad = afterBids(calls);
          keypad.tap(...calls.tricks.map((tricks, seat) => tricks + (seat === wrong ? by : 0)));
          const most = tricksInRound(size);
          assert.equal(keypad.alert(), `That makes ${most + by} tricks, not ${most}.`);
          assert.match(keypad.prompt(), /^Ada’s hearts/);
        }
      }
    });

    test("what must come next is a hint, and is not entered", () => {
      const keypad = afterBids(calls);
      const hints = calls.tricks.map((tricks) => {
        const hint = expectedAnswer(keypad.sheet, keypad.editor);
        keypad.tap(tricks);
        return hint;
      });
      assert.deepEqual(hints, [...Array(last).fill(undefined), 3]);
    });
  });
}

function seeded(seed) {
  let state = seed;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const shuffled = (items) => {
    const left = [...items];
    return items.map(() => left.splice(below(left.length), 1)[0]);
  };
  return { below, shuffled };
}

/** A shuffled deck is shared out in tricks. Cards 0 to 12 are the hearts, and 0 is the ten. */
function randomRound({ below, shuffled }, size) {
  const takers = range(tricksInRound(size)).map(() => below(size));
  const holder = shuffled(range(52)).map((place) => takers[Math.floor(place / size)] ?? -1);
  const counts = (list) => range(size).map((seat) => list.filter((each) => each === seat).length);
  const [bids, cards] = [range(size).map(() => below(4)), [holder[13], holder[0], holder[14]]];
  return { bids, tricks: counts(takers), hearts: counts(holder.slice(0, 13)), cards };
}

test("random rounds land as they were called: in turn, and by piles in any order", () => {
  const random = seeded(7);
  for (const n of range(400)) {
    const size = 3 + (n % 4);
    const calls = randomRound(random, size);
    const rules = { ...AS_PUBLISHED, fewest_players: 3 };
    assert.ok(isComplete(cellsOf(calls), range(size), rules));

    const inTurn = afterBids(calls, { rules });
    inTurn.tap(...calls.tricks, ...calls.hearts, ...holders(calls));
    assertSaves(inTurn, calls);

    const byPiles = afterBids(calls, { rules });
    for (const seat of random.shuffled(range(size))) {
      const numbers = [calls.tricks[seat], calls.hearts[seat]];
      if (!calls.hearts[seat] && random.below(2)) numbers.pop();
      const said = random.shuffled([...numbers, ...cardsOf(calls, seat)]);
      byPiles.tap(
        SIX[seat],
        ...said.map((word) => (FACES.includes(word) ? word : numbers.shift())),
      );
    }
    assertSaves(byPiles, calls);
    assert.ok(byPiles.taps <= inTurn.taps + size);
  }
});

test("bids, tricks and hearts start on the dealer's left, and skip whoever sits out", () => {
  const { ids } = openKeypad({ names: [...SIX, "Gus"], dealer: 4 }).editor;
  const order = [5, 6, 0, 1, 2, 3];
  const expected = ["bids", "tricks", "hearts"].flatMap((field) =>
    order.map((n) => `${field}.${n}`),
  );
  assert.deepEqual(ids.slice(0, 18), expected);
});

test("in turn, a card in the kitty is still asked for", () => {
  const keypad = afterBids(ROUNDS[2]);
  keypad.tap(...ROUNDS[2].tricks, ...ROUNDS[2].hearts, "Finn", "Cleo", "Save");
  assert.equal(keypad.prompt(), "Who has the J♦?: ");
  keypad.tap("Kitty");
  assert.equal(keypad.prompt(), "This round’s points: In the kitty: J♦");
});

test("one pile among numbers called in turn does not put the cards in the kitty", () => {
  const keypad = afterBids(ROUNDS[2]);
  keypad.tap(...ROUNDS[2].tricks, 0, 0, 3, 3, 3, "Finn", 4, "queen", "ten", "Save");
  assert.equal(keypad.prompt(), "Who has the J♦?: ");
});

test("after the last pile, Save asks for a card that nobody called and no kitty can hide", () => {
  const [calls] = ROUNDS;
  const keypad = afterBids(calls);
  keypad.tap(...range(3).flatMap((seat) => pileOf(calls, seat)), "Dev", 3, 4, "Save");
  assert.equal(keypad.prompt(), "Who has the Q♠?: ");
  keypad.tap("Dev");
  assertSaves(keypad, calls);
});

test("a card that was called already moves only on a second tap", () => {
  const keypad = afterBids(ROUNDS[0]);
  keypad.tap("Ben", "queen", "Cleo", "queen");
  assert.equal(keypad.editor.cells.queen_of_spades, 1);
  keypad.tap("queen");
  assert.equal(keypad.editor.cells.queen_of_spades, 2);
});

test("undo goes back through every question that was asked", () => {
  const keypad = openKeypad({ names: FOUR });
  const prompts = [];
  for (const label of [1, 2, 3, 4, 0, "Cleo", "ten", 8, 9]) {
    if (label !== "Cleo") prompts.push(keypad.prompt());
    keypad.tap(label);
  }
  for (const prompt of prompts.reverse()) {
    keypad.tap("Undo");
    assert.equal(keypad.prompt(), prompt);
  }
  assert.deepEqual(keypad.editor.cells, {});
});

test("a correction by name asks for the whole pile again", () => {
  const keypad = openKeypad({ names: FOUR });
  keypad.meanwhile(saved(1));
  fix(keypad, 1);
  keypad.tap("Ada", 4, 6, "Ben", 4, 3);
  const changes = { "tricks.0": 4, "hearts.0": 6, "tricks.1": 4, "hearts.1": 3 };
  assert.deepEqual(keypad.editor.scored.cells, { ...played(), ...changes });
});

test("the forbidden last bid says why, and stands only on a second tap", () => {
  const keypad = openKeypad({ names: FOUR, rules: { ...AS_PUBLISHED, last_bid: "uneven" } });
  keypad.tap(3, 4, 2, 4);
  assert.equal(keypad.prompt(), "Dev bids: not 4: the bids may not add up to 13");
  keypad.tap(4);
  assert.equal(keypad.editor.cells["bids.3"], 4);
});

test("a scorer sends just the piles entered here, and is first asked for their hearts", () => {
  const keypad = afterBids(ROUNDS[0]);
  keypad.tap("Ben", 2, "Dev", 3, 4, "queen", "Send");
  assert.match(keypad.prompt(), /^Ben’s hearts/);
  keypad.tap(0, "Send");
  const piles = { "tricks.1": 2, "hearts.1": 0, "tricks.3": 3, "hearts.3": 4, queen_of_spades: 3 };
  assert.deepEqual(
    only(keypad.sheet.deal(1).cells, (id) => !isBid(id)),
    piles,
  );
});

test("a player's own phone asks only about them, and the last pile scores the round", () => {
  const keypad = openKeypad({ names: FOUR, own: 1 });
  const others = (wanted) => ({
    kind: "round",
    number: 1,
    cells: only(played(), (id) => !id.endsWith(".1") && id !== "queen_of_spades" && wanted(id)),
  });
  keypad.tap(4);
  assert.equal(keypad.editor.cursor, undefined);
  keypad.meanwhile(others(isBid));
  keypad.tap("queen", 5);
  keypad.meanwhile(others((id) => !isBid(id)));
  keypad.tap(4, "Send");
  assert.deepEqual(keypad.sheet.totals, [-4, -6, -3, 1]);
});
