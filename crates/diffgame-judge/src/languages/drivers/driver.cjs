// Calls a solution's function on each case. Arguments: its file, multi or single, wide or narrow values,
// its parameters, its name and its class. Given only the file, it checks the syntax.
"use strict";

const fs = require("fs");
const vm = require("vm");

const [file, layout, numbers, parameters, name, owner] = process.argv.slice(2);
const text = fs.readFileSync(file, "utf8");

/**
 * Compiles the solution, so that it first hands out a way to reach its function.
 * @returns {Function}
 */
function compile() {
  const source = text
    .replace(/^#!/, "//")
    .replace(/^export\s*(\{[^}]*\}|default\s+\w+\s*;?$)/gm, "")
    .replace(/^export\s+(default\s+)?(?=function|class|const|let|var)/gm, "");
  const method = `(${owner}.${name} ? ${owner} : new ${owner}()).${name}`;
  const handOut = name ? `diffgameHandOut((...given) => ${owner ? method : name}(...given));` : "";
  const scope = ["diffgameHandOut", "require", "module", "exports"];
  return vm.compileFunction(handOut + source, scope, { filename: file });
}

/**
 * Runs the solution's top level in silence. If that fails, its function may still work.
 * @param {Function} topLevel
 * @returns {Function}
 */
function load(topLevel) {
  const [write, exit] = [process.stdout.write, process.exit];
  const handedOut = /** @type {Function[]} */ ([]);
  process.stdout.write = () => true;
  process.exit = () => {
    throw new Error("exit while loading");
  };
  try {
    const exports = {};
    topLevel(handedOut.push.bind(handedOut), require, { exports }, exports);
  } catch (failure) {
    console.error(failure);
  }
  [process.stdout.write, process.exit] = [write, exit];
  return handedOut[0];
}

/**
 * Values past 2^53 are given as BigInt. A function that has no word of BigInt and cannot take them gets
 * Number, so that it is judged on its answers.
 * @param {(convert: (digits: string) => number | bigint) => unknown} call
 * @returns {unknown}
 */
function withNumbers(call) {
  if (numbers === "narrow") return call(Number);
  try {
    return call(BigInt);
  } catch (failure) {
    if (/BigInt|\b\d+n\b/.test(text)) throw failure;
    return call(Number);
  }
}

const topLevel = compile();
if (name) {
  // Reading at a position leaves the input there for the solution's top level too.
  const input = Buffer.alloc(fs.fstatSync(0).size);
  fs.readSync(0, input, 0, input.length, 0);
  const lines = input.toString().split("\n").reverse();
  const solve = load(topLevel);
  for (let cases = layout === "multi" ? Number(lines.pop()) : 1; cases > 0; cases--) {
    const [values, n] = lines.splice(-2);
    const result = withNumbers((convert) =>
      solve(...parameters.split(",").map((kind) => (kind === "n" ? Number(n) : values.split(" ").map(convert)))),
    );
    console.log(result === undefined || result === null ? "" : String(result));
  }
  // The solution may have left a handler waiting for input.
  process.stdout.write("", () => process.exit(0));
}
