// How often to ask for news. Each request costs the family a little, so a quiet table is asked less.

import { place } from "./place.js";
import { state } from "./state.js";

/** In milliseconds: while the table has been quiet for less than the first, ask once in the second. */
const PACE = [
  [90_000, 1000],
  [300_000, 3000],
  [900_000, 10_000],
];
/** Nobody waits for today's words, and it is opened every day. */
const TODAYS_PACE = [[120_000, 15_000]];
/** Between an answer and the next request, however slow the line. */
export const SHORTEST_REST = 300;
/** While the game waits for this seat alone, there is seldom any news. */
export const ON_MY_TURN = 4000;
/** The server drops a stamp that comes sooner after the last. */
export const STAMP_REST = 2000;
const LONGEST_RETRY = 15_000;
const LONGEST_RETRY_AT_HOME = 2000;

/**
 * @param {number} quietFor Since the last move or touch.
 * @returns {number | null} Null means stop.
 */
export function pollDelay(quietFor) {
  return (state.look ? TODAYS_PACE : PACE).find(([limit]) => quietFor < limit)?.[1] ?? null;
}

/**
 * Jittered, so that phones throttled together do not come back together.
 * @param {number} failures In a row, from 1.
 */
export function retryDelay(failures) {
  return (
    Math.min(place.holdsFor ? LONGEST_RETRY_AT_HOME : LONGEST_RETRY, 500 * 2 ** failures) *
    (0.75 + Math.random() / 2)
  );
}
