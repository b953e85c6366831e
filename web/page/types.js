// What `Table.view` and `Table.proof` give. Game numbers are strings, as they may have 1,000 digits.

/**
 * @typedef {"Alice" | "Bob"} Side
 *
 * @typedef {object} Cell
 * @property {string} number
 * @property {string} label The number, shortened if it is long.
 * @property {Side | "start" | null} owner
 * @property {boolean} isFinal Whether the game ends with this number on the board.
 * @property {number} leftOutBefore How many numbers a list skips before this one.
 *
 * @typedef {object} Game
 * @property {string} start The starting numbers, with commas between them.
 * @property {{by: Side, text: string, adds: string}[]} moves The latest ones, in order.
 * @property {number} played
 * @property {string} left How many moves are still to come.
 * @property {number} size How many numbers are on the board.
 * @property {boolean} isOver
 * @property {string} gcd
 *
 * @typedef {object} View
 * @property {{isGrid: boolean, cells: Cell[]}} board
 * @property {Game | null} game Null while the opening numbers are being picked.
 * @property {string | null} upTo The largest opening number.
 * @property {string | null} firstPick
 * @property {{by: Side, text: string} | null} lastPick Set when the latest turn was a pick.
 * @property {Side | null} computer
 * @property {Side} turn
 * @property {boolean} isComputersTurn
 * @property {boolean} canUndo Whether a person has had a turn.
 * @property {Side} winner
 *
 * @typedef {{claim: string, reasons: string, working: string[]}} ProofStep
 */

/**
 * What the people at the page have guessed and seen in one game.
 * @typedef {object} Choices
 * @property {Side | null} guess
 * @property {boolean} showsWhy
 * @property {boolean} [hasSeenProof]
 * @property {boolean} [hasSeenWinner] By "Why?" or by the end of the game. It fixes the guess.
 */

export {};
