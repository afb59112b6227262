// New game. It asks the server nothing: the game starts on the phone, and is sent like any entry.

/** @import {Child} from "../../ui/dom.js" */
/** @import {Context, View} from "../types.js" */
/** @import {Form, Plan} from "./plan.js" */

import { MOST_PLAYERS } from "../../rules/deal.js";
import { _, ngettext } from "../../rules/language.js";
import { isolated, total } from "../../rules/words.js";
import { cannotSit, tidy } from "../../sync/limits.js";
import { button, h } from "../../ui/dom.js";
import { dayOf } from "../frame.js";
import { chooseRules } from "../house-rules/chooser.js";
import { differences, rulesLine } from "../house-rules/words.js";
import { length } from "./length.js";
import { nameMeant } from "./newcomer.js";
import {
  byName,
  dealerAt,
  lastTable,
  lengthAt,
  planFrom,
  SMALLEST_TABLE,
  setupsOf,
  tablesOf,
} from "./plan.js";
import { oneTableOrTwo, seats, whoPlays } from "./seating.js";
import { startGame } from "./start.js";

/** @type {(context: Context, again: boolean) => () => View} `again` seats last time's table. */
export function openNewGame(context, again) {
  const { phone, shell } = context;
  const preset = () => planFrom(again ? lastTable(phone) : (history.state?.preset ?? {}));
  const hasRoom = phone.store.hasRoom();
  let begun = Boolean(history.state?.plan);
  /** @type {string[]} */
  let problems = [];

  /** @param {string[]} found */
  function show(found) {
    problems = found;
    shell.refresh();
  }

  /** @type {Form} */
  const form = {
    plan: history.state?.plan ?? preset(),
    members: [],
    change(changes) {
      form.plan = { ...form.plan, ...changes };
      begun = true;
      // Kept in the browser's history, so that it survives a look at another page. Safari limits how
      // often that may be changed, so the keystrokes of a name are left out.
      if (!("typed" in changes) || changes.names) history.replaceState({ plan: form.plan }, "");
      show([]);
    },
    seat(name) {
      const problem = cannotSit(byName(name), form.plan.names.map(byName));
      if (problem) show([problem]);
      else form.change({ names: [...form.plan.names, name], typed: "" });
    },
    async seatTyped() {
      const typed = tidy(form.plan.typed);
      const refused = cannotSit(byName(typed), form.plan.names.map(byName));
      const name = refused ? typed : await nameMeant(phone, typed);
      if (name !== null) form.seat(name);
    },
  };

  async function start() {
    // A name that was typed but not added is meant to play.
    if (form.plan.typed.trim()) await form.seatTyped();
    if (form.plan.typed.trim()) return;
    const setups = setupsOf(phone, form.plan);
    show([...new Set(setups.flatMap(phone.checkSetup))]);
    if (!problems.length) await startGame(phone, shell, ...setups);
  }

  return () => {
    // The server's news can reorder the regulars, which must not happen under a thumb.
    const { players } = phone.group();
    const known = begun ? form.members.map(({ id }) => id) : [];
    form.members = [
      ...known.flatMap((id) => players.find((player) => player.id === id) ?? []),
      ...players.filter(({ id }) => !known.includes(id)),
    ];
    if (!begun) form.plan = preset();
    const { plan } = form;
    return {
      title: _("New game"),
      subtitle: planLine(plan),
      body: [whoPlays(form), seats(form), clubNight(context, plan), length(form)],
      foot: [
        oneTableOrTwo(form),
        houseRules(context, form),
        h(
          "div.problems",
          { role: "alert" },
          !hasRoom &&
            h(
              "p.notice",
              _(
                "This browser’s storage is full or switched off. Anything not sent is lost if the page closes.",
              ),
            ),
          problems.map((message) => h("p.notice.bad", message)),
        ),
        h(
          "div.lobby-actions",
          button(".button", shell.back, _("Back")),
          button(".button.primary.grows", start, { id: "start" }, startLabel(plan, hasRoom)),
        ),
      ],
    };
  };
}

/** @type {(plan: Plan, hasRoom: boolean) => string} */
function startLabel(plan, hasRoom) {
  if (plan.names.length === SMALLEST_TABLE) return _("Play with three");
  if (!hasRoom) return _("Start anyway");
  return tablesOf(plan).length > 1 ? _("Start both games") : _("Start the game");
}

/** @param {Plan} plan */
function planLine(plan) {
  const [table, second] = tablesOf(plan);
  if (!table.length) return _("Nobody is seated yet");
  const players = ngettext("{count} player", "{count} players", table.length);
  if (table.length < SMALLEST_TABLE) return players;
  const { plannedRounds, target } = lengthAt(plan, table);
  const facts = [
    second ? _("Two tables of four") : players,
    target
      ? _("Race to {target}", { target: total(target) })
      : plannedRounds && ngettext("{count} round", "{count} rounds", plannedRounds),
    !second && _("{name} deals", { name: isolated(dealerAt(plan, table)) }),
    plan.date && dayOf(plan.date),
  ];
  return facts.filter(Boolean).join(" · ");
}

/** @type {(context: Context, form: Form) => Child} One line, with the whole choice behind it. */
function houseRules({ phone }, { plan, change }) {
  const usual = phone.group().rules;
  const rules = plan.rules ?? usual;

  async function choose() {
    const chosen = await chooseRules(rules);
    if (!chosen) return;
    const sitOutChosen = plan.sitOutChosen || chosen.sit_out !== rules.sit_out;
    change({ rules: chosen, sitOutChosen, remember: differences(usual, chosen).length > 0 });
  }
  const onchange = () => change({ remember: !plan.remember });
  return [
    button(
      ".house-rules",
      choose,
      { id: "house-rules" },
      h("span.unseen", _("House rules"), " "),
      h("span.chosen", rulesLine(rules)),
      " ",
      h("span.text-button", _("Change rules")),
    ),
    differences(usual, rules).length > 0 &&
      h(
        "label.remember",
        h("input", { type: "checkbox", checked: plan.remember, onchange }),
        _("Keep these rules for later games"),
      ),
  ];
}

/** @type {(context: Context, plan: Plan) => Child} */
function clubNight({ phone }, { names }) {
  const players = new URLSearchParams(names.map((name) => ["players", name]));
  const href = `${phone.page.urls.home}club?${players}`;
  const offered = names.length === MOST_PLAYERS && phone.link.online;
  return offered && h("a.button", { href }, _("Club night: draw the tables"));
}
