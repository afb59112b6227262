// Messages in the reader's language, from the same catalogue as the server's. A page loads its
// language's words as a script of their own. Call these when drawing, never as a module loads.

/**
 * From `for_scripts` in scorekeeper/locale/catalogues.py.
 * @typedef {object} Words
 * @property {string} language
 * @property {string} locale For `Intl`.
 * @property {Record<string, string | string[]>} messages By their English.
 * @property {Record<string, number>} forms Where each plural form, such as "one", is in a message.
 * @property {string} [lesson] How to play, as HTML. The table's page holds the English one.
 */
/** @typedef {Record<string, string | number | null>} Parameters */

/** @type {Words} */
const ENGLISH = { language: "en", locale: "en-GB", messages: {}, forms: {} };

/** @type {() => Words} */
export const words = () => Reflect.get(globalThis, "words") ?? ENGLISH;

/** @type {WeakMap<Words, ReturnType<typeof newFormats>>} Making them takes longer than a tap may. */
const made = new WeakMap();

/** @param {string} locale */
const newFormats = (locale) => ({
  number: new Intl.NumberFormat(locale),
  list: new Intl.ListFormat(locale),
  plural: new Intl.PluralRules(locale),
  ordinal: new Intl.PluralRules(locale, { type: "ordinal" }),
});

export function formats() {
  const found = made.get(words()) ?? newFormats(words().locale);
  made.set(words(), found);
  return found;
}

/** @param {number} count With a true minus sign: a hyphen is easy to miss in a dim room. */
export const number = (count) =>
  formats()
    .number.format(count || 0)
    .replace("-", "−");

/** @type {(message: string, parameters?: Parameters) => string} */
const filled = (message, parameters) =>
  parameters ? message.replace(/\{(\w+)\}/g, (_whole, name) => `${parameters[name]}`) : message;

/** @type {(message: string, parameters?: Parameters) => string} As in _("{name} deals.", {name}). */
export const _ = (message, parameters) =>
  filled(`${words().messages[message] ?? message}`, parameters);

/** @type {(context: string, message: string, parameters?: Parameters) => string} */
export const pgettext = (context, message, parameters) =>
  filled(`${words().messages[`${context}\u0004${message}`] ?? message}`, parameters);

/**
 * The number is the parameter `count`.
 * @type {(one: string, many: string, count: number, parameters?: Parameters) => string}
 */
export function ngettext(one, many, count, parameters) {
  const { messages, forms } = words();
  const translated = messages[one]?.[forms[formats().plural.select(Math.abs(count))]];
  const message = translated || (Math.abs(count) === 1 ? one : many);
  return filled(message, { count: number(count), ...parameters });
}
