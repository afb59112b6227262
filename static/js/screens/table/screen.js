// The table screen. It is drawn from what the phone knows, and never waits for the server.

/** @import {Sheet} from "../../rules/types.js" */
/** @import {Phone} from "../../sync/types.js" */
/** @import {Child} from "../../ui/dom.js" */
/** @import {Screen, Shell} from "../types.js" */
/** @import {Derived, Dialog, Passing, State} from "./types.js" */

import { ownerOf } from "../../rules/cells.js";
import { CARDS, NOBODY } from "../../rules/deal.js";
import { indexOfPerson } from "../../rules/people.js";
import { forgetFits, shortenOverflowing } from "../../ui/badges.js";
import { byId, h, redraw } from "../../ui/dom.js";
import { ignoreSecondTap } from "../../ui/double-tap.js";
import { drawDialog } from "../../ui/drawer.js";
import { settings } from "../../ui/settings.js";
import { followBack, historyEntry } from "./back.js";
import { finale } from "./ending/finale.js";
import { header } from "./header.js";
import { listenToKeys, listenToTaps } from "./input.js";
import { waiting } from "./menu/lineup.js";
import { dismissed, pendingQuestion } from "./menu/sitters.js";
import { noGame } from "./no-game.js";
import { forThisSeating, openDrafts } from "./round/drafts.js";
import { openEditor } from "./round/editor.js";
import { holdQuestions } from "./round/hold.js";
import { tablePad } from "./round/keypad.js";
import { own } from "./round/own.js";
import { rows } from "./round/rows.js";
import { clearPrintout, drawPrintout } from "./scores/printout.js";
import { scores } from "./scores/scores.js";
import { openVoice } from "./voice.js";
import { namesOf } from "./words.js";

/** @type {Passing} */
const CLEARED = { warning: null, held: null, dialog: null, refusal: "", said: "" };
// There is room for the scoresheet beside the keypad.
const wide = matchMedia("(min-width: 56rem) and (min-height: 34rem)");

/** @type {Record<Derived["view"], (state: State) => Child>} */
const VIEWS = {
  entry: (state) => h("section.entry", { id: "entry" }, rows(state), tablePad(state)),
  own,
  scores,
  finale,
  waiting,
};

/** @type {(phone: Phone, gameId: string, shell: Shell) => Screen} */
export function showTable(phone, gameId, shell) {
  const open = new AbortController();
  const { signal } = open;
  const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
  // The derived part is filled in by `draw`, before any view reads it.
  const state = /** @type {State} */ ({
    ...CLEARED,
    phone,
    shell,
    drafts: openDrafts(phone.drafts(gameId)),
    atSheet: historyEntry().atSheet,
    wholeTableIn: 0,
    joined:
      Boolean(phone.sheet(gameId)?.game.heads.length) &&
      phone.entries().every(({ game }) => game !== gameId),
    draw,
    update(passing) {
      const before = { ...state };
      Object.assign(state, CLEARED, passing);
      draw();
      if (before.editor) guardAgainstDoubleTap(before, state);
    },
  });
  const keepHistoryInStep = followBack(state, signal);
  const holdQuestion = holdQuestions(state, signal);
  const speak = openVoice(byId("voice"));

  function draw() {
    if (signal.aborted) return;
    const sheet = phone.sheet(gameId);
    if (!sheet || sheet.game.binned || phone.link.lockedOut) {
      redraw(byId("top"), h("h1", "Sparts"));
      redraw(byId("main"), noGame(state, sheet));
      return drawDialog(dialog);
    }
    const before = { ...state };
    Object.assign(state, derive(state, sheet));
    if (sheet.names !== before.sheet?.names) {
      document.title = `${namesOf(sheet, sheet.seats)} · Sparts`;
    }
    state.dialog ??= pendingQuestion(state);
    const beside = wide.matches && state.view !== "scores";
    do {
      redraw(byId("top"), header(state));
      redraw(byId("main"), [VIEWS[state.view](state), beside && scores(state)]);
      drawDialog(dialog, panelOf(state));
    } while (shortenOverflowing());
    if (!dialog.firstChild) state.dialog = null;
    speak(state);
    if (state.editor.cursor !== before.editor?.cursor) requestAnimationFrame(revealCursor);
    // The button that led to another view has gone, and the focus with it.
    if (before.view && before.view !== state.view && !dialog.open) byId("main").focus();
    keepHistoryInStep();
  }

  function dismiss() {
    if (dialog.open || !state.dialog) return;
    dismissed(state);
    state.update();
  }

  function resize() {
    forgetFits();
    draw();
  }

  listenToTaps(signal);
  listenToKeys(state, signal);

  dialog.addEventListener("close", dismiss, { signal });
  addEventListener("resize", resize, { signal });
  // During a resize event, WebKit still answers `wide.matches` for the old size.
  wide.addEventListener("change", resize, { signal });
  addEventListener("beforeprint", () => state.sheet && drawPrintout(state), { signal });
  resize();
  return {
    refresh() {
      holdQuestion(phone.sheet(gameId));
      draw();
    },
    close() {
      open.abort();
      drawDialog(dialog);
      clearPrintout();
    },
  };
}

