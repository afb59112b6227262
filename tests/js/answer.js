// Lets pytest call the browser's modules. Each line read is a function's source and its argument,
// and each line written is the result.

import { readdirSync } from "node:fs";
import { createInterface } from "node:readline";
import { mock } from "node:test";

const root = new URL("../../static/js/", import.meta.url);
const files = readdirSync(new URL("rules/", root)).filter((name) => name.endsWith(".js"));
const names = [...files.map((name) => `rules/${name}`), "sync/limits.js", "sync/evening.js"];
names.push("screens/house-rules/words.js", "screens/house-rules/examples.js");
names.push("screens/table/ending/story.js", "screens/table/words.js");
for (const name of names) {
  // The global of that name is where a page keeps its language.
  const { words: _words, ...exported } = await import(new URL(name, root));
  Object.assign(globalThis, exported);
}

/** Calls a function with the clock stopped at that moment. */
globalThis.at = (moment, call) => {
  mock.timers.enable({ apis: ["Date"], now: new Date(moment) });
  const result = call();
  mock.timers.reset();
  return result;
};

for await (const line of createInterface({ input: process.stdin })) {
  const [source, argument] = JSON.parse(line);
  console.log(JSON.stringify(new Function(`return ${source}`)()(argument) ?? null));
}
