// The reader's language. The page is kept for a year and is the same in every language, so it
// fetches the words itself, and keep.js keeps them with the page's other files.

/** @import {Child} from "../ui/dom.js" */

import { _, words } from "../rules/language.js";
import { cookiesIn } from "../sync/identity.js";
import { button, byId, h } from "../ui/dom.js";
import { ask } from "../ui/drawer.js";

// With a frozen server and no kept words, a screen in English is better than none.
const PATIENCE_MS = 4000;

/**
 * From `table_page` in web/game/table.py. English has no words to fetch.
 * @type {() => {names: Record<string, string>, urls: Record<string, string>, root: string}}
 */
const offered = () => JSON.parse(byId("languages").textContent ?? "");

/** The reader's choice, else the browser's, as in web/core/language.py. */
export function wantedLanguage() {
  const { urls, root } = offered();
  const wishes = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0].toLowerCase()]);
  const chosen = cookiesIn(document, root).read("language") ?? "";
  return [chosen, ...wishes].find((tag) => tag === "en" || tag in urls) ?? "en";
}

/**
 * Gives whether the words have come. The page hears of them by a "wordschange" event.
 * @type {(tag: string, remember?: () => void) => Promise<boolean>}
 */
export function loadWords(tag, remember) {
  return new Promise((resolve) => {
    const src = offered().urls[tag];
    function arrived() {
      remember?.();
      document.documentElement.lang = words().language;
      dispatchEvent(new Event("wordschange"));
      resolve(true);
    }
    if (src) {
      const script = Object.assign(document.createElement("script"), { src, onload: arrived });
      script.onerror = () => resolve(false);
      setTimeout(resolve, PATIENCE_MS, false);
      document.head.append(script);
    } else {
      Reflect.deleteProperty(globalThis, "words");
      arrived();
    }
  });
}

/** @param {string} tag */
async function choose(tag) {
  const { names, root } = offered();
  if (await loadWords(tag, () => cookiesIn(document, root).write("language", tag))) return;
  ask(names[tag], () =>
    h(
      "p",
      _("This language is not on this phone yet. Choose it again when there is a connection."),
    ),
  );
}

/** @type {(chosen?: () => void) => Child} Each language, named in itself. */
export const languageButtons = (chosen) =>
  h(
    "div.buttons.languages",
    { role: "group", "aria-label": _("Language") },
    Object.entries(offered().names).map(([tag, name]) =>
      button(
        ".button",
        () => {
          chosen?.();
          choose(tag);
        },
        { lang: tag, "aria-current": tag === words().language && "true" },
        name,
      ),
    ),
  );

/** Names the language in use, and opens the others. */
export const languageChooser = () =>
  button(
    ".text-button",
    () => ask(_("Language"), (answer) => languageButtons(() => answer(null))),
    { id: "language" },
    h("span", { "aria-hidden": "true" }, "🌐 "),
    offered().names[words().language] ?? words().language,
  );
