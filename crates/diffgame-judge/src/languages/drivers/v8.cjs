// What the V8 shell on Codeforces, or a page in a tutorial, gives a solution, and Node.js does not.
"use strict";

/** @type {string[] | undefined} */
let lines;

Object.assign(globalThis, {
  readline: () => (lines = lines || require("fs").readFileSync(0, "utf8").split("\n")).shift(),
  print: (/** @type {unknown[]} */ ...parts) => process.stdout.write(`${parts.join(" ")}\n`),
  write: (/** @type {unknown[]} */ ...parts) => process.stdout.write(parts.join(" ")),
  document: { write: (/** @type {unknown[]} */ ...parts) => process.stdout.write(parts.join("")) },
});
