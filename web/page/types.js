// What `Table.view` and `Table.proof` give, as `src/view.rs` and `src/board.rs` define it.
// Game numbers are strings, as they may have 1,000 digits.

/**
 * @typedef {"Alice" | "Bob"} Side
 *
 * @typedef {object} Cell
 * @property {string} number
 * @property {string} label The number, shortened if it is long.
 * @property {Side | "start" | null} owner
 * @property {boolean} isMissing Whether "Why?" lights up this empty cell, as still to be filled.
 * @property {number} leftOutBefore How many numbers a list skips before this one.
 *
 * @typedef {object} PlayedMove
 * @property {Side} by
 * @property {string} text Like `36 − 25 = 11`.
 * @property {string} adds
 *
 * @typedef {object} Game
 * @property {string[]} start In rising order.
 * @property {PlayedMove[]} moves The latest ones, in order.
 * @property {number} played
 * @property {string} left How many moves are still to come.
 * @property {number} size How many numbers are on the board.
 * @property {boolean} isOver
 * @property {string} gcd
 *
 * @typedef {object} View
 * @property {{isGrid: boolean, cells: Cell[]}} board
 * @property {string[]} picked One number, or two that wait for the pupil's subtraction.
 * @property {string[]} hinted
 * @property {Game | null} game Null while the opening numbers are being picked.
 * @property {string | null} upTo The largest opening number.
 * @property {string | null} firstPick
 * @property {Side | null} computer
 * @property {boolean} subtracts
 * @property {Side} turn
 * @property {boolean} isComputersTurn
 * @property {boolean} canUndo Whether a person has had a turn.
 * @property {Side} winner
 *
 * @typedef {{claim: string, reasons: string, working: string[]}} ProofStep
 */

/**
 * @typedef {object} Setup
 * @property {Side | null} computer The computer's side, if it plays.
 * @property {boolean} subtracts Whether the players do the subtraction.
 */

/**
 * What the people at the page have chosen, guessed and seen in one game.
 * @typedef {object} Choices
 * @property {Side | null} guess
 * @property {boolean} showsWhy
 * @property {boolean} [hasSeenProof]
 * @property {boolean} [hasSeenWinner] Of this start, by "Why?" or by the end. It fixes the guess.
 * @property {string} [note] What is wrong or doubtful in the file that the game came from.
 */

export {};
