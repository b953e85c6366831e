// What `Table.view` gives. Game numbers are strings, as they may have 1,000 digits.

/**
 * @typedef {"Alice" | "Bob"} Side
 *
 * @typedef {object} Cell
 * @property {string} number
 * @property {string} label The number, shortened if it is long.
 * @property {Side | "start" | null} owner
 * @property {boolean} isFinal Whether the game ends with this number in the set.
 *
 * @typedef {object} Game
 * @property {string} start The starting numbers, with commas between them.
 * @property {{by: Side, text: string, adds: string}[]} moves The latest ones, in order.
 * @property {number} played
 * @property {boolean} isOver
 * @property {string} gcd
 * @property {string} max
 * @property {string} finalSize
 * @property {number} size How many numbers there are now or, once the game is over, were at its start.
 * @property {string} left How many moves are left from there.
 * @property {"odd" | "even"} parity
 *
 * @typedef {object} View
 * @property {{isGrid: boolean, cells: Cell[], leftOut: number}} board
 * @property {Game | null} game Null while the opening numbers are being picked.
 * @property {string | null} upTo The largest opening number.
 * @property {string | null} firstPick
 * @property {Side} turn
 * @property {boolean} isComputersTurn
 * @property {boolean} canUndo
 * @property {Side} winner
 * @property {number} titlesSkipped
 */

/**
 * What the people at the page have chosen.
 * @typedef {object} Choices
 * @property {Side | null} computer
 * @property {Side | null} guess
 * @property {boolean} showsWhy
 */

export {};
