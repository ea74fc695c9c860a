// Which moment of the game is on the table. Moves made while someone watches play out one at a time,
// those that they missed wait for a tap each, and anyone may step back.

/** @import { Move, Snapshot } from "./types.js" */
import { passing } from "../../static/passing.js";
import { chime } from "../../static/sound.js";
import { isSpeaking } from "../../static/speech.js";
import { redraw, state } from "../../static/state.js";
import { progress } from "../../static/storage.js";
import { spendsCharm } from "./position.js";

const CALLING = 900;
const TURNING = 1100;
const APPLAUDING = 3000;
const LISTENING = 200;

/** @type {ReturnType<typeof passing<number>>} A look back, which ends when my turn comes or goes. */
const review = passing("review", ({ awaited, my_seats: seats }) =>
  awaited.filter((it) => seats.includes(it)),
);
/** @type {number | null} */
let deal = null;
/** @type {Move[]} */
let history = [];
let shown = 0;
let isCalling = false;
/** Zero unless the moves are playing by themselves. */
let timer = 0;

/** @param {Snapshot} snapshot */
export function observeMoves({ view, my_seats: seats, ...snapshot }) {
  const wasAbreast = deal === snapshot.deal && shown === history.length;
  const isOwn = (/** @type {Move} */ move) => seats.includes(move.seat) && !move.by_computer;
  history = view.history;
  if (deal !== snapshot.deal) {
    deal = snapshot.deal;
    const kept = progress.get("kazuate");
    const sinceOwnMove = history.map(isOwn).lastIndexOf(true) + 1;
    const isNewcomer = snapshot.over || !seats.length;
    stop(
      kept?.deal === deal
        ? Math.max(kept.shown, sinceOwnMove - 1)
        : isNewcomer
          ? history.length
          : sinceOwnMove,
    );
  } else if (wasAbreast && shown < history.length) {
    // The mover knows what they called.
    const isKnown = isOwn(history[shown]);
    if (!state.wasAway) {
      isCalling = isKnown;
      tick();
    } else if (isKnown) {
      showNext();
    }
  }
}

/**
 * How many moves the table shows, the call that is in the air, and whether the next move waits for a tap.
 * @returns {{ count: number, calling: Move | null, isReview: boolean, isMissed: boolean }}
 */
export function moment() {
  const count = review.get();
  if (count !== null) return { count, calling: null, isReview: true, isMissed: false };
  return { count: shown, calling: isCalling ? history[shown] : null, isReview: false, isMissed: !timer };
}

/** @param {number} by */
export function stepThrough(by) {
  const count = Math.min(Math.max(0, moment().count + by), history.length);
  stop(shown);
  if (count > shown) showNext();
  review.set(count < shown ? count : null);
}

export function catchUp() {
  stop(history.length);
  review.set(null);
}

/** @param {number} count */
function stop(count) {
  clearTimeout(timer);
  [timer, isCalling] = [0, false];
  markShown(Math.min(count, history.length));
}

function tick() {
  if (state.snapshot?.deal !== deal || state.sheet || review.get() !== null || document.hidden) {
    stop(shown);
    return;
  }
  isCalling = !isCalling && "value" in history[shown];
  if (!isCalling) showNext();
  const again = () => {
    // The table keeps pace with the voice.
    if (isSpeaking()) {
      timer = setTimeout(again, LISTENING);
      return;
    }
    tick();
    redraw();
  };
  const last = history[shown - 1];
  const pause = last?.turned?.went_out || spendsCharm(last) ? APPLAUDING : TURNING;
  timer = shown < history.length ? setTimeout(again, isCalling ? CALLING : pause) : 0;
}

function showNext() {
  const move = history[shown];
  markShown(shown + 1);
  if (move.turned && !move.turned.went_out) chime(move.kind === "hit" ? "good" : "bad");
}

/** @param {number} count */
function markShown(count) {
  shown = count;
  progress.set("kazuate", { deal, shown });
}
