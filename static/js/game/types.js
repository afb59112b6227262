// The shapes of a game on the phone. Browsers never load this file.
//
// A seat is a position in the circle, from 0, clockwise. A key is a seat's identity, which stays
// the same when players change places. Lists here are indexed by key unless they say otherwise.
// The server's keys have a gap where an arrival was undone. The phone numbers them from 0 again.

/** @typedef {number} Key */
/** @typedef {"bids" | "tricks" | "hearts"} Count */
/** @typedef {"queen_of_spades" | "ten_of_hearts" | "jack_of_diamonds"} Card */
/** @typedef {"nothing" | "average" | "lowest"} SitOut */

/**
 * A round's numbers by name, such as {"bids.0": 3, "hearts.2": 5, queen_of_spades: 1}. The number
 * in a name is a key, and a card's value is a key or NOBODY. A blank cell is absent, and a sitter
 * has no cells.
 * @typedef {Record<string, number>} Cells
 */

/**
 * @typedef {object} Rules
 * @property {"flat" | "exact" | "per_trick"} bid_scoring
 * @property {"overtricks" | "fails" | "ordinary"} missed_zero
 * @property {"aside" | "taken"} kitty
 * @property {SitOut} sit_out
 * @property {number} made
 * @property {number} overtrick
 * @property {number} missed
 * @property {number} heart
 * @property {number} ten_of_hearts
 * @property {number} queen_of_spades
 * @property {number} jack_of_diamonds
 */

/**
 * What Python has worked out for a set of rules, by the number of players dealt in.
 * `bids[bid][tricks]` is the points for the bid and those for extra tricks.
 * @typedef {Record<number, Lookup>} Lookups
 * `swing` is the most that one round can close a gap by, and `sitter_swing` the same when someone
 * sits out for no points.
 * @typedef {{bids: [number, number][][], swing: number, sitter_swing: number}} Lookup
 */

/**
 * Enough to find a player again. `id` is null for a name that the group may not have yet.
 * `seatKey` is the server's key for their seat, and is missing until the server has seated them.
 * @typedef {{id: string | null, name: string, seatKey?: number}} Person
 */

/**
 * @typedef {object} Details
 * @property {string} colour
 * @property {string | null} initial
 * @property {boolean} away
 * @property {{id: string, name: string}[]} aliases From before a rename or a merge.
 * @typedef {Person & Details} Player
 */

/**
 * @typedef {object} Round
 * @property {number} number
 * @property {Cells} cells
 * @property {Key[]} sitters In rising order.
 * @property {Key} dealer
 * @property {number} version
 * @property {boolean} corrected
 */

/** @typedef {{id: string, key: Key, points: number, reason: string, afterRound: number}} Adjustment */

/**
 * What has happened in a game. Nothing in it is scored.
 * @typedef {object} Game
 * @property {string} id
 * @property {string} playedOn
 * @property {string} startedAt
 * @property {string | null} follows
 * @property {number | null} tableNumber
 * @property {number} plannedRounds
 * @property {number} extraRounds How many of those were added to play on.
 * @property {"counted" | "uncounted" | null} endedEarly
 * @property {Rules} rules
 * @property {Lookups} lookups
 * @property {boolean} sitOutChosen
 * @property {Key[]} order The keys by seat.
 * @property {Player[]} players
 * @property {Key} dealer Of the first round that is not scored.
 * @property {Round[]} rounds In order. Only the last can be open.
 * @property {Adjustment[]} adjustments
 * @property {number[] | null} finalTotals Only for a game known by its totals alone.
 * @property {Record<number, number>} takenBack By round number, its version when last taken back.
 * @property {Record<number, number>} wipes The same, leaving out this phone's own take-backs.
 * @property {number} revision 0 until the server has the game.
 * @property {number} setupVersion
 * @property {string | null} history Changes when the server's database is restored.
 */

/**
 * One player's points in one round. `points` is `bid + cards + sitOut`.
 * @typedef {object} Score
 * @property {boolean} satOut
 * @property {number} forBid
 * @property {number} forExtra
 * @property {Card[]} held
 * @property {number} hearts Not counting the ten.
 * @property {number} forHearts
 * @property {number} bid
 * @property {number} cards
 * @property {number} sitOut
 * @property {number} points
 */

/** @typedef {Round & {dealtIn: Key[]}} Deal `dealtIn` is in seat order. */
/** @typedef {Deal & {scores: Score[], asCalled: boolean}} ScoredRound */
/** @typedef {{round?: ScoredRound, adjustment?: Adjustment, totals: number[]}} Line */

/**
 * Why a round is impossible. `cells` are the ones to blame.
 * @typedef {{code: string, cells: string[], count?: number, key?: Key, tricks?: number}} Clash
 */

