// Lets pytest call the browser's modules. Each line read is a function's source and its argument,
// and each line written is the result.

import { readdirSync } from "node:fs";
import { createInterface } from "node:readline";

const root = new URL("../../static/js/", import.meta.url);
const files = readdirSync(new URL("game/", root)).filter((name) => name.endsWith(".js"));
const names = [...files.map((name) => `game/${name}`), "phone/entries.js", "phone/steps.js"];
for (const name of names) Object.assign(globalThis, await import(new URL(name, root)));

for await (const line of createInterface({ input: process.stdin })) {
  const [source, argument] = JSON.parse(line);
  console.log(JSON.stringify(new Function(`return ${source}`)()(argument) ?? null));
}
