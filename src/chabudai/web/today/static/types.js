// What `today=…` adds to a snapshot. docs/table-page.md describes it.

/** @import { Line } from "../../static/types.js" */

/** @typedef {{ who: string, name: string, face: string }} Person */
/** @typedef {{ emoji: string, text: string, note: string, words: Person[] }} Group Those who thought alike. */
/** @typedef {{ emoji: string, label: string, look: string, calls?: boolean, current?: boolean }} Way */

/**
 * @typedef {object} Day
 * @property {string} date
 * @property {string} when
 * @property {string} emoji
 * @property {string} title
 * @property {Person[]} answered
 * @property {Group[]} groups Empty while the words are secret.
 */

/**
 * @typedef {object} Screen
 * @property {string} look The query that it answers.
 * @property {string | null} child Who holds the phone, if a child does.
 * @property {string} heading
 * @property {string} prompt
 * @property {boolean} calling The game waits for this phone.
 * @property {Day[]} days Those that have ended, the latest first.
 * @property {Way[]} ways
 * @property {Way[]} [people] Whose scrapbook it can be.
 * @property {string | null} [file] The query of the saved scrapbook's first part.
 * @property {{ emoji: string, text: string }[]} [pictures]
 * @property {string | null} [mine]
 * @property {boolean} [matched]
 * @property {string} [note]
 * @property {Line[]} [lines]
 */

/** @typedef {Screen & Day} Today The scrapbook's has no day of its own. */

export {};
