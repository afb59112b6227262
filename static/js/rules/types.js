// The shapes of a game on the phone. Browsers never load this file.
//
// A seat is a position in the circle, from 0, clockwise, and lists are in seat order. Seats shift
// when someone arrives, so whatever is stored keeps a list of the people in them: see people.js.

/** @typedef {number} Seat */
/** @typedef {"bids" | "tricks" | "hearts"} Count */
/** @typedef {"queen_of_spades" | "ten_of_hearts" | "jack_of_diamonds"} Card */
/** @typedef {"nothing" | "average" | "lowest"} SitOut */
/** @typedef {"counted" | "uncounted" | null} Ending */

/**
 * A round's numbers by name, such as {"bids.0": 3, "hearts.2": 5, queen_of_spades: 1}. The number
 * in a name is a seat, and a card's value is a seat or NOBODY. A blank cell is absent, and a sitter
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
 * @property {number | null} made_zero
 * @property {number} bag_limit
 * @property {number} bag_penalty
 * @property {"none" | "gain" | "others_lose"} moon
 * @property {"free" | "uneven"} last_bid
 * @property {number} fewest_players
 */

/**
 * Enough to find a player again. `seatId` is the server's number for their seat, which stays with
 * it when the seat moves or is given to someone else. Only migrated entries have an `id` of null.
 * @typedef {{id: string | null, name: string, seatId?: number}} Person
 */

/**
 * @typedef {object} Profile
 * @property {string} id
 * @property {string} name
 * @property {string} colour
 * @property {string | null} initial
 * @property {{id: string, name: string}[]} aliases From before a rename or a merge.
 * @typedef {Profile & {away: boolean, seatId?: number}} Player
 */

/**
 * @typedef {object} Round
 * @property {number} number
 * @property {Cells} cells An open round has bids, and any piles that players have sent in.
 * @property {Seat[]} sitters In rising order.
 * @property {Seat} dealer
 * @property {boolean} scored
 * @property {boolean} corrected
 */

/** @typedef {{id: string, seat: Seat, points: number, reason: string, afterRound: number}} Adjustment */

/**
 * How a game starts.
 * @typedef {object} Terms
 * @property {string} playedOn
 * @property {string} startedAt
 * @property {string | null} follows
 * @property {number | null} tableNumber
 * @property {number} plannedRounds With a target, this is only a cap.
 * @property {number | null} target
 * @property {Rules} rules
 * @property {boolean} sitOutChosen Whether the table has said what a round sat out scores.
 * @property {Seat} dealer Of the first round that is not scored.
 */

/**
 * A line of the server's log. `author` is a player's id, or null.
 * @typedef {object} Change
 * @property {number} line
 * @property {string} change Such as "round", "takeBack" or "adjustment".
 * @property {number | null} round
 * @property {string | null} device
 * @property {string | null} author
 * @property {string} at
 * @property {boolean} reverts
 * @property {{name: string, points: number, reason: string}} [adjustment]
 */

/**
 * @typedef {object} Play
 * @property {string} id
 * @property {Player[]} players
 * @property {Round[]} rounds In order. Only the last can be open.
 * @property {Record<number, number>} deals By round number, how often it has been thrown in.
 * @property {Adjustment[]} adjustments
 * @property {number} extraRounds How many of the planned rounds were added to play on.
 * @property {Ending} endedEarly
 * @property {number[] | null} finalTotals Only for a game known by its totals alone.
 * @property {boolean} binned
 * @property {number} revision 0 until the server has the game.
 * @property {string[]} heads Each phone's last entry that the server has decided.
 * @property {Change[]} changes The latest few, oldest first.
 * @typedef {Terms & Play} Game What has happened in a game. Nothing in it is scored.
 */

/**
 * One player's points in one round. `points` is `bid + cards + sitOut`.
 * @typedef {object} Score
 * @property {boolean} satOut
 * @property {number} forBid
 * @property {number} forExtra
 * @property {number} bags Those carried into the next round.
 * @property {number} bagPenalties How many times the limit was reached.
 * @property {Card[]} held
 * @property {number} hearts Not counting the ten.
 * @property {number} pile What the hearts and the Q♠ are worth, before any moon.
 * @property {number} bid
 * @property {number} cards
 * @property {number} sitOut
 * @property {number} points
 */

