// Kazuate's view, as view_json.py writes it.

/**
 * @typedef {object} Tile
 * @property {number} animal
 * @property {number | null} face
 * @property {boolean} up
 * @property {boolean} sheltered
 * @property {number[]} misses
 * @property {boolean} known_ditto
 * @property {Reading | null} [reading] Where advice is on, for a tile that this seat may call.
 */

/**
 * @typedef {object} Reading
 * @property {number[]} possible
 * @property {number | null} low The face-up number on its left.
 * @property {number | null} high The face-up number on its right.
 */

/** @typedef {{ seat: number, animal: number, face: number, left_shelter: boolean, went_out: boolean }} Turned */
/**
 * @typedef {object} Called
 * @property {"hit" | "miss" | "ditto_miss"} kind
 * @property {number} seat
 * @property {number} stake
 * @property {number} target
 * @property {number} animal
 * @property {number} value
 * @property {Turned | null} turned Null if a charm was spent on the miss.
 */
/** @typedef {{ kind: "defend", seat: number, turned: null } | { kind: "pick", seat: number, turned: Turned }} Uncalled */
/** @typedef {(Called | Uncalled) & { by_computer: boolean }} Move One `by_computer` was made for someone who was skipped or had left. */

/**
 * @typedef {object} View
 * @property {"arranging" | "first_call" | "after_hit" | "picking" | "finished"} phase
 * @property {number | null} mover
 * @property {number | null} stake
 * @property {number | null} attacker Whose tile the Ditto's owner picks.
 * @property {number | null} winner
 * @property {number} ready_count
 * @property {number[]} own_row
 * @property {Tile[][]} rows
 * @property {Move[]} history
 * @property {number[]} advice_taken
 * @property {number[]} charms How many each seat has left.
 * @property {number[]} all_seen Values of which this seat can see every copy.
 */

/**
 * @typedef {object} Advice
 * @property {number} target
 * @property {number} animal
 * @property {number} value
 * @property {number} percent
 * @property {boolean} certain
 * @property {{ ja: string, en: string }} because
 */

/** @typedef {import("../../static/types.js").Snapshot<View> & { advice?: Advice }} Snapshot */

export {};
