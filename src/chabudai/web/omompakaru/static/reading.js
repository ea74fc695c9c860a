// How far this phone has read. Each closed topic, and the clearing of the game, stays until Next is tapped.

/** @import { Round, Snapshot, View } from "./types.js" */
import { place } from "../../static/place.js";
import { chime } from "../../static/sound.js";
import { redraw, state } from "../../static/state.js";
import { progress } from "../../static/storage.js";

const BEAT = 650;
const BEATS = 3;

/**
 * How many topics' words have been turned over here, how many outcomes left, and whether the clear has been.
 * `hints` is the last topic that was on the table here, and how many it had.
 * @type {{ deal: number | null, words: number, outcomes: number, clear: boolean, hints?: number[] }}
 */
let seen = { deal: null, words: 0, outcomes: 0, clear: false };
let beatsLeft = 0;
let timer = 0;

/** @param {Snapshot} snapshot */
export function observeRounds(snapshot) {
  const { deal, view } = snapshot;
  const closed = view.rounds.length;
  if (seen.deal !== deal) {
    const kept = progress.get("omompakaru");
    const known = firstMissed(snapshot);
    seen =
      kept?.deal === deal ? kept : { deal, words: known, outcomes: known, clear: known > clearedAt(view) };
    countDown(0);
  }
  remember({
    words: Math.min(seen.words, closed + Number(view.verdict !== null)),
    outcomes: Math.min(seen.outcomes, closed),
    clear: seen.clear && view.won >= view.goal,
  });
  turnOver(snapshot);
}

/**
 * What is to be read before the game as it stands: a closed topic by its index, or the clear.
 * @param {View} view
 * @returns {number | "clear" | null}
 */
export function unread(view) {
  const isPlayedOn =
    view.phase !== "cleared" && view.rounds.length + Number(!view.ending) > clearedAt(view) + 1;
  if (isPlayedOn && !seen.clear && seen.outcomes > clearedAt(view)) return "clear";
  return seen.outcomes < view.rounds.length ? seen.outcomes : null;
}

/**
 * Those of a topic's hints that came while this phone was away.
 * @param {Round} round
 * @param {number} index
 */
export function missedHints({ clues }, index) {
  return clues.slice(seen.hints?.[0] === index ? seen.hints[1] : 0);
}

/** The beats of せーの that are still to come. */
export function countdown() {
  return beatsLeft;
}

/** @param {Snapshot} snapshot */
export function readOn(snapshot) {
  remember(unread(snapshot.view) === "clear" ? { clear: true } : { outcomes: seen.outcomes + 1 });
  turnOver(snapshot);
  redraw();
}

/** @param {Snapshot} snapshot */
export function skipToNow(snapshot) {
  const { rounds, won, goal } = snapshot.view;
  remember({ outcomes: rounds.length, clear: won >= goal });
  turnOver(snapshot);
  redraw();
}

/** For whoever chooses to play on, who has seen that the game was cleared. */
export function leaveClear() {
  remember({ clear: true });
}

/**
 * The index of the topic that cleared the game.
 * @param {View} view
 */
export function clearedAt({ rounds, goal }) {
  return rounds.flatMap(({ won }, index) => (won ? [index] : []))[goal - 1] ?? Infinity;
}

/**
 * On a phone that is new to this game, a player has seen the topics before that of their last hint.
 * @param {Snapshot} snapshot
 */
function firstMissed({ view, my_seats: seats }) {
  if (!seats.length) return view.rounds.length;
  const hinted = [...view.rounds, view].map(({ clues }) => clues.some(({ seat }) => seats.includes(seat)));
  return Math.max(0, hinted.lastIndexOf(true));
}

/**
 * Counts down to the latest words. Spoken ones are counted by the challenger's phone alone, since no two
 * phones hear of a challenge at the same moment, unless their requests are held.
 * @param {Snapshot} snapshot
 */
function turnOver({ view, my_seats: seats, own_screens: apart, seat }) {
  const index = seen.outcomes;
  const round = view.rounds[index] ?? view.verdict;
  if (!round) {
    countDown(0);
    remember({ hints: [index, view.clues.length] });
  }
  if (!round || index < seen.words || unread(view) === "clear") return;
  remember({ words: index + 1 });
  const { challenger } = round;
  const isChallenger = seat === challenger || (seats.includes(challenger) && !apart.includes(challenger));
  const isLatest = index >= view.rounds.length - Number(!view.verdict);
  countDown(
    (view.aloud ? (isChallenger || place.holdsFor) && round.won === null && !state.wasAway : isLatest)
      ? BEATS
      : 0,
  );
}

/** @param {number} beats */
function countDown(beats) {
  clearTimeout(timer);
  beatsLeft = beats;
  if (!beats) return;
  chime("count");
  timer = setTimeout(() => {
    countDown(beats - 1);
    redraw();
  }, BEAT);
}

/** @param {Partial<typeof seen>} more */
function remember(more) {
  seen = { ...seen, ...more };
  progress.set("omompakaru", seen);
}
