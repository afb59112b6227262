// New game. It asks the server nothing: the game starts on the phone, and is sent like any entry.

/** @import {Child} from "../table/types.js" */
/** @import {Context, Form, Plan, Screen} from "../types.js" */

import { indexOfPerson, nameKey } from "../../rules/people.js";
import { FEWEST_DEALT_IN, MOST_PLAYERS } from "../../rules/deal.js";
import { counted, isolated } from "../../rules/words.js";
import { LIMITS, textProblems, tidy } from "../../sync/entries.js";
import { button, byId, h, redraw } from "../../ui/dom.js";
import { backButton, dayOf, drawPage, namesOf, progressOf } from "../lobby/frame.js";
import { busyTables, dealerAt, lastTable, planFrom, roundsAt, setupsOf, tablesOf } from "./plan.js";
import { summary, wordingOfPage } from "../lobby/rulebook.js";
import { length, oneTableOrTwo, seats, whoPlays } from "./seating.js";

const UNCHOSEN = "The group has not chosen how bids score, so they score flat.";
const NO_ROOM =
  "This browser’s storage is full or switched off. Anything not sent is lost if the page closes.";

/** @type {(context: Context, again: boolean) => Screen} `again` seats last time's table. */
export function showNewGame(context, again) {
  const { phone, shell } = context;
  const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
  const wording = wordingOfPage();
  const preset = again ? lastTable(phone) : (history.state?.preset ?? {});
  let hasRoom = phone.hasRoom();
  let [picking, started] = [false, false];
  /** @type {string[]} */
  let problems = [];

  /** @type {Form} */
  const form = {
    plan: history.state?.plan ?? planFrom(phone, preset),
    members: [],
    change(changes) {
      form.plan = { ...form.plan, ...changes };
      [picking, problems] = [true, []];
      // Kept with the history entry, so that it survives a look at another page. Safari limits how
      // often that may be changed, so single keystrokes are left out.
      if (!("typed" in changes) || changes.names) {
        history.replaceState({ ...history.state, plan: form.plan }, "");
      }
      refresh();
    },
    seat(given, typed) {
      const { plan, members } = form;
      const name = members[indexOfPerson({ id: null, name: given }, members)]?.name ?? tidy(given);
      problems = seatProblems(plan.names, name);
      if (problems.length) refresh();
      else form.change({ names: [...plan.names, name], typed: typed ? "" : plan.typed });
    },
  };

  function askOrStart() {
    // A name that was typed but not added is meant to play.
    if (form.plan.typed.trim()) form.seat(form.plan.typed, true);
    if (form.plan.typed.trim() || started) return;
    const refusals = setupsOf(phone, form.plan).flatMap(phone.checkSetup);
    problems = [...new Set(refusals.map(({ message }) => message))];
    const unwarned = hasRoom && !phone.hasRoom();
    hasRoom &&= !unwarned;
    const busy = busyTables(phone, form.plan.names);
    if (problems.length || unwarned) refresh();
    else if (busy.length) {
      redraw(dialog, busyQuestion(context, busy, { start, cancel: () => dialog.close() }));
      dialog.showModal();
    } else start();
  }

  function start() {
    if (started) return;
    started = true;
    const ids = setupsOf(phone, form.plan).map(phone.start);
    if (ids.length > 1) shell.lobby();
    else shell.open(ids[0]);
  }

  function refresh() {
    const group = phone.group();
    if (!group) return;
    // The regulars' order follows their games, and must not shift under a thumb that is picking.
    if (!picking) form.members = group.players;
    const { plan } = form;
    const label = tablesOf(plan).length > 1 ? "Start both games" : "Start the game";
    const unchosen = !group.rulesChosen;
    drawPage(phone, {
      title: "New game",
      subtitle: planLine(plan),
      body: [whoPlays(form), seats(form), length(form), clubNight(context, plan)],
      footer: [
        oneTableOrTwo(form),
        h(
          "div.house-rules",
          { is: { unchosen } },
          h("p", unchosen ? UNCHOSEN : summary(group.rules, wording)),
          phone.online() &&
            h("a", { href: otherRules(context, plan) }, unchosen ? "Choose" : "Other rules"),
        ),
        h(
          "div.problems",
          { role: "alert" },
          !hasRoom && h("p.notice", NO_ROOM),
          problems.map((message) => h("p.notice.bad", message)),
        ),
      ],
      actions: [
        backButton(context),
        button(".button.primary.grows", askOrStart, hasRoom ? label : `${label} anyway`),
      ],
    });
  }

  refresh();
  return {
    refresh,
    close() {
      dialog.close();
      redraw(dialog, null);
    },
  };
}

