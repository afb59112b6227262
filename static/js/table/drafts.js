// Rounds that are half entered, kept on the phone: by round number, and one correction as "fix".
//
// A draft is {number, takenBack, typed, undo, cursor}. A correction adds the `base` that it began
// from. Any other adds the `bids` last seen, in case its round is wiped from under it.

import { lastTakenBack } from "../phone/outbox.js";
import { stored } from "../phone/storage.js";

const begun = (draft) => Object.keys(draft.typed).length > 0;

export function openDrafts(gameUrl) {
  const shelf = stored("drafts", gameUrl);
  const all = () => shelf.get() ?? {};
  function put(key, draft) {
    const others = Object.entries(all()).filter(([other, d]) => other !== String(key) && begun(d));
    const kept = draft ? [...others, [key, draft]] : others;
    shelf.set(kept.length ? Object.fromEntries(kept) : null);
  }
  const wiped = (draft, { game }) => draft.takenBack !== lastTakenBack(game, draft.number);
  const rounds = () => Object.values(all()).filter((draft) => !draft.base && begun(draft));

  return {
    all,
    put,
    rounds,
    /** A correction comes first, then a round that another phone has scored, then the next. */
    current(sheet) {
      const { fix, [sheet.number]: next } = all();
      const overtaken = rounds().find((draft) => draft.number < sheet.number);
      return (
        [fix, overtaken, next].find((draft) => draft && !wiped(draft, sheet)) ??
        blankDraft(sheet, sheet.number)
      );
    },
    /** The trouble, if a round that was half entered here has been wiped or its game ended. */
    stranded(sheet) {
      for (const draft of rounds()) {
        const ended = sheet.finished && draft.number >= sheet.number;
        if (!ended && !wiped(draft, sheet)) continue;
        const cells = { ...draft.bids, ...draft.typed };
        const entry = { number: draft.number, cells, names: sheet.names };
        return { trouble: ended ? "ended" : "wiped", entry, draft };
      }
    },
  };
}

export const blankDraft = ({ game }, number) => ({
  number,
  takenBack: lastTakenBack(game, number),
  typed: {},
  undo: [],
});