/** @type {Dialog} The refusal's place is there while empty, so that a screen reader hears it fill. */
function panelOf(state) {
  const [title, ...contents] = state.dialog?.(state) || [];
  const refusal = h("p.notice.bad.problems", { role: "alert" }, state.refusal);
  return title ? [title, refusal, contents] : null;
}

/** @type {(before: State, after: State) => void} Where a tap has put something else under the thumb. */
function guardAgainstDoubleTap(before, after) {
  /** @type {(read: (state: State) => unknown) => boolean} */
  const changed = (read) => read(before) !== read(after);
  const { cursor = "" } = after.editor;
  // Rematch appears where Save was, and people tap Save again when the last round seems slow.
  if (changed(({ sheet }) => sheet.finished)) ignoreSecondTap({ ms: 1500 });
  else if (changed(({ view }) => view) || changed(({ dialog }) => dialog)) ignoreSecondTap();
  else if (changed(({ editor }) => editor.deal.number)) ignoreSecondTap();
  // The names take the numbers' place, and a quick scorer may aim at one nearby.
  else if (cursor in CARDS && before.editor.cursor?.includes(".")) ignoreSecondTap({ px: 12 });
}

/** The rows scroll only with eight players, with large text, or on a phone on its side. */
function revealCursor() {
  const grid = document.querySelector(".grid");
  if (!grid || grid.scrollHeight <= grid.clientHeight) return;
  grid.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
}

/** @type {(state: State, sheet: Sheet) => Derived} */
function derive({ phone, drafts, atSheet, held, wholeTableIn }, sheet) {
  const draft = held ? forThisSeating(held, sheet) : drafts.current(sheet);
  const holder = phone.me();
  const me = holder ? sheet.seats[indexOfPerson(holder, sheet.game.players)] : undefined;
  const alone =
    me !== undefined &&
    settings.ownNumbersOn === sheet.game.playedOn &&
    wholeTableIn !== draft.number &&
    Object.entries(draft.typed).every(([id, value]) => [me, NOBODY].includes(ownerOf(id, value)));
  const editor = openEditor(sheet, draft, { held: Boolean(held), own: alone ? me : undefined });

  /** @returns {Derived["view"]} */
  function view() {
    const keypad = alone ? "own" : "entry";
    const unsaved = editor.fixing || (editor.overtaken && editor.changed);
    if (held || (unsaved && phone.canScore())) return keypad;
    if (sheet.finished) return atSheet ? "scores" : "finale";
    if (!phone.canScore() || (atSheet && !wide.matches)) return "scores";
    return editor.deal.dealtIn.length < sheet.game.rules.fewest_players ? "waiting" : keypad;
  }
  return { sheet, editor, me, view: view() };
}
