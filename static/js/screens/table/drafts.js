// Rounds that are half entered, kept on the phone: by round number, and one correction as "fix".

/** @import {Sheet} from "../../rules/types.js" */
/** @import {Shelf} from "../../sync/types.js" */
/** @import {Draft, Stranded} from "./types.js" */

import { differing } from "../../rules/cells.js";
import { keysNow, rekeyed } from "../../rules/people.js";

/** @type {(sheet: Sheet, number: number) => Draft} */
export const blankDraft = (sheet, number) => ({
  number,
  takenBack: sheet.wipes(number),
  people: sheet.people,
  typed: {},
  undo: [],
});

/** @param {Draft} draft Whether it holds anything that would be missed. */
const begun = ({ base = {}, typed, sitters }) =>
  Boolean(sitters) || differing(base, typed).length > 0;

/** @type {(draft: Draft, sheet: Sheet) => boolean} */
const wiped = ({ takenBack, number, base }, sheet) =>
  takenBack !== sheet.wipes(number) || Boolean(base && number >= sheet.number);

/**
 * The draft under the keys that its players have now, or null if that is in doubt. An arrival's key
 * changes when another phone has seated somebody else first.
 * @type {(draft: Draft, sheet: Sheet) => Draft | null}
 */
function forThisSeating(draft, sheet) {
  if (!draft.people || draft.people === sheet.people) return draft;
  const keys = keysNow(draft.people, sheet.game);
  const kept = { ...draft, people: sheet.people };
  if (keys.every((key, old) => key === old)) return kept;
  const [typed, base, bids] = [draft.typed, draft.base, draft.bids].map(
    (cells) => cells && rekeyed(cells, keys),
  );
  if (!typed || base === null) return null;
  const sitters = draft.sitters?.flatMap((key) => keys[key] ?? []);
  const place = { undo: [], cursor: undefined, pile: undefined };
  return { ...kept, ...place, typed, base, bids: bids ?? undefined, sitters };
}

/** @param {Shelf<Record<string, Draft>>} shelf */
export function openDrafts(shelf) {
  const all = () => shelf.get() ?? {};
  const unsaved = () => Object.values(all()).filter(begun);

  /** @param {(draft: Draft) => boolean} unwanted @param {Record<string, Draft>} [added] */
  function replace(unwanted, added) {
    const others = Object.entries(all()).filter(([, draft]) => begun(draft) && !unwanted(draft));
    const kept = { ...Object.fromEntries(others), ...added };
    shelf.set(Object.keys(kept).length ? kept : null);
  }
  /** @param {Draft} draft */
  const slot = ({ base, number }) => (base ? "fix" : `${number}`);

  return {
    unsaved,
    /** @param {Draft} draft */
    keep: (draft) => replace(() => false, { [slot(draft)]: draft }),
    /** @param {Draft} draft */
    drop: (draft) => replace((other) => slot(other) === slot(draft)),
    /** @param {number} number */
    dropFrom: (number) => replace((draft) => draft.number >= number),

    /**
     * A correction comes first, then a round that another phone has scored, then the next round.
     * @param {Sheet} sheet
     */
    current(sheet) {
      const { fix, [sheet.number]: next } = all();
      const overtaken = unsaved().find(({ base, number }) => !base && number < sheet.number);
      const draft = [fix, overtaken, next].find((each) => each && !wiped(each, sheet));
      return (draft && forThisSeating(draft, sheet)) ?? blankDraft(sheet, sheet.number);
    },

    /**
     * A draft that something done on another phone has left with nowhere to go.
     * @type {(sheet: Sheet) => Stranded | undefined}
     */
    stranded(sheet) {
      for (const stored of unsaved()) {
        const draft = forThisSeating(stored, sheet);
        if (!draft) return { why: "reseated", draft: stored };
        if (sheet.finished && draft.number >= sheet.number) return { why: "ended", draft };
        if (wiped(draft, sheet)) return { why: "wiped", draft };
      }
    },
  };
}
