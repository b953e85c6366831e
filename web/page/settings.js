// What is chosen under "New game": who plays, and who does the subtraction. These choices are for
// the next game. Each game has a setup of its own, which its table holds.

import { byId, field } from "./dom.js";
import { SIDES } from "./status.js";

/** @import { Setup, Side, View } from "./types.js" */

/** @returns {HTMLInputElement[]} The value of each is the computer's side, or empty. */
function playerOptions() {
  return [...byId("players").querySelectorAll("input")];
}

/** @returns {Setup} */
export function nextSetup() {
  const chosen = playerOptions().find((option) => option.checked);
  return {
    computer: SIDES.find((side) => side === chosen?.value) ?? null,
    subtracts: field("subtracts").checked,
  };
}

/** @param {{computer?: Side | null, subtracts: boolean}} setup The players stay if it has none. */
export function chooseNextSetup({ computer, subtracts }) {
  field("subtracts").checked = subtracts;
  if (computer === undefined) return;
  for (const option of playerOptions()) {
    option.checked = option.value === (computer ?? "");
  }
}

/**
 * Says where the game on show differs from what is chosen.
 * @param {View} view
 */
export function drawSetupNotes({ computer, subtracts }) {
  const next = nextSetup();
  byId("next-game").hidden = next.computer === computer;
  byId("keeps-subtraction").hidden = next.subtracts || !subtracts;
  byId("lacks-subtraction").hidden = subtracts || !next.subtracts;
}
