// The rules as published, and the named sets of house rules. A test holds them equal to
// scorekeeper/sparts/rules.py.

/** @import {Rules} from "./types.js" */

/** @type {Rules} */
export const AS_PUBLISHED = {
  bid_scoring: "flat",
  missed_zero: "overtricks",
  kitty: "aside",
  sit_out: "nothing",
  made: 10,
  overtrick: 1,
  missed: -10,
  heart: -1,
  ten_of_hearts: -10,
  queen_of_spades: -13,
  jack_of_diamonds: 10,
  made_zero: null,
  bag_limit: 0,
  bag_penalty: -10,
  moon: "none",
  last_bid: "free",
  fewest_players: 4,
};

/** @type {Record<"published" | "spades" | "hearts", Rules>} */
export const NAMED_SETS = {
  published: AS_PUBLISHED,
  spades: {
    ...AS_PUBLISHED,
    bid_scoring: "per_trick",
    missed_zero: "fails",
    made_zero: 50,
    bag_limit: 5,
    bag_penalty: -50,
  },
  hearts: { ...AS_PUBLISHED, moon: "others_lose" },
};