/** @type {(seated: string[], name: string) => string[]} */
function seatProblems(seated, name) {
  if (seated.some((other) => nameKey(other) === nameKey(name))) {
    return [`${isolated(name)} has a seat already. If they are two people, make the names differ.`];
  }
  if (seated.length === MOST_PLAYERS) {
    return [`A game has at most ${MOST_PLAYERS} players. More need several tables.`];
  }
  return textProblems(name, "A name", LIMITS.name).map(({ message }) => message);
}

/** @param {Plan} plan */
function planLine(plan) {
  const [table, second] = tablesOf(plan);
  const missing = FEWEST_DEALT_IN - table.length;
  if (missing > 0) return table.length ? `${missing} more to go` : "Nobody is seated yet";
  const rounds = roundsAt(plan, table);
  return [
    second ? "Two tables of four" : `${table.length} players`,
    rounds && counted(rounds, "round"),
    !second && `${isolated(dealerAt(plan, table))} deals`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @type {(names: string[]) => URLSearchParams} */
const naming = (names) => new URLSearchParams(names.map((name) => ["players", name]));

/** @type {(context: Context, plan: Plan) => string} The server's form, filled in as far as this. */
function otherRules({ phone, page }, plan) {
  const [{ firstDealer, plannedRounds, follows }] = setupsOf(phone, { ...plan, split: false });
  const query = naming(plan.names);
  query.set("rules", "1");
  query.set("dealer", `${firstDealer}`);
  if (plannedRounds && plan.turns !== 1) query.set("rounds", `${plannedRounds}`);
  if (follows && !phone.waiting(follows).onlyHere) query.set("follows", follows);
  return `${page.urls.home}games/new?${query}`;
}

/** @type {(context: Context, plan: Plan) => Child} */
const clubNight = ({ phone, page }, { names }) =>
  names.length === MOST_PLAYERS &&
  phone.online() &&
  h("a.button", { href: `${page.urls.home}club?${naming(names)}` }, "Club night: draw the tables");

/**
 * @param {Context} context
 * @param {ReturnType<typeof busyTables>} busy
 * @param {{start(): void, cancel(): void}} answers
 */
function busyQuestion({ phone, shell }, busy, { start, cancel }) {
  const same = busy.findLast((table) => table.same);
  const lines = (same ? [same] : busy).map(({ sheet, keys }) => {
    const { tableNumber, playedOn } = sheet.game;
    const where = tableNumber ? `at table ${tableNumber}` : "in another game";
    const day = playedOn === phone.tonight() ? "" : `, from ${dayOf(playedOn)}`;
    const who = `${namesOf(sheet, keys)} ${keys.length > 1 ? "are" : "is"}`;
    return h("p", `${who} ${where}${day} (${progressOf(sheet).toLowerCase()}).`);
  });
  return h(
    "div.stack",
    h("h2", { id: "dialog-title" }, same ? "They have a game in play" : "Already playing"),
    lines,
    same && button(".button.primary", () => shell.open(same.sheet.game.id), "Go to that game"),
    button(".button", cancel, { is: { primary: !same } }, "Change the players"),
    button(".button", start, same ? "Start another anyway" : "Seat them here too"),
  );
}