/**
 * A game, scored. The same object is given again until the game changes.
 * @typedef {object} Sheet
 * @property {Game} game
 * @property {Key[]} order
 * @property {string[]} names
 * @property {{colour: string, initial: string}[]} looks Distinct within the game.
 * @property {Person[]} people Keep this beside stored cells, and `keysNow` finds their owners.
 * @property {Key[]} present Those who are not away, in seat order.
 * @property {ScoredRound[]} rounds
 * @property {Line[]} lines
 * @property {number[]} totals
 * @property {number[]} places
 * @property {Key[]} partTimers
 * @property {Key[]} leaders
 * @property {boolean} finished
 * @property {number} number Of the first round that is not scored.
 * @property {boolean} lastRound
 * @property {(number: number) => Deal} deal That round as it stands, or as it would be dealt.
 * @property {(number: number) => number} wipes Changes when another phone takes that round back.
 */

/**
 * Something that the table does. Keys are those of the sheet on screen.
 * `redeal` throws in the bids of the open round first. Without it they stand, and the change starts
 * with the next round. `seat` is the position that an arrival takes.
 * `unseat` undoes an arrival, and throws in the open round if they have been dealt in to it.
 * A round with other `sitters` and no cells chooses who sits out. `wipes` is `sheet.wipes(number)`
 * from when its entering began.
 * @typedef {(
 *   {kind: "round", number: number, base: Cells, cells: Cells, sitters?: Key[], asCalled?: boolean,
 *     wipes?: number}
 *   | {kind: "takeBack", number: number}
 *   | {kind: "arrive", name: string, seat?: number, redeal?: boolean}
 *   | {kind: "away", key: Key, away: boolean, redeal?: boolean}
 *   | {kind: "unseat", key: Key}
 *   | {kind: "adjust", key: Key, points: number, reason: string}
 *   | {kind: "end", counted: boolean}
 *   | {kind: "length", rounds: number}
 *   | {kind: "sitOut", rule: SitOut}
 *   | {kind: "dealer", key: Key}
 * )} Act
 */

/**
 * An act as it waits in the outbox, with what the phone then knew. Entries are stored, so a field
 * may be added here, but none may change its meaning.
 * @typedef {Stamp & Change} Entry
 */

/**
 * @typedef {object} Stamp
 * @property {string} id
 * @property {string} game
 * @property {number} turn Entries go out in this order.
 * @property {number} number The round that it is for, or else the round that was in play.
 * @property {Person[]} people Whose keys it uses.
 * @property {string | null} history
 * @property {number} [sentAt] The round's version when this was sent, with no answer so far.
 * @property {Record<string, unknown>} [sent] For the other kinds, the request that went unanswered.
 * @property {boolean} [parked] It waits, with all after it, while an earlier round is entered again.
 * @property {boolean} [filed] It has been saved in a file, which may reach the server first.
 */

/**
 * `wiped` has the game's `wipes` for each round that the entry may wipe. An arrival takes the seat
 * on the left of `after`, or with null the first seat.
 * @typedef {{kind: "start", start: Start}
 *   | RoundChange
 *   | {kind: "takeBack", cells: Cells, wiped: Record<number, number>}
 *   | {kind: "arrive", player: Player, after: Key | null, wiped: Record<number, number>}
 *   | {kind: "away", key: Key, away: boolean, wiped: Record<number, number>}
 *   | {kind: "unseat", key: Key, wiped: Record<number, number>}
 *   | {kind: "adjust", key: Key, points: number, reason: string}
 *   | {kind: "end", counted: boolean, wiped: Record<number, number>}
 *   | {kind: "length", rounds: number}
 *   | {kind: "sitOut", rule: SitOut}
 *   | {kind: "dealer", key: Key}
 * } Change
 */

/**
 * A round as it was on screen before (`base`) and after.
 * @typedef {object} RoundChange
 * @property {"round"} kind
 * @property {Cells} base
 * @property {Cells} cells
 * @property {Key[]} baseSitters
 * @property {Key[]} sitters
 * @property {boolean} asCalled
 * @property {number} wipes
 */

/**
 * @typedef {Pick<Game, "playedOn" | "startedAt" | "follows" | "plannedRounds" | "rules" | "lookups"
 *   | "sitOutChosen" | "tableNumber" | "players" | "dealer">} Start
 */

/**
 * A round's numbers as the API has them: by seat.
 * @typedef {Partial<Record<Count, (number | null)[] | null> & Record<Card, number | null>>
 *   & {sitting_out: number[]}} CallsJson
 */

/**
 * The parts of web/api/table.py's answer that the phone reads.
 * @typedef {object} GameJson
 * @property {string} id
 * @property {string} played_on
 * @property {string} started_at
 * @property {string | null} follows
 * @property {number | null} table_number
 * @property {number} planned_rounds
 * @property {number} extra_rounds
 * @property {Game["endedEarly"]} ended_early
 * @property {Rules} rules
 * @property {Lookups} lookups
 * @property {boolean} sit_out_chosen
 * @property {(Omit<Details, "aliases"> & {id: string, name: string, seat_key: number})[]} players
 * @property {Record<string, Details["aliases"]>} aliases By player id.
 * @property {number} dealer
 * @property {(CallsJson & Pick<Round, "number" | "dealer" | "version" | "corrected">)[]} rounds
 * @property {{id: string, seat: number, points: number, reason: string, after_round: number}[]} adjustments
 * @property {number[] | null} final_totals
 * @property {Record<number, number>} taken_back
 * @property {number} revision
 * @property {number} setup_version
 * @property {string | null} history
 */

export {};
