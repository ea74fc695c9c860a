// What the page knows now, and the way to have it drawn again.

/** @import { Child } from "./dom.js" */
/** @import { Lines, Offer, Snapshot } from "./types.js" */
import { say, t } from "./language.js";
import { session } from "./storage.js";

/** @typedef {{ title: string, body: Child, lines?: Lines, stays?: boolean }} Sheet One that `stays` outlasts its moves. */
/** @typedef {{ key: string, step: number, offer: Offer, draft?: string }} Move */

export const state = {
  /** @type {Snapshot | null} As it came. */
  latest: null,
  /** @type {Snapshot | null} All that may be drawn: the latest, unless the curtain or an ending is before it. */
  snapshot: null,
  /** The query for a screen of today's topic, while that is shown in place of the game. */
  look: "",
  /** Whatever the next snapshot brings happened while nobody was watching here. */
  wasAway: true,
  /** @type {"live" | "lost" | "asleep" | "closed"} */
  line: "live",
  /** Why the line is lost, if the server has said. */
  trouble: "",
  /** @type {"dead_link" | "no_liff" | "forgotten"} Why, once the line is closed. */
  closedFor: "dead_link",
  /** @type {Move | null} The move that is on its way. */
  sending: null,
  /** @type {(() => Sheet) | null} */
  sheet: null,
};

let draw = () => {};

/** @param {() => void} drawScreen */
export function drawWith(drawScreen) {
  draw = drawScreen;
}

export function redraw() {
  draw();
}

/** @param {typeof state.sheet} sheet */
export function openSheet(sheet) {
  state.sheet = sheet;
  redraw();
}

/** @param {string} kind */
export function offersOf(kind) {
  return state.snapshot?.offers.filter((offer) => offer.kind === kind) ?? [];
}

/**
 * @param {string} kind
 * @param {Record<string, unknown>} [fields]
 */
export function findOffer(kind, fields = {}) {
  return offersOf(kind).find((offer) => Object.keys(fields).every((name) => offer[name] === fields[name]));
}

/** @param {number} seat */
export function nameOf(seat) {
  return state.snapshot?.players[seat]?.name ?? "";
}

/**
 * The seats that play on this phone.
 * @param {Snapshot} snapshot
 */
export function sharers({ my_seats: seats, own_screens: apart }) {
  return seats.filter((seat) => seats.length === 1 || !apart.includes(seat));
}

/** By who last took the phone, or else by whose seat it opened on. */
export function childHoldsPhone() {
  const { latest } = state;
  return Boolean(
    state.snapshot?.today
      ? state.snapshot.today.child
      : (session.get("child-holds") ??
          (latest?.stage === "game" && latest.players[latest.seat ?? -1]?.child)),
  );
}

export function whoEnded() {
  const { stage, last_ending: missed, ended_by: seat } = state.snapshot ?? {};
  const name = stage === "missed" ? missed?.ended_by : nameOf(seat ?? -1);
  return name ? t(`${name}が ゲームを おわりに したよ`, `${name} ended the game`) : say("STOPPED");
}
