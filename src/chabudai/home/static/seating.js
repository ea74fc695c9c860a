// Whoever has just scanned the code has come to play, so they sit down in the lobby without another tap.

/** @import { Snapshot } from "../../web/static/types.js" */
import { act } from "../../web/static/connection.js";
import { findOffer } from "../../web/static/state.js";

/** Others may be sitting down at the same moment, and a refusal brings a new snapshot. */
let triesLeft = 0;
let game = "";

/** @param {string} chosen The game to open, if the table has none. */
export function wantSeat(chosen) {
  [triesLeft, game] = [5, chosen];
}

/** @param {Snapshot} snapshot */
export function takeSeat({ stage, my_seats: seats, over }) {
  if (seats.length && !over) triesLeft = 0;
  if (!triesLeft) return;
  // Offers are read from the screen, which is drawn next.
  setTimeout(() => {
    const offer = stage === "empty" ? findOffer("open", { game }) : stage === "lobby" && findOffer("join");
    if (offer && triesLeft-- > 0) act(offer);
    triesLeft = Math.max(0, triesLeft);
  });
}
