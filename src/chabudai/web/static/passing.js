// A screen's passing state: a lifted tile, a held card, a look back. Each belongs to one moment of one
// seat's game, outlasts a reload, and is gone for good once that moment is.

/** @import { Snapshot } from "./types.js" */
import { redraw, state } from "./state.js";
import { session } from "./storage.js";

/** @type {(() => unknown)[]} */
const all = [];

/**
 * @template Value
 * @param {string} name
 * @param {(snapshot: Snapshot) => unknown} [lastsWhile] What must stay the same, besides the deal and the seat.
 * @returns {{ get: () => Value | null, keep: (value: Value | null) => void, set: (value: Value | null) => void }}
 */
export function passing(name, lastsWhile = () => null) {
  const now = () => {
    const { snapshot } = state;
    return snapshot && JSON.stringify([snapshot.stage, snapshot.deal, snapshot.game, snapshot.seat]);
  };
  // A game's own function is asked only about its own deal.
  const within = () => JSON.stringify(state.snapshot && lastsWhile(state.snapshot));
  const keep = (/** @type {Value | null} */ value) =>
    session.set(name, value === null ? null : { value, deal: now(), moment: within() });
  const get = () => {
    const kept = session.get(name);
    if (!kept || !state.snapshot) return null;
    if (kept.deal === now() && kept.moment === within()) return kept.value;
    keep(null);
    return null;
  };
  all.push(get);
  return {
    get,
    keep,
    set(value) {
      keep(value);
      redraw();
    },
  };
}

/** Even what this screen does not draw, or it would come back with a moment that looks the same. */
export function dropWhatHasPassed() {
  for (const get of all) get();
}

/** @type {ReturnType<typeof passing<string>>} Why the last move was not made. */
export const refusal = passing("refusal");
