// The round being entered or corrected. Bids go to the outbox as they are called; the rest is a
// draft, kept on the phone until it is saved.

import { differing, isScored, only, parts, withCell, withKitty } from "./cells.js";
import { lastTakenBack } from "./outbox.js";
import { biddingOrder, CARDS, clashes, workOut } from "./sparts.js";

const isBid = (id) => id.startsWith("bids");

/** `shelf` keeps the drafts: {open, fix}. A correction goes on top and leaves the other be. */
export function openDraft(sheet, shelf, outbox) {
  const { game, order, players } = sheet;
  const blank = (number) => ({
    number,
    takenBack: lastTakenBack(game, number),
    typed: {},
    undo: [],
  });
  const stands = (draft) =>
    draft?.takenBack === lastTakenBack(game, draft?.number) &&
    (draft.number < sheet.number
      ? Object.keys(draft.typed).length > 0
      : draft.number === sheet.number && !sheet.finished);

  const kept = shelf.get() ?? {};
  const fixing = Boolean(kept.fix && stands(kept.fix));
  const draft = fixing
    ? kept.fix
    : kept.open && stands(kept.open)
      ? kept.open
      : blank(sheet.number);
  const { number } = draft;
  const keep = (next) => {
    const drafts = { open: kept.open, [fixing ? "fix" : "open"]: next };
    shelf.set(drafts.open || drafts.fix ? drafts : null);
  };

  const saved = sheet.cellsOf(number);
  const base = draft.base ?? only(saved, isBid);
  const typed = { ...base, ...draft.typed };
  const worked = workOut(typed, players, game.rules);
  const cells = { ...typed, ...worked };
  const ids = [
    ...biddingOrder(sheet.dealerOf(number), order).map((seat) => `bids.${seat}`),
    ...["tricks", "hearts"].flatMap((field) => order.map((seat) => `${field}.${seat}`)),
    ...Object.keys(CARDS),
  ];
  const blanks = ids.filter((id) => !(id in cells));
  // Whoever jumps to a cell goes on down that column from there.
  const last = draft.undo.at(-1)?.[0];
  const below = (id) =>
    last && parts(id)[0] === parts(last)[0] && ids.indexOf(id) >= ids.indexOf(last);
  const cursor = draft.cursor ?? blanks.find(below) ?? blanks[0];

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
    const called = isBid(id) && !isScored(saved);
    if (called) queue(withCell(base, id, value));
    keep({
      ...draft,
      undo,
      cursor,
      typed: called ? draft.typed : withCell(draft.typed, id, value),
    });
  };

  const counted = blanks.every((id) => id in CARDS);
  const problems = clashesOf(typed);
  const problemsIfSaved = counted ? clashesOf(withKitty(typed)) : problems;
  return {
    number,
    ids,
    cells,
    base,
    worked,
    cursor,
    fixing,
    /** Another phone scored this round while it was being entered here. */
    overtaken: !fixing && isScored(saved),
    active: number < sheet.number || !sheet.finished,
    bidding: blanks.some(isBid),
    unsaved: differing(typed, base).length > 0,
    canUndo: draft.undo.length > 0,
    counted,
    /** Cards still blank may lie in the kitty. If they cannot, they have yet to be asked about. */
    ready: counted && (blanks.length === 0 || problemsIfSaved.length === 0),
    problems,

    /** What would be wrong with that value that is not wrong already. */
    clashesWith(id, value) {
      const known = clashesOf(withCell(typed, id, undefined));
      const isNew = (clash) => !known.some((k) => k.code === clash.code && k.seat === clash.seat);
      return clashesOf({ ...typed, [id]: value }).filter(isNew);
    },
    select: (id) => keep({ ...draft, cursor: id }),
    enter: (id, value) => write(id, value, [...draft.undo, [id, typed[id] ?? null]]),
    undo() {
      const [id, value] = draft.undo.at(-1);
      write(id, value ?? undefined, draft.undo.slice(0, -1), id);
    },
    save(asCalled) {
      // Half a round can only be compared with another phone's, and guesses have no say in that.
      queue(this.ready ? withKitty(cells) : typed, asCalled);
      keep(null);
    },
    cancel: () => keep(null),
    fix(n, cursor) {
      const round = sheet.cellsOf(n);
      shelf.set({ open: kept.open, fix: { ...blank(n), base: round, typed: round, cursor } });
    },
  };
}
