// What only the group's history can add to a result: records, personal bests and the picture.

/** @import {Game} from "../../../rules/types.js" */
/** @import {State} from "../types.js" */
/** @typedef {{setting: string, feats: string[], night: string}} Recap */

import { share } from "../../../ui/share.js";
import { gamePage, isInStep } from "../dialogs.js";
import { gameText, howTheNightStands, moments } from "./story.js";

/** @type {WeakMap<Game, Recap | null>} Null while the server is being asked. */
let recaps = new WeakMap();
addEventListener("wordschange", () => {
  recaps = new WeakMap();
});

/** @type {(state: State) => Recap} Until the server answers, it is what this phone knows. */
export function recapOf(state) {
  const { phone, sheet } = state;
  const { game } = sheet;
  if (sheet.finished && !recaps.has(game) && isInStep(state)) {
    recaps.set(game, null);
    phone.api(`games/${game.id}/occasion`).then((answer) => {
      recaps.set(game, /** @type {Recap | null} */ (answer));
      state.draw();
    });
  }
  const thatNight = phone.sheets().filter((other) => other.game.playedOn === game.playedOn);
  return (
    recaps.get(game) ?? { setting: "", feats: moments(sheet), night: howTheNightStands(thatNight) }
  );
}

/** @param {State} state */
export function shareGame(state) {
  const { sheet, phone } = state;
  const { feats, night } = recapOf(state);
  const picture = gamePage(state, `result.png?v=${sheet.game.revision}`);
  state.update();
  share({
    text: gameText(sheet, phone.group().name, [...feats, night]),
    pictureUrl: isInStep(state) ? picture : undefined,
  });
}
