// All of the table screen that is not needed to score a round. screen.js fetches it after drawing.

import { addStylesheet } from "../../ui/dom.js";

export { confirmLeaving, confirmSave, scoreInFull } from "./corrections.js";
export { finale } from "./finale.js";
export { waiting } from "./lineup.js";
export { menu } from "./menu.js";
export { clearPrintout, drawPrintout } from "./printout.js";
export { scores } from "./scores.js";
export { dismissed, pendingQuestion, whoSatOut } from "./sitters.js";
export { noGame, stranded, trouble } from "./stranded.js";

export const styled = Promise.all(
  ["dialogs", "scores", "finale", "printout"].map((name) =>
    addStylesheet(new URL(`../../../css/game/table-${name}.css`, import.meta.url)),
  ),
);
