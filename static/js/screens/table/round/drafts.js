// Rounds that are half entered, kept on the phone: by round number, and one correction as "fix".

/** @import {Sheet} from "../../../rules/types.js" */
/** @import {Stored} from "../../../sync/types.js" */
/** @import {Draft} from "../types.js" */

import { dealsOf } from "../../../rules/apply.js";
import { differing, parts, reseated } from "../../../rules/cells.js";
import { seatsNow } from "../../../rules/people.js";

/** @type {(sheet: Sheet, number: number) => Draft} */
export const blankDraft = ({ game, people }, number) => ({
  number,
  deal: dealsOf(game, number),
  people,
  typed: {},
  undo: [],
});

/** @param {Draft} draft Whether it holds anything that would be missed. */
export const isBegun = ({ base = {}, typed, sitters }) =>
  Boolean(sitters) || differing(base, typed).length > 0;

/**
 * What another phone has done with the draft's round since the draft began, if anything.
 * @type {(draft: Draft, sheet: Sheet) => "wiped" | "scored" | "ended" | null}
 */
export function overtakenBy({ number, deal, base }, sheet) {
  const latest = base ? sheet.number - 1 : sheet.number;
  if (deal < dealsOf(sheet.game, number) || number > latest) return "wiped";
  if (base) return null;
  if (number < latest) return "scored";
  return sheet.finished ? "ended" : null;
}

/** @type {(draft: Draft, sheet: Sheet) => Draft} The draft, with its players where they sit now. */
export function forThisSeating(draft, { people, game }) {
  if (draft.people === people) return draft;
  const seats = seatsNow(draft.people, game);
  // Drafts migrated from an earlier release have no steps to undo.
  const same = { ...draft, people, undo: draft.undo ?? [] };
  if (seats.every((seat, old) => seat === old)) return same;
  const [field, whose] = parts(draft.cursor ?? "");
  const asked = seats[whose];
  return {
    ...same,
    typed: reseated(draft.typed, seats),
    base: draft.base && reseated(draft.base, seats),
    seen: draft.seen && reseated(draft.seen, seats),
    sitters: draft.sitters?.flatMap((seat) => seats[seat] ?? []),
    cursor: asked === undefined ? undefined : `${field}.${asked}`,
    pile: draft.pile === undefined ? undefined : asked,
    undo: [],
  };
}

/** @param {Stored<Record<string, Draft>>} stored */
export function openDrafts(stored) {
  const all = () => stored.get() ?? {};
  const unsaved = () => Object.values(all()).filter(isBegun);
  /** @param {Draft} draft */
  const slot = ({ base, number }) => (base ? "fix" : `${number}`);

  /** @param {(draft: Draft) => boolean} unwanted @param {Record<string, Draft>} [added] */
  function replace(unwanted, added) {
    const others = Object.entries(all()).filter(([, draft]) => isBegun(draft) && !unwanted(draft));
    const kept = { ...Object.fromEntries(others), ...added };
    stored.set(Object.keys(kept).length ? kept : null);
  }

  return {
    unsaved,
    /** @param {Draft} draft */
    keep: (draft) => replace(() => false, { [slot(draft)]: draft }),
    /** @param {Draft} draft */
    drop: (draft) => replace((other) => slot(other) === slot(draft)),
    /** @param {number} number */
    dropFrom: (number) => replace((draft) => draft.number >= number),

    /**
     * A correction comes first, and then the earliest round. Numbers that were typed stay on screen
     * until they are saved or dropped, whatever other phones do.
     * @param {Sheet} sheet
     */
    current(sheet) {
      const { fix, ...rounds } = all();
      const draft = [fix, ...Object.values(rounds)].find(
        (each) => each && (isBegun(each) || !overtakenBy(each, sheet)),
      );
      return draft ? forThisSeating(draft, sheet) : blankDraft(sheet, sheet.number);
    },
  };
}
