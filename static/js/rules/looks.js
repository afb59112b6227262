// How players are told apart at a glance: colours, initials and shortened names. A test holds these
// equal to scorekeeper/store/looks.py and scorekeeper/sparts/words.py.

/** @typedef {{name: string, colour: string, initial: string | null}} Someone */

const COLOURS = "red blue green purple amber teal pink olive brown slate indigo plum".split(" ");
// Scripts and symbols whose letters take the room of two Latin ones.
const WIDE =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60\u{20000}-\u{3fffd}]|\p{EPres}/u;
const BLANKS = /\p{Cf}|[\u115f\u1160\u2800\u3164\uffa0]|\u034f|\u17b4|\u17b5|[\ufe00-\ufe0f]/gu;

/** @param {string} text Without the characters that draw nothing. */
export const visible = (text) => text.replace(BLANKS, "");
/** @type {(text: string) => string[]} */
const lettersOf = (text) => text.match(/[\p{L}\p{N}]/gu) ?? [];
/** @type {(list: string[], item: string) => number} */
const timesIn = (list, item) => list.filter((other) => other === item).length;

/** @param {string[]} used Gives the first of the colours that are used least. */
export function freeColour(used) {
  const uses = COLOURS.map((colour) => timesIn(used, colour));
  return COLOURS[uses.indexOf(Math.min(...uses))];
}

/** @param {Someone} player Sorts by code point, as Python does. `<` alone misplaces emoji. */
const sortKey = ({ name }) => [...name].map((letter) => letter.padStart(2, "\0")).join("");

/** @param {string} name */
function firstLetter(name) {
  const shown = visible(name).trim();
  return (lettersOf(shown)[0] ?? [...shown][0] ?? "?").toUpperCase();
}

/**
 * Each player's own colour and initial, changed only where two would be the same. Clashes are
 * settled in order of name, so the order of `players` makes no difference.
 * @param {Someone[]} players
 */
export function looks(players) {
  const byName = [...players].sort((one, other) => (sortKey(one) < sortKey(other) ? -1 : 1));
  const used = players.map(({ colour }) => colour);
  const wanted = byName.map(({ name, initial }) => initial || firstLetter(name));
  /** @type {string[][]} */
  const [colours, initials] = [[], []];
  byName.forEach(({ name, colour, initial }, index) => {
    colours.push(colours.includes(colour) ? freeColour([...used, ...colours]) : colour);
    const own = wanted[index];
    const clash = initials.includes(own) || (!initial && timesIn(wanted, own) > 1);
    initials.push(clash ? longerInitial(name, [...wanted, ...initials]) : own);
  });
  return players.map((player) => {
    const index = byName.indexOf(player);
    return { colour: colours[index], initial: initials[index] };
  });
}

/** @type {(name: string, taken: string[]) => string} For Ada King: AK, Ad, Aa and so on, then A2. */
function longerInitial(name, taken) {
  const laterWords = visible(name).split(" ").slice(1);
  const endings = [
    ...laterWords.flatMap((word) => lettersOf(word)[0]?.toUpperCase() ?? []),
    ...lettersOf(visible(name).toLowerCase()).slice(1),
    ...taken.map((_, index) => index + 2),
  ];
  const first = firstLetter(name);
  return endings.map((ending) => first + ending).find((text) => !taken.includes(text)) ?? first;
}

/** @type {(name: string, room: number) => string} Cut to the room of so many Latin letters. */
export function shortened(name, room) {
  let width = 0;
  const fitting = [...name].filter((letter) => {
    width += WIDE.test(letter) ? 2 : 1;
    return width < room;
  });
  return width <= room ? name : `${fitting.join("").trimEnd()}…`;
}

/**
 * Each name shortened, and no two alike: Daniel and Danielle become Dan…l and Dan…e.
 * @type {(names: string[], room: number) => string[]}
 */
export function distinctShort(names, room) {
  let short = names.map((name) => shortened(name, room));
  for (const attempt of [0, 1, 2]) {
    short = short.map((text, index, all) => {
      const name = names[index];
      // Danie… could be Daniel or Danielle, even where Daniel is written in full.
      const beginSo = names.filter(
        (other) => text.endsWith("…") && other.startsWith(text.slice(0, -1)),
      );
      const clashes = timesIn(all, text) > 1 || beginSo.length > 1;
      if (!clashes || shortened(name, room) === name) return text;
      const lastLetter = [...name].at(-1);
      const [ofLastWord] = name.slice(name.lastIndexOf(" ") + 1);
      const endings = [name.includes(" ") ? ofLastWord : lastLetter, lastLetter, index + 1];
      return shortened(name, room - 1) + endings[attempt];
    });
  }
  return short;
}
