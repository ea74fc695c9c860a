// A game's ending stays until its reader moves on, whatever the others have started meanwhile.

/** @import { Snapshot } from "./types.js" */
import { redraw, state } from "./state.js";
import { progress } from "./storage.js";

/** @type {Snapshot | null} The game as it ended, or if this phone never had that, what the table kept of it. */
let unread = null;

/**
 * @param {Snapshot} snapshot
 * @param {boolean} isOwnMove
 */
export function noteEnding(snapshot, isOwnMove) {
  const [shown, ending] = [state.snapshot, snapshot.last_ending];
  if (isOwnMove) {
    unread = null;
    progress.set("unfinished", null);
  } else if (shown?.over && shown.deal !== snapshot.deal) {
    unread = shown;
  } else if (ending && ending.dealt_at_step >= (progress.get("unfinished") ?? Infinity)) {
    unread = { ...snapshot, stage: "missed", game: ending.game, deal: ending.dealt_at_step, view: null };
  }
}

/**
 * @param {Snapshot} snapshot
 * @returns {Snapshot}
 */
export function withUnreadEnding(snapshot) {
  return unread ? { ...unread, over: true, awaited: [], offers: [], untold: false } : snapshot;
}

export function isEndingHeld() {
  return unread !== null;
}

/**
 * Keeps word of a game that is on the screen, until its ending is.
 * @param {Snapshot} snapshot
 * @param {boolean} [isPast]
 */
export function follow({ stage, deal, over }, isPast) {
  const unfinished = over && !isPast ? null : deal;
  if (stage === "game" && progress.get("unfinished") !== unfinished) progress.set("unfinished", unfinished);
}

export function leaveEnding() {
  unread = null;
  progress.set("unfinished", null);
  redraw();
}
