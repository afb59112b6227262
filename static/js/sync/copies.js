// What the server last said: the group, its games of the evening, and its open questions.

/** @import {Game} from "../rules/types.js" */
/** @import {Store} from "./storage.js" */
/** @import {Group, News, Question, Stored} from "./types.js" */
/** @typedef {ReturnType<typeof openCopies>} Copies */

import { AS_PUBLISHED } from "../rules/house-rules.js";

const JOINS_KEPT = 50;

/** @type {Group} For a phone that has never reached a server, or whose storage was cleared. */
export const NO_GROUP = { name: "", rules: AS_PUBLISHED, players: [] };

/** @param {Store} store */
export function openCopies(store) {
  /** @type {(id: string) => Stored<Game>} */
  const game = (id) => store.item(`game ${id}`);
  /** @type {Stored<Group & {canScore: boolean}>} */
  const group = store.item("group");
  /** @type {Stored<Question[]>} */
  const questions = store.item("questions");
  /** @type {Stored<Record<string, string>>} Games started here that the server had under another id. */
  const joins = store.item("joins");
  const ids = () => store.names("game ").map((name) => name.slice("game ".length));

  return {
    game,
    group,
    questions,
    ids,

    /** @param {string} id */
    realId: (id) => joins.get()?.[id] ?? id,

    /** @type {(id: string, realId: string) => void} */
    setRealId(id, realId) {
      if (this.realId(id) === realId) return;
      const others = Object.entries(joins.get() ?? {}).filter(
        ([own]) => own !== id && own !== realId,
      );
      joins.set(Object.fromEntries([...others.slice(1 - JOINS_KEPT), [id, realId]]));
      const drafts = store.item(`drafts ${id}`);
      if (id === realId || !drafts.get()) return;
      store.item(`drafts ${realId}`).set(drafts.get());
      drafts.set(null);
    },

    /** @param {News} news */
    keep(news) {
      if (news.group) group.set({ ...news.group, canScore: Boolean(news.canScore) });
      for (const copy of news.games ?? []) game(copy.id).set(copy);
      if (news.questions?.length || questions.get()) {
        questions.set(news.questions?.length ? news.questions : null);
      }
    },

    /** @param {string[]} wanted */
    dropAllBut(wanted) {
      for (const id of ids()) if (!wanted.includes(id)) game(id).set(null);
    },
  };
}
