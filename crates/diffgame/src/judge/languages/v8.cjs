// What the V8 shell on Codeforces gives a JavaScript solution, and Node.js does not.
"use strict";

/** @type {string[] | undefined} */
let lines;

Object.assign(globalThis, {
  readline: () => (lines ??= require("node:fs").readFileSync(0, "utf8").split("\n")).shift(),
  print: (/** @type {unknown[]} */ ...parts) => process.stdout.write(`${parts.join(" ")}\n`),
  write: (/** @type {unknown[]} */ ...parts) => process.stdout.write(parts.join(" ")),
});
