// Seeded chance and a made-up clock, so that an evening can be played again exactly.

let state = 0;
let now = 0;

export function seed(number) {
  state = Math.imul(number + 1, 0x9e3779b1);
  now = new Date(2026, 2, 14, 19).getTime();
}

function random() {
  state = (state + 0x6d2b79f5) | 0;
  let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
  return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
}

export const chance = (odds) => random() < odds;
export const between = (least, most) => least + Math.floor(random() * (most - least + 1));
export const pick = (items) => items[between(0, items.length - 1)];

export function shuffled(items) {
  const left = [...items];
  return items.map(() => left.splice(between(0, left.length - 1), 1)[0]);
}

crypto.getRandomValues = (bytes) => bytes.map(() => between(0, 255));
globalThis.Date = class extends Date {
  constructor(...given) {
    super(...(given.length ? given : [Date.now()]));
  }

  static now() {
    now += 50;
    return now;
  }
};
