// Finds out who is here, and starts the page.

import { firstLook, lookAtToday } from "../today/static/looking.js";
import { useToken } from "./api.js";
import { connect } from "./connection.js";
import { noteCurtain } from "./curtain.js";
import { noteEnding } from "./ending.js";
import { isolateDirections, setLanguage } from "./language.js";
import { learnByTap } from "./lessons.js";
import { liffLink, signIn } from "./liff.js";
import { paint, refit } from "./paint.js";
/** @import { Offer, Snapshot } from "./types.js" */
import { place } from "./place.js";
import { markScrolling } from "./scrolling.js";
import { unlockSound } from "./sound.js";
import { hearTap } from "./speech.js";
import { drawWith, state } from "./state.js";
import { fileUnder } from "./storage.js";
import { guardTaps } from "./taps.js";
import { applyTextSize } from "./text-size.js";

async function start() {
  setLanguage();
  applyTextSize();
  drawWith(paint);
  paint();
  window.addEventListener("resize", refit);
  // A new link opened in the same tab changes only the fragment.
  window.addEventListener("hashchange", () => location.reload());
  const link = liffLink();
  const token = link ? await signIn(link) : await place.findToken();
  if (!token) {
    state.line = "closed";
    if (link) state.closedFor = "no_liff";
    paint();
    return;
  }
  state.look = firstLook(link?.today);
  useToken(token);
  fileUnder(token);
  guardTaps();
  for (const listener of [hearTap, learnByTap]) document.addEventListener("click", listener, true);
  document.addEventListener("click", unlockSound);
  document.addEventListener("scroll", markScrolling, true);
  connect(receive);
}

/**
 * @param {Snapshot & { token?: string }} answer
 * @param {Offer} [made]
 */
function receive({ token, ...answer }, made) {
  if (token) {
    visit(token);
    return;
  }
  const snapshot = { ...isolateDirections(answer), offers: answer.offers };
  setLanguage(snapshot.language);
  if (snapshot.practice) state.look = "";
  noteEnding(snapshot, Boolean(made && !state.look));
  noteCurtain(snapshot, made);
  state.latest = snapshot;
  place.observe(snapshot);
  if (made?.kind === "today_child") lookAtToday(true);
}

/**
 * Goes to another of this person's tables. The way back is in the tab's history, which needs no storage.
 * @param {string} token
 */
function visit(token) {
  const home = history.state?.home ?? location.href;
  const there = `${location.origin}${location.pathname}#${token}`;
  history.pushState(home === there ? null : { home }, "", there);
  location.reload();
}

// A browser that is too old has been told so by boot.js, which took the page away.
if (document.getElementById("page")) start();
