// Going to today's topic, and back to the game. The server draws by a query, which is called the look.

/** @import { Snapshot } from "../../static/types.js" */
import { refresh } from "../../static/connection.js";
import { caption } from "../../static/language.js";
import { hush } from "../../static/narrator.js";
import { refusal } from "../../static/passing.js";
import { childHoldsPhone, state } from "../../static/state.js";
import { button } from "../../static/widgets.js";

/**
 * The one that a reload interrupted, or else the one that the link names.
 * @param {string | null} [today] As a LIFF link has it.
 * @returns {string}
 */
export function firstLook(today = new URLSearchParams(location.search).get("today")) {
  // A child who is sent to another browser for its voice still holds the phone.
  const who = location.search.match(/&who=(\w+)/)?.[1] ?? "me";
  return history.state?.look ?? (today ? `today=${today === "scrapbook" ? today : 1}&who=${who}` : "");
}

/** @param {string} look Empty for the game. */
export function lookAt(look) {
  if (state.sending) return;
  Object.assign(state, { look, sheet: null, wasAway: true });
  history.replaceState({ ...history.state, look }, "");
  hush();
  refresh();
  refusal.set(null);
}

/** @param {boolean} asksWho Whether someone other than the phone's owner may be holding it. */
export function lookAtToday(asksWho) {
  lookAt(`today=1&who=${asksWho ? "anyone" : "me"}`);
}

export function todayButton() {
  const onclick = () => lookAtToday(childHoldsPhone());
  return !state.look && !state.latest?.practice && button("☀️", caption("today.TITLE"), { onclick });
}

/**
 * With no game in it, so that nothing of one is drawn or counts as seen. Null until this look is answered,
 * so that whoever is handed the phone never sees the last holder's.
 * @param {Snapshot} snapshot
 * @returns {Snapshot | null}
 */
export function onlyToday(snapshot) {
  const offers = snapshot.offers.filter((offer) => offer.look);
  return snapshot.today?.look === state.look
    ? { ...snapshot, stage: "today", game: null, deal: null, seat: null, over: false, untold: false, offers }
    : null;
}
