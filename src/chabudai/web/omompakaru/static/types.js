// Omompakaru's view, as view_json.py writes it.

/** @typedef {{ emoji: string, text: string }} Picture */
/** @typedef {Picture & { answers: Picture[] }} Card */
/** @typedef {Picture & { seat: number }} Word */
/** @typedef {{ seat: number, card: Card, answer: Picture | null }} Clue */
/** @typedef {Picture & { kind: "alike" | "agreed" | "near" | "apart" }} Outcome */
/** @typedef {{ topic: Picture, challenger: number, clues: Clue[], groups: Word[][], won: boolean | null, outcome: Outcome | null }} Round */
/** @typedef {{ what: "skipped" | "left" | "joined" | "called_off" | "undone" | "corrected", seats: number[], topic: number }} Aside */

/**
 * @typedef {object} View
 * @property {"turn" | "answering" | "thinking" | "verdict" | "cleared" | "finished"} phase
 * @property {"no_lives" | "no_topics" | "stopped" | "too_few" | null} ending
 * @property {Picture | null} topic
 * @property {Picture[]} pictures Words to choose from, in this seat's order.
 * @property {(Card & { seat: number }) | null} card The card that is up, and not yet answered.
 * @property {Clue[]} clues
 * @property {Card | null} correctable The last clue's card, while its owner can correct the answer.
 * @property {Round[]} rounds
 * @property {Round | null} verdict Words that are shown, and not yet judged.
 * @property {number} won
 * @property {number} goal
 * @property {number} lives
 * @property {number} lives_at_start
 * @property {number} pile
 * @property {{ what: string, seats: number[] }} news The latest public move.
 * @property {Aside[]} asides What has happened besides the moves, by the index of its topic.
 * @property {number[]} given The seats whose word is in.
 * @property {number[]} asked_early The seats that are led to give theirs before the challenge.
 * @property {boolean} aloud
 * @property {number} longest The most characters of an answer or a word.
 * @property {(Card & { number: number })[]} hand
 * @property {Picture | null} word
 */

/** @typedef {import("../../static/types.js").Snapshot<View>} Snapshot */

export {};
