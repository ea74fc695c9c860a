// A game's ending stays until its reader moves on, whatever the others have started meanwhile.

/** @import { Snapshot } from "./types.js" */
import { redraw, state } from "./state.js";
import { progress } from "./storage.js";

/** @type {Snapshot | null} */
let unread = null;

/**
 * @param {Snapshot} snapshot
 * @param {boolean} isOwnMove
 */
export function noteEnding(snapshot, isOwnMove) {
  const { snapshot: shown } = state;
  const previous = snapshot.previous && { ...snapshot, ...snapshot.previous };
  if (isOwnMove) unread = null;
  else if (shown?.stage === "game" && shown.deal !== snapshot.deal)
    unread = previous?.deal === shown.deal ? previous : shown.over ? shown : null;
  else if (!shown && previous?.my_seats.length && previous.deal !== progress.get("ending-read"))
    unread = previous;
}

/**
 * @param {Snapshot} snapshot
 * @returns {Snapshot}
 */
export function withUnreadEnding(snapshot) {
  return unread ? { ...unread, stage: "game", over: true, awaited: [], offers: [], untold: false } : snapshot;
}

export function isEndingHeld() {
  return unread !== null;
}

/** @param {Snapshot} snapshot Its ending is on the screen. */
export function markEndingRead({ deal }) {
  if (progress.get("ending-read") !== deal) progress.set("ending-read", deal);
}

export function leaveEnding() {
  if (unread) markEndingRead(unread);
  unread = null;
  redraw();
}
