// The table screen. It is drawn from what the phone knows, and never waits for the server.

/** @import {Sheet} from "../../rules/types.js" */
/** @import {Phone} from "../../sync/types.js" */
/** @import {Child, Derived, Lasting, More, Passing, Shell, State} from "./types.js" */

import { FEWEST_DEALT_IN } from "../../rules/deal.js";
import { listed, nameOf } from "../../rules/words.js";
import { followBack, historyEntry } from "./back.js";
import { byId, h, redraw } from "../../ui/dom.js";
import { openDrafts } from "./drafts.js";
import { openEditor } from "./editor.js";
import { listenToKeys, listenToTaps } from "./input.js";
import { settings } from "../../ui/settings.js";
import { grid } from "./grid.js";
import { header } from "./header.js";
import { pad } from "./pad.js";
import { forgetFits, shortenOverflowing } from "../../ui/badges.js";
import { openVoice } from "./voice.js";

/** @type {Passing} */
const CLEARED = { warning: null, dialog: null, problems: [], said: "" };
// There is room for the scoresheet beside the keypad.
const wide = matchMedia("(min-width: 56rem) and (min-height: 34rem)");

/** @type {More | undefined} */
let more;
let moreFailed = false;

/** @type {(phone: Phone, gameId: string, shell: Shell) => {refresh(): void, close(): void}} */
export function showTable(phone, gameId, shell) {
  const open = new AbortController();
  const { signal } = open;
  const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
  /** @type {Lasting} */
  const lasting = {
    phone,
    shell,
    gameId,
    drafts: openDrafts(phone.drafts(gameId)),
    atSheet: historyEntry().atSheet,
    movedAt: null,
    draw,
    update(passing) {
      Object.assign(state, CLEARED, passing);
      draw();
    },
  };
  // The derived part is filled in by `draw`, before any view reads it.
  const state = /** @type {State} */ ({ ...lasting, ...CLEARED });
  const keepHistoryInStep = followBack(state, signal);
  const speak = openVoice(byId("voice"));

  function draw() {
    if (signal.aborted) return;
    const sheet = phone.sheet(gameId);
    if (!sheet) return drawWithoutGame();
    const before = { ...state };
    Object.assign(state, derive(state, sheet));
    if (sheet.names !== before.sheet?.names) {
      document.title = `${listed(sheet.order.map((key) => nameOf(sheet, key)))} · Sparts`;
    }
    state.dialog ??= more?.pendingQuestion(state) ?? null;
    do {
      redraw(byId("top"), header(state));
      redraw(byId("main"), mainView(state));
      drawDialog(!state.trouble && state.dialog && (more ? state.dialog(more) : notLoaded()));
    } while (shortenOverflowing());
    speak(state);
    if (state.editor.cursor !== before.editor?.cursor) requestAnimationFrame(revealCursor);
    // The button that led to another view has gone, and the focus with it.
    if (before.view && before.view !== state.view && !dialog.open) byId("main").focus();
    keepHistoryInStep();
  }

  function drawWithoutGame() {
    const trouble = phone.trouble(gameId);
    const status = phone.online() ? "Opening the game…" : "This game is not on this phone yet.";
    redraw(byId("top"), h("h1", "Sparts"));
    redraw(byId("main"), more ? more.noGame(state, trouble, status) : notLoaded());
    drawDialog(null);
  }

  /** @param {Child} content */
  function drawDialog(content) {
    const before = dialog.firstChild;
    redraw(dialog, content);
    if (!content) {
      state.dialog = null;
      if (dialog.open) dialog.close();
    } else if (!before) dialog.showModal();
    else if (before !== dialog.firstChild) dialog.querySelector("h2")?.focus();
  }

  /** What the keypad is asking, to tell whether another phone has moved it on. */
  function question() {
    const { deal, cursor = "", cells } = state.editor;
    return [deal.number, cursor, cells[cursor]].join();
  }

  function refresh() {
    const before = state.editor && question();
    draw();
    if (before && before !== question()) state.movedAt = performance.now();
  }

  /** @param {Event} event */
  function dismiss({ type, target }) {
    if (type === "click" ? target !== dialog : dialog.open || !state.dialog) return;
    more?.dismissed(state);
    state.update();
  }

  function resize() {
    forgetFits();
    draw();
  }

  listenToTaps(signal);
  listenToKeys(state, signal);
  dialog.addEventListener("click", dismiss, { signal });
  dialog.addEventListener("close", dismiss, { signal });
  addEventListener("resize", resize, { signal });
  // During a resize event, WebKit still answers `wide.matches` for the old size.
  wide.addEventListener("change", resize, { signal });
  addEventListener("beforeprint", () => state.sheet && more?.drawPrintout(state), { signal });
  draw();
  loadMore().then(resize);
  return {
    refresh,
    close() {
      open.abort();
      drawDialog(null);
      more?.clearPrintout();
    },
  };
}

/** The rows scroll only with eight players, with large text, or on a phone on its side. */
function revealCursor() {
  const rows = document.querySelector(".grid");
  if (!rows || rows.scrollHeight <= rows.clientHeight) return;
  rows.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
}

/** Whatever is not needed to score a round is fetched once the screen is drawn. */
async function loadMore() {
  try {
    const loaded = await import("./index.js");
    await loaded.styled;
    more = loaded;
  } catch {
    moreFailed = true;
  }
}

function notLoaded() {
  const advice = "This part was not fetched. Reload the page when the server is in reach.";
  return h("section.stack", h("h2", { id: "dialog-title" }, moreFailed ? advice : "One moment…"));
}

/** @type {(state: State, sheet: Sheet) => Derived} */
function derive({ phone, gameId, drafts, atSheet }, sheet) {
  const editor = openEditor(sheet, drafts.current(sheet), settings.piles);
  const trouble = phone.trouble(gameId);
  const stranded = drafts.stranded(sheet);
  /** @returns {Derived["view"]} */
  function view() {
    if (trouble) return "trouble";
    if (stranded) return "stranded";
    if (phone.canScore() && (editor.fixing || editor.overtaken)) return "entry";
    if (sheet.finished) return atSheet ? "scores" : "finale";
    if (!phone.canScore() || (atSheet && !wide.matches)) return "scores";
    return editor.deal.dealtIn.length < FEWEST_DEALT_IN ? "waiting" : "entry";
  }
  return { sheet, editor, trouble, stranded, view: view() };
}

/** @param {State} state */
function mainView(state) {
  const { view } = state;
  const beside = wide.matches && /entry|finale|waiting/.test(view) && more?.scores(state);
  if (view !== "entry") return [more ? more[view](state) : notLoaded(), beside];
  return [h("section.entry", { id: "entry" }, grid(state), pad(state)), beside];
}
