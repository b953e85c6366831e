// The page's address: the start, and what is chosen under "New game". Examples are `#pick-30` and
// `#25,36&subtract&two-people`.

import { Table } from "../../target/web/diffgame_web.js";
import { FRAME_ADDRESS, IS_FRAMED } from "./frame.js";
import { nextSetup } from "./settings.js";

/** @import { Kept } from "./keep.js" */
/** @import { Side, View } from "./types.js" */

/**
 * @typedef {object} Link
 * @property {string} start
 * @property {boolean} subtracts
 * @property {Side | null} [computer] Absent if the link does not say who plays.
 */

/**
 * `&name=value` or a bare `&name`, also after `?`. Mail programs add their own, like `?_hsenc=p2A`.
 * The `&36` of `25&36` is no parameter, so that start is refused and not cut short.
 */
const PARAMETERS = /[?&](?:(?<name>[^?&=]+)=(?<value>[^?&]*)|(?<bareName>[a-z_][\w-]*))/gi;
/** HTML may have turned `&` into `&amp;`, even twice. */
const ESCAPED_AMPERSAND = /&(?:amp;)+/gi;
const VALUES_FOR_OFF = ["0", "false", "no", "off"];
/** A link in a sentence often takes the punctuation after it along. */
const CLOSING_PUNCTUATION = /[\s.,;:!?&)\]}>"'”’]+$/;
const OPENING_PREFIX = "pick-";
/** Longer links get cut by the programs that carry them. */
const MAX_ADDRESS_CHARS = 8000;

/**
 * @param {View} view
 * @returns {string} The start as an address gives it, or nothing if it is too long.
 */
export function startOf({ game, upTo }) {
  const start = game ? game.start.join() : OPENING_PREFIX + upTo;
  return start.length <= MAX_ADDRESS_CHARS ? start : "";
}

/** @returns {Link} */
export function readAddress() {
  const address = decodedHash().replace(ESCAPED_AMPERSAND, "&");
  const switchedOn = namesSwitchedOn(address);
  /** @type {Link} */
  const link = {
    start: address.replace(PARAMETERS, ""),
    subtracts: switchedOn.includes("subtract"),
  };
  if (switchedOn.includes("two-people")) link.computer = null;
  if (switchedOn.includes("computer-starts")) link.computer = "Alice";
  return link;
}

/**
 * @param {string} address
 * @returns {string[]} The names of its parameters, but for those like `&subtract=0`.
 */
function namesSwitchedOn(address) {
  const names = [];
  for (const parameter of address.toLowerCase().matchAll(PARAMETERS)) {
    const { name, bareName, value = "" } = parameter.groups ?? {};
    const isOff = VALUES_FOR_OFF.includes(value.replace(CLOSING_PUNCTUATION, ""));
    if (!isOff) names.push(name ?? bareName);
  }
  return names;
}

/** @returns {string} */
function decodedHash() {
  let hash = location.hash.slice(1);
  try {
    // Mail programs and course sites may each encode a link once more.
    while (hash.includes("%")) hash = decodeURIComponent(hash);
  } catch {
    // A stray `%` stays, and the start is refused for it.
  }
  return hash;
}

/**
 * @param {string} start As an address gives it.
 * @returns {Table}
 */
export function tableAt(start) {
  const bare = start.replace(CLOSING_PUNCTUATION, "");
  if (bare.toLowerCase().startsWith(OPENING_PREFIX)) {
    return Table.ofOpening(bare.slice(OPENING_PREFIX.length));
  }
  try {
    // The start may need its last bracket, as `(12,42)` does.
    return Table.ofSet(start);
  } catch {
    return Table.ofSet(bare);
  }
}

/**
 * @param {View} view
 * @returns {string} The link to its start, with what is chosen under "New game".
 */
export function linkTo(view) {
  const { computer, subtracts } = nextSetup();
  let hash = `#${startOf(view)}`;
  if (subtracts) hash += "&subtract";
  if (computer === null) hash += "&two-people";
  if (computer === "Alice") hash += "&computer-starts";
  return new URL(hash, location.href).href;
}

/**
 * Each entry of the tab's history names its own kept game, so Back returns to the game before.
 * @param {Kept} kept
 * @param {"pushState" | "replaceState"} method
 */
export function writeAddress({ id, view }, method) {
  const address = IS_FRAMED ? FRAME_ADDRESS : linkTo(view);
  const isWritten = history.state === id && location.href === address;
  if (isWritten) return;
  try {
    history[method](id, "", address);
  } catch {
    // A page inside `<iframe srcdoc>` has no address of its own, and plays without one.
  }
}
