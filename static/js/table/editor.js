// The round being entered or corrected. Bids go to the outbox as they are called; the rest is a
// draft until it is saved.

import { differing, isScored, only, parts, withCell, withKitty } from "../game/cells.js";
import { biddingOrder, CARDS, clashes, workOut } from "../game/sparts.js";
import { blankDraft } from "./drafts.js";

const isBid = (id) => id.startsWith("bids");

export function openEditor(sheet, drafts, outbox) {
  const { game, order, players } = sheet;
  const draft = drafts.current(sheet);
  const { number } = draft;
  const fixing = Boolean(draft.base);
  const keep = (next) => drafts.put(fixing ? "fix" : number, next);

  const saved = sheet.cellsOf(number);
  const base = draft.base ?? only(saved, isBid);
  const typed = { ...(draft.rescued && draft.bids), ...base, ...draft.typed };
  const worked = workOut(typed, players, game.rules);
  const cells = { ...typed, ...worked };
  const ids = [
    ...biddingOrder(sheet.dealerOf(number), order).map((seat) => `bids.${seat}`),
    ...["tricks", "hearts"].flatMap((field) => order.map((seat) => `${field}.${seat}`)),
    ...Object.keys(CARDS),
  ];
  const blanks = ids.filter((id) => !(id in cells));
  // Whoever jumps to a cell goes on down that column from there.
  const last = draft.undo.at(-1)?.id;
  const below = (id) =>
    last && parts(id)[0] === parts(last)[0] && ids.indexOf(id) >= ids.indexOf(last);

  const clashesOf = (some) =>
    clashes({ ...some, ...workOut(some, players, game.rules) }, players, game.rules);
  const queue = (changed, asCalled = false) =>
    outbox.add({
      number,
      base,
      cells: changed,
      asCalled,
      names: sheet.names,
      setup: game.setup_version,
      takenBack: draft.takenBack,
    });
  const write = (id, value, undo, cursor) => {
    const bids = only(withCell(typed, id, value), isBid);
    const called = isBid(id) && !isScored(saved);
    if (called) queue(bids);
    keep({
      ...draft,
      undo,
      cursor,
      bids,
      typed: called ? draft.typed : withCell(draft.typed, id, value),
    });
  };

  const overtaken = !fixing && isScored(saved);
  const problems = clashesOf(typed);
  const clashesWithout = {};
  // Cards still blank may lie in the kitty. If they cannot, they have yet to be asked about.
  const ready =
    blanks.every((id) => id in CARDS) && (!blanks.length || !clashesOf(withKitty(typed)).length);
  return {
    number,
    ids,
    cells,
    base,
    worked,
    problems,
    ready,
    fixing,
    /** Another phone scored this round while it was being entered here. */
    overtaken,
    cursor: draft.cursor ?? blanks.find(below) ?? blanks[0],
    active: number < sheet.number || !sheet.finished,
    bidding: blanks.some(isBid),
    changed: differing(typed, base).length > 0,
    canUndo: draft.undo.length > 0,

    /** What would be wrong with that value that is not wrong already. */
    clashesWith(id, value) {
      clashesWithout[id] ??= id in typed ? clashesOf(withCell(typed, id, undefined)) : problems;
      const known = clashesWithout[id];
      const isNew = (clash) => !known.some((k) => k.code === clash.code && k.seat === clash.seat);
      return clashesOf({ ...typed, [id]: value }).filter(isNew);
    },
    select: (id) => keep({ ...draft, cursor: id }),
    enter: (id, value) => write(id, value, [...draft.undo, { id, value, was: typed[id] }]),
    /** Gives the cell instead, if another phone has changed it since. That is left alone. */
    undo() {
      const { id, value, was } = draft.undo.at(-1);
      const undo = draft.undo.slice(0, -1);
      if (typed[id] === value) return write(id, was, undo, id);
      keep({ ...draft, undo });
      return id;
    },
    save() {
      // Against another phone's round, a blank has no say, and nor has a guess at half a column.
      if (overtaken) queue(ready ? cells : typed, problems.length > 0);
      else queue(withKitty(cells), problems.length > 0);
      keep(null);
    },
    cancel: () => keep(null),
    fix(n) {
      const round = sheet.cellsOf(n);
      drafts.put("fix", { ...blankDraft(sheet, n), base: round, typed: round });
    },
  };
}