/** @typedef {Round & {dealtIn: Seat[]}} Deal */
/** @typedef {Deal & {scores: Score[], moon: Seat | null, asCalled: boolean}} ScoredRound */
/** @typedef {{round?: ScoredRound, adjustment?: Adjustment, totals: number[]}} Line */

/**
 * Why a round is impossible. `cells` are the ones to blame.
 * @typedef {{code: string, cells: string[], count?: number, seat?: Seat, tricks?: number}} Clash
 */

/**
 * A game, scored. The same object is given again until the game changes.
 * @typedef {object} Sheet
 * @property {Game} game
 * @property {Seat[]} seats All of them: 0, 1, 2 and so on.
 * @property {string[]} names
 * @property {{colour: string, initial: string}[]} looks Distinct within the game.
 * @property {Person[]} people Keep this beside stored cells, and `seatsNow` finds their owners.
 * @property {Seat[]} present Those who are not away.
 * @property {ScoredRound[]} rounds
 * @property {Line[]} lines
 * @property {number[]} totals
 * @property {number[]} bags
 * @property {number[]} places
 * @property {Seat[]} partTimers
 * @property {Seat[]} leaders
 * @property {boolean} finished
 * @property {number} number Of the first round that is not scored.
 * @property {boolean} lastRound
 * @property {(number: number) => Deal} deal That round as it stands, or as it would be dealt.
 */

/**
 * One thing that someone did. It never changes, and is stored, so a field may be added here but
 * none may change its meaning. scorekeeper/play/journal decides what comes of it.
 * @typedef {Stamp & Deed} Entry
 */

/**
 * @typedef {object} Stamp
 * @property {string} id
 * @property {string} game
 * @property {string} device
 * @property {string | null} author A player's id.
 * @property {string} at
 * @property {string[]} after The entries that it builds on.
 * @property {number} number The round that it is for, or else the round that was in play.
 * @property {Person[]} players Every seat in the entry is a place in this list.
 */

/**
 * `saw` is what the author's screen showed before. An arrival sits on the left of `leftOf`, or with
 * null in the first seat. `known` lists the adjustments that the author saw.
 * @typedef {Start
 *   | Numbers
 *   | {kind: "takeBack", deal: number, saw: Cells}
 *   | {kind: "arrive", player: Person, leftOf: Seat | null}
 *   | {kind: "away", seat: Seat, away: boolean}
 *   | {kind: "unseat", seat: Seat}
 *   | {kind: "adjust", seat: Seat, points: number, reason: string, known: string[]}
 *   | {kind: "end", counted: boolean}
 *   | ({kind: "length", saw: Length & {ended: Ending}} & Length)
 *   | {kind: "rules", rules: Partial<Rules>, saw: Partial<Rules>}
 *   | {kind: "dealer", seat: Seat}
 *   | {kind: "settle", entry: string, use: boolean}
 * } Deed
 */

/** @typedef {{rounds: number, target: number | null}} Length */

/**
 * @typedef {object} Numbers
 * @property {"round"} kind
 * @property {number} deal The game's `deals` for that round, when the numbers were called.
 * @property {Record<string, number | null>} cells Null blanks a cell of an open round.
 * @property {Cells} saw
 * @property {Seat[] | null} sitters Null leaves them as they are.
 * @property {Seat[]} sawSitters
 * @property {boolean} save Scores the round, even if it does not add up.
 */

/**
 * `despite` lists games in play that the author was told of. The optional fields describe a game
 * that began elsewhere, so that this phone can put it back if the server loses it.
 * @typedef {Terms & {kind: "start", rememberRules: boolean, despite: string[], away?: Seat[]}
 *   & Partial<Pick<Game, "rounds" | "adjustments" | "extraRounds">>} Start
 */

export {};
