// The keypad without its screen: the real actions on a real phone.

import { CARD_NAMES } from "../../static/js/rules/deal.js";
import * as actions from "../../static/js/screens/table/round/actions.js";
import { openDrafts } from "../../static/js/screens/table/round/drafts.js";
import { openEditor } from "../../static/js/screens/table/round/editor.js";
import { alertOf, questionOf } from "../../static/js/screens/table/round/question.js";
import { startGame } from "./games.js";

const CARDS = { queen: CARD_NAMES[0], ten: CARD_NAMES[1], jack: CARD_NAMES[2] };
const BUTTONS = { Save: actions.save, Undo: actions.undo, Send: actions.sendPiles };

/** The last seat deals, so that the first bids first. With `own`, it is that seat's own phone. */
export function openKeypad({ own, ...setup }) {
  const game = startGame({ dealer: setup.names.length - 1, ...setup });
  const state = { phone: game.phone, drafts: openDrafts(game.phone.drafts(game.id)), taps: 0 };

  state.update = (passing) => {
    const sheet = game.sheet();
    const editor = openEditor(sheet, state.drafts.current(sheet), { own });
    Object.assign(state, { sheet, editor, warning: null, dialog: null }, passing);
  };
  /** Numbers, names, "queen", "ten", "jack", "Kitty" and the buttons. */
  state.tap = (...labels) => {
    for (const label of labels) {
      state.taps++;
      if (typeof label === "number") actions.answer(state, label);
      else if (label === "Kitty") actions.answer(state, -1);
      else if (label in CARDS) actions.tapCard(state, CARDS[label]);
      else if (label in BUTTONS) BUTTONS[label](state);
      else actions.tapName(state, state.sheet.names.indexOf(label));
    }
  };
  /** Does those acts as another phone would: to the game, and not to this keypad's draft. */
  state.meanwhile = (...acts) => {
    game.act(...acts);
    state.update();
  };
  state.prompt = () => {
    const { seat, ask, hint } = questionOf(state.sheet, state.editor);
    return `${ask(state.sheet.names[seat])}: ${hint}`.replaceAll("\ufe0e", "");
  };
  state.alert = () => alertOf(state).replaceAll("\ufe0e", "");
  state.update();
  return state;
}
