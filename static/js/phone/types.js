// What the screens know of the phone. Browsers never load this file.

/** @import {Act, Entry, Game, GameJson, Lookups, Round, Rules, Sheet} from "../game/types.js" */

/**
 * What a page hands to `openPhone`.
 * @typedef {object} PhonePage
 * @property {string} group The group's id.
 * @property {boolean} canScore
 * @property {{api: string, home: string}} urls "/api/" and "/g/GROUP/", under any proxy's prefix.
 * @property {StateJson} [state] From `table_state` in web/api/table.py. It saves the first request.
 */

/**
 * @typedef {object} Member
 * @property {string | null} id Null for a name that was typed here and is not sent yet.
 * @property {string} name
 * @property {string} colour
 * @property {string | null} initial
 * @property {boolean} regular
 * @property {{id: string, name: string}[]} aliases
 */

/**
 * @typedef {object} Group
 * @property {string} name
 * @property {Rules} rules
 * @property {boolean} rulesChosen False until the group has been asked for its house rules.
 * @property {Lookups} lookups
 * @property {Member[]} players Regulars first, those who played most of late leading.
 * @property {string[]} lastTable The names at the latest game, in seat order, less those away.
 */

/**
 * @typedef {object} Setup
 * @property {string[]} names In seat order.
 * @property {number} [firstDealer] A seat.
 * @property {number} [plannedRounds] Left out, one for each player.
 * @property {string} [playedOn] Left out, tonight.
 * @property {number} [tableNumber]
 * @property {string} [follows] The id of the game that this table played before.
 * @property {string} [rulesOf] The id of a game whose rules to keep. Left out, the group's apply.
 */

/** @typedef {{code: string, message: string}} Problem */

/**
 * What stops an entry or a game until a person has dealt with it.
 * @typedef {object} Obstacle
 * @property {TroubleKind} kind
 * @property {Problem[]} [problems] The server's reasons.
 * @property {Entry} [entry] With the keys of the server's game, where those could be found.
 * @property {Round} [theirs] The server's round.
 * @property {Round["cells"]} [merged] Both phones' numbers, with this phone's where they differ.
 * @property {string[]} [conflicts] The cells in which they differ.
 */

/**
 * @typedef {"lockedOut" | "watching" | "binned" | "missing" | "refused" | "ended" | "wiped"
 *   | "early" | "reseated" | "lineup" | "conflict" | "overtaken"} TroubleKind
 */

/**
 * `troubleView` explains it. `title` is such as "This game is in the bin", and `unsent` says whether
 * entries are held up.
 * @typedef {Obstacle & {title: string, unsent: boolean}} Trouble
 */

/**
 * What to do with a game's first entry: send `body`, ask about `obstacle` or, with neither, drop it
 * because it has been done.
 * @typedef {{entry: Entry, body?: Record<string, unknown>, obstacle?: Obstacle}} Step
 */

/**
 * @typedef {object} Waiting
 * @property {number} entries
 * @property {number} rounds How many different rounds those entries touch.
 * @property {boolean} onlyHere The server has never seen the game.
 * @property {boolean} sending The entries need nothing but the server.
 */

/**
 * One value in the phone's storage. `get` is cheap, and gives the same object until it changes.
 * @template T
 * @typedef {{get(): T | null, set(value: T | null): void}} Shelf
 */

/**
 * @typedef {object} Phone
 * @property {PhonePage} page
 * @property {() => boolean} canScore
 * @property {() => boolean} online Whether the server is in reach and working.
 * @property {() => string} fault If it is in reach and failing, the reason that it gives.
 * @property {() => Group | null} group Null until the server has been reached once.
 * @property {() => string} tonight The date that a game begun now belongs to.
 * @property {() => Sheet[]} games Tonight's, those in play and those unsent, oldest first.
 * @property {(gameId: string) => Sheet | null} sheet With every waiting entry applied. Its game has
 *   another id if the server already had this game from another phone.
 * @property {(gameId: string) => Sheet | null} nextGame The game that follows that one.
 * @property {(gameId: string, act: Act) => Sheet} preview The sheet as it would be after the act.
 * @property {(setup: Setup) => Problem[]} checkSetup Why `start` would refuse.
 * @property {(setup: Setup) => string} start Gives the game's id at once.
 * @property {(gameId: string, act: Act) => Problem[]} record With problems, nothing has changed.
 * @property {(gameId: string | null) => void} watch Keeps a game up to date, or with null the group.
 * @property {() => void} fetchGroup Brings the group up to date once.
 * @property {(gameId: string) => Waiting} waiting
 * @property {(gameId: string | null) => Trouble | null} trouble With null, the whole group's.
 * @property {() => string[]} unsent The ids of all games with waiting entries.
 * @property {() => string[]} onlyHere The ids of the games that the server has never seen.
 * @property {() => boolean} storageWorks False while anything is held in memory alone. Cheap.
 * @property {() => boolean} hasRoom Tries whether a whole game would fit. Ask before one starts.
 * @property {<T>(gameId: string) => Shelf<T>} drafts For a game's half-entered rounds.
 * @property {<T>(path: string) => Promise<T | null>} api A GET under /api/. Null if it fails.
 * @property {Outbox} outbox For the trouble views, as are the rest.
 * @property {(gameId: string) => Game | null} onServer The game as the server last gave it.
 * @property {(gameId: string) => boolean} delivered Whether this page has sent any of its entries.
 * @property {() => void} redraw
 * @property {(gameId: string) => void} retry Redraws, and sends again whatever was refused.
 */

/**
 * @typedef {object} Store
 * @property {<T>(key: string) => Shelf<T>} shelf
 * @property {(prefix: string) => string[]} keys
 * @property {() => void} recheck
 * @property {() => boolean} works
 * @property {() => boolean} hasRoom
 */

/**
 * @typedef {object} Outbox
 * @property {() => Entry[]} all
 * @property {(gameId: string) => Entry[]} of
 * @property {() => string[]} games In the order of their first entries.
 * @property {(entry: Entry) => void} add At the end, whatever its `turn`.
 * @property {(entry: Entry) => void} put
 * @property {(entry: Entry) => void} toTheBack
 * @property {(gameId: string) => boolean} foldFirst Into the entry after it. False if it cannot.
 * @property {(entry: Entry, changes: Partial<Entry>) => void} change
 * @property {(entry: Entry) => void} remove
 */

/**
 * The server's answer about a group. `games` has those of `game_ids` that have changed.
 * @typedef {object} StateJson
 * @property {number} revision
 * @property {string} history
 * @property {boolean} can_score
 * @property {GroupJson} group
 * @property {string[]} game_ids
 * @property {GameJson[]} games
 * @typedef {Omit<Group, "lastTable" | "rulesChosen"> & {rules_chosen: boolean}} GroupJson
 */

/** @typedef {{status: number, json: Partial<StateJson> & {game?: GameJson, problems?: Problem[]}}} Answer */

export {};
