// The shapes that the modules share. docs/table-page.md describes the JSON.

/** @import { Today } from "../today/static/types.js" */
/** @import { Child } from "./dom.js" */

/**
 * Something that a seat can do now. It is posted back as it came, with `text` or `choice` filled in.
 * @typedef {{ kind: string, seat: number | null, [field: string]: any }} Offer
 */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {string} face
 * @property {boolean} child
 * @property {boolean} computer
 * @property {boolean} gone
 */

/** @typedef {{ face: string, stamp: string, at: number }} Stamp */

/**
 * @typedef {object} Album
 * @property {{ game: string, played: number, record: any }[]} games
 * @property {{ name: string, face: string, wins: number }[]} winners
 */

/**
 * @typedef {object} Ending
 * @property {string} game
 * @property {number} dealt_at_step
 * @property {string} why
 * @property {number} score
 * @property {string[]} winners
 * @property {string} ended_by The name of whoever stopped it, if anyone did.
 */

/**
 * @template [View=any]
 * @typedef {object} Snapshot
 * @property {number} step
 * @property {boolean} over
 * @property {Offer[]} offers
 * @property {"ja" | "en"} language
 * @property {"empty" | "lobby" | "game" | "missed" | "today"} stage The last two are the page's own.
 * @property {string | null} game
 * @property {number | null} deal The step at which this game was dealt.
 * @property {Player[]} players
 * @property {number | null} seat
 * @property {number[]} my_seats
 * @property {number[]} awaited While the wait is discreet, it names no seat but this one.
 * @property {boolean} discreet
 * @property {boolean} practice
 * @property {Album} album
 * @property {View} view
 * @property {string} face Of whoever a stamp from this page is from.
 * @property {Stamp[]} stamps The latest of each link, for a few seconds.
 * @property {number[]} here
 * @property {number[]} own_screens The children who are here by a link of their own.
 * @property {boolean} for_child Whether this link is a child's own, seated or not.
 * @property {boolean} untold
 * @property {string} share_text
 * @property {string} share_url
 * @property {number[]} seat_counts How many can play this game.
 * @property {number | null} ended_by
 * @property {Ending | null} last_ending Of the last game to be put away.
 * @property {Today | null} [today]
 * @property {any} [advice] In the answer to one move, for its seat alone.
 * @property {boolean} [covered] The page's own mark: the curtain has taken this phone's secrets out.
 */

/**
 * A sentence for the ear. It is said once, when it comes onto the screen, and holds no secret.
 * @typedef {object} Line
 * @property {string} text
 * @property {string} [at] A selector of what glows while it is said. A step other than the prompt is
 *   left out if that is not there.
 * @property {string} [news] Makes it something that has happened, for the whole room, and tells it from
 *   another in the same words. Any other line is a step, for whoever holds the phone.
 * @property {boolean} [passed] The voice's own mark: the listener has tapped since it came.
 */

/** @typedef {(Line | false | null | undefined)[]} Lines */

/**
 * What a game puts on the screen.
 * @typedef {object} Layout
 * @property {Child} [score] In place of the title.
 * @property {Child} [seats] Above the table.
 * @property {Child} board On the table.
 * @property {string} prompt What happens next, in a sentence.
 * @property {Lines} [lines] All of it for the ear, in order. Without them the prompt is said.
 * @property {Child} [controls] Below the prompt.
 * @property {Child} [foot] At the bottom of the screen, where it never moves.
 * @property {boolean} [isPast] It shows what has happened, so the curtain and the next game wait.
 * @property {boolean} [calling] It is this seat's move.
 * @property {boolean} [asking] It asks this seat for something that nobody is waiting for yet.
 * @property {Moment} [moment] What there is to celebrate.
 */

/**
 * @typedef {object} Moment
 * @property {"match" | "near" | "out" | "win" | "clear"} kind
 * @property {string | number} [id] Which one of its kind, where a deal has several.
 * @property {string} [face] Whose win it is.
 * @property {string} [words] For a moment that the prompt does not tell.
 */

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} emoji
 * @property {() => string} title
 * @property {() => string} blurb
 * @property {() => { heading: string, example: Child, text: string }[]} rules
 * @property {() => Record<string, { emoji: string, label: string }>} options
 * @property {(snapshot: Snapshot) => void} observe Is given each new snapshot before it is drawn.
 * @property {(view: any) => any} publicView What an onlooker has of a seat's view.
 * @property {string[]} ownMoves The kinds of offer that only a seat's owner sees.
 * @property {(snapshot: Snapshot) => string[]} secretMoves The kinds after which a shared phone's curtain falls at once.
 * @property {(view: any) => number[]} [wanted] Seats that are not waited for, but have something to do.
 * @property {(snapshot: Snapshot) => Layout} draw
 * @property {(snapshot: Snapshot) => Lines} lessons For a first game. Each waits until what it points at is on the screen.
 * @property {(snapshot: Snapshot, layout: Layout) => Lines} narrate Is given only what an onlooker has of the view.
 * @property {(ending: Ending) => string[]} tellEnding Why it ended, and anything more, in sentences.
 * @property {() => Child} [setUp] Its own part of the lobby's settings.
 * @property {(record: any) => { figures: [string, number][], snaps: Child }} [album] Its own part of it.
 */

export {};
