// Keeps the page in step with the table. One request is out at a time, so answers cannot cross:
// the move that is waiting if there is one, or else a poll, on which a stamp may ride.

import { isPassing, request, troubleIn } from "./api.js";
import { t } from "./language.js";
import { canTellGroup, liffAccessToken, signInAgain, tellGroup } from "./liff.js";
import { ON_MY_TURN, pollDelay, retryDelay, SHORTEST_REST, STAMP_REST } from "./pace.js";
import { refusal } from "./passing.js";
/** @import { Move } from "./state.js" */
/** @import { Offer, Snapshot, Stamp } from "./types.js" */
import { place } from "./place.js";
import { isShown, noteStamps } from "./stamps.js";
import { redraw, state } from "./state.js";
import { progress, session, signIns } from "./storage.js";
import { keepAwake } from "./wake-lock.js";

/** @type {(snapshot: Snapshot, made?: Offer) => void} */
let receive = () => {};
/** @type {AbortController | null} */
let current = null;
let timer = 0;
let etag = "";
let failures = 0;
/** @type {typeof state.sheet} */
let sentFrom = null;
let livelyAt = performance.now();
/** @type {Stamp | undefined} The latest, until a poll that carried it is answered. */
let unsent;
let mayStamp = true;

/** @param {(snapshot: Snapshot, made?: Offer) => void} onSnapshot */
export function connect(onSnapshot) {
  receive = onSnapshot;
  state.sending = session.get("sending");
  document.addEventListener("visibilitychange", () => {
    state.wasAway = true;
    if (!document.hidden) refresh();
  });
  window.addEventListener("online", refresh);
  for (const type of ["click", "input"]) document.addEventListener(type, noteTouch);
  exchange();
}

/** Asks now, without waiting for the next poll. */
export function refresh() {
  livelyAt = performance.now();
  if (!(state.sending && current)) exchange();
}

/**
 * Sends a move, and goes on sending it under the same key until it is answered.
 * @param {Offer | undefined} offer
 * @param {string} [draft] The draft to clear once the move is made.
 */
export function act(offer, draft) {
  if (!offer || state.sending || !state.snapshot) return;
  const key = [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(16).padStart(8, "0"));
  sentFrom = state.sheet;
  setSending({ key: key.join(""), step: state.snapshot.step, offer, draft });
  livelyAt = performance.now();
  refusal.set(null);
  exchange();
}

/** @param {Stamp} stamp */
export function sendStamp(stamp) {
  unsent = stamp;
  if (mayStamp) refresh();
}

/** However fast they are tapped, a stamp goes only once the last one has had its rest. */
function restFromStamps() {
  setTimeout(() => {
    mayStamp = true;
    if (unsent) sendStamp(unsent);
  }, STAMP_REST);
}

function noteTouch() {
  const wasSlow = pollDelay(performance.now() - livelyAt) !== pollDelay(0);
  livelyAt = performance.now();
  if (wasSlow) refresh();
}

/** @param {Move | null} move */
function setSending(move) {
  state.sending = move;
  session.set("sending", move);
}

async function exchange() {
  clearTimeout(timer);
  current?.abort();
  current = null;
  const move = state.sending;
  if (state.line === "closed" || (document.hidden && !move)) return;
  const controller = new AbortController();
  current = controller;
  const [seat, sentAt] = [session.get("seat"), performance.now()];
  if (unsent && !isShown(unsent)) unsent = undefined;
  const stamp = !move && mayStamp && unsent;
  if (stamp) mayStamp = false;
  const query = [
    state.look,
    seat !== null && `seat=${seat}`,
    stamp ? `stamp=${stamp.stamp}` : place.holdsFor && `wait=${place.holdsFor}`,
  ]
    .filter(Boolean)
    .join("&");
  const answer = await (move
    ? request("act", { body: bodyOf(move), controller })
    : request(`state${query && "?"}${query}`, { etag, controller }));
  if (stamp) restFromStamps();
  if (current !== controller) return;
  current = null;
  const { status, json } = answer;
  const [lineWas, wasAway] = [state.line, state.wasAway];
  failures = isPassing(answer) ? failures + 1 : 0;
  // One lost poll is not worth a warning.
  state.line = failures > (move ? 0 : 1) ? "lost" : "live";
  state.trouble = troubleIn(answer);
  if (!failures) {
    if (move) settle(move, status, json);
    if (status === 403) session.set("seat", null);
    if (status !== 304) etag = move ? "" : answer.etag;
    if (status === 401 && signInAgain()) return;
    if (status === 401) state.line = "closed";
    else if (json.forgotten) closeForGood();
    else if (json.offers) accept(json, status === 200 ? move?.offer : undefined);
    if (unsent === stamp) unsent = undefined;
  }
  scheduleNext(performance.now() - sentAt, status === 200 || status === 304 || status === 409);
  keepAwake(state.line === "live" && !state.look && state.latest?.stage === "game" && !state.latest.over);
  if (state.line !== lineWas || status !== 304) redraw();
  state.wasAway = state.line !== "live" || (wasAway && failures > 0);
  if (move && !failures && status !== 200) {
    const fallback = t("うまく いかなかったよ。もういちど やってみてね", "That didn't work, so try again.");
    refusal.set(status === 409 ? json.message : fallback);
  }
}

/** @param {Move} move */
function bodyOf({ key, step, offer }) {
  const access = offer.kind === "forget" ? liffAccessToken() : null;
  return { key, step, offer, can_tell: canTellGroup(), ...(access && { liff_access_token: access }) };
}

/**
 * @param {Move} move
 * @param {number} status
 * @param {any} answer
 */
function settle(move, status, answer) {
  setSending(null);
  if (status !== 200) return;
  if (state.sheet === sentFrom && !sentFrom?.().stays) state.sheet = null;
  if (move.draft) session.set(move.draft, null);
  if (answer.tell_group) tellGroup(answer.share_text).then(redraw);
}

/**
 * @param {Snapshot} snapshot
 * @param {Offer} [made]
 */
function accept(snapshot, made) {
  noteStamps(snapshot, unsent);
  // Someone opening or closing their page, or sending a stamp, is no reason to stay awake.
  const play = () => JSON.stringify([state.latest?.step, state.latest?.view, state.latest?.players]);
  const before = play();
  receive(snapshot, made);
  if (play() !== before) livelyAt = performance.now();
}

function closeForGood() {
  Object.assign(state, { line: "closed", closedFor: "forgotten", latest: null });
  session.clear();
  signIns.clear();
  progress.clear();
}

/**
 * @param {number} took How long the last request took, which counts towards the wait.
 * @param {boolean} isInStep
 */
function scheduleNext(took, isInStep) {
  if (state.line === "closed") return;
  if (place.holdsFor) {
    timer = setTimeout(exchange, isInStep ? 0 : retryDelay(failures));
    return;
  }
  const pace = pollDelay(performance.now() - livelyAt);
  if (pace === null) {
    state.line = "asleep";
    return;
  }
  // Today's slow pace is for a screen that is up to date.
  const isBehind = state.look && (failures || state.latest?.today?.look !== state.look);
  const period = isBehind ? 1000 : isOnlyMyTurn() && !failures ? Math.max(pace, ON_MY_TURN) : pace;
  timer = setTimeout(exchange, Math.max(period - took, failures ? retryDelay(failures) : SHORTEST_REST));
}

function isOnlyMyTurn() {
  const { awaited = [], discreet, seat } = state.latest ?? {};
  return !discreet && awaited.length === 1 && awaited[0] === seat;
}
