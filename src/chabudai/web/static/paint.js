// Puts the screen into the document, and does what a tree cannot say: focus, sliding, and the turn's chime.

import { onlyToday } from "../today/static/looking.js";
import { celebrate } from "./celebration.js";
import { behindCurtain } from "./curtain.js";
import { isTyping, render } from "./dom.js";
import { follow, withUnreadEnding } from "./ending.js";
import { currentGame } from "./games.js";
import { chooseLesson } from "./lessons.js";
import { narrate } from "./narrator.js";
import { dropWhatHasPassed } from "./passing.js";
/** @import { Layout, Snapshot } from "./types.js" */
import { place } from "./place.js";
import { currentLayout, drawScreen } from "./screen.js";
import { fitTray, markScrolling } from "./scrolling.js";
import { chime } from "./sound.js";
import { state } from "./state.js";
import { watchControls } from "./taps.js";

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {Snapshot | null} */
let observed = null;
let wasCalling = false;

export function paint() {
  chooseSnapshot();
  const layout = currentLayout();
  watchControls(() => put(layout));
  if (state.snapshot && layout) follow(state.snapshot, layout.isPast);
  sound(layout);
  // What shows while a move is on its way is about to change.
  if (!state.sending) narrate(layout);
}

/** For a screen that was turned, or has lost half its height to the keyboard. */
export function refit() {
  paint();
  if (isTyping()) document.activeElement?.scrollIntoView({ block: "nearest" });
}

function chooseSnapshot() {
  const { latest, snapshot: before } = state;
  const snapshot =
    latest && (state.look ? onlyToday(latest) : behindCurtain(withUnreadEnding({ ...latest, today: null })));
  state.snapshot = snapshot;
  dropWhatHasPassed();
  if (snapshot?.stage === "game" && (latest !== observed || snapshot.deal !== before?.deal))
    currentGame()?.observe(snapshot);
  observed = latest;
}

/** @param {Layout | null} layout */
function put(layout) {
  const focused = document.activeElement;
  const places = new Map(
    [...page.querySelectorAll("[data-slides]")].map((it) => [it, it.getBoundingClientRect()]),
  );
  const wasInSight = inSight();
  const draw = () => render(page, place.frame(drawScreen(layout)));
  draw();
  if (chooseLesson()) draw();
  fitTray(page);
  if (!stillness.matches) places.forEach(slide);

  const sheet = page.querySelector("dialog");
  if (sheet && !sheet.open) sheet.showModal();
  else if (focused && !focused.isConnected) {
    const next = /** @type {HTMLElement | null} */ (page.querySelector(sheet ? ".sheet-body" : ".prompt"));
    next?.focus({ preventScroll: true });
  }

  for (const [element, as] of inSight()) {
    if (isTyping() || wasInSight.get(element) === as || !(element instanceof HTMLElement)) continue;
    element.scrollIntoView({ block: "nearest" });
    if (element.hasAttribute("data-takes-focus")) element.focus({ preventScroll: true });
  }
  markScrolling();
}

/** Each is scrolled to when it comes, and again when its mark changes. */
function inSight() {
  const marked = [...page.querySelectorAll("[data-in-sight]")];
  return new Map(marked.map((it) => [it, it.getAttribute("data-in-sight")]));
}

/** @param {Layout | null} layout */
function sound(layout) {
  const isCelebrating = celebrate(layout?.moment);
  if (layout?.calling && !wasCalling && !isCelebrating) chime("turn");
  wasCalling = Boolean(layout?.calling);
}

/**
 * @param {DOMRect} before
 * @param {Element} element
 */
function slide(before, element) {
  const now = element.getBoundingClientRect();
  const [x, y] = [before.left - now.left, before.top - now.top];
  // Only a change of place in its row is a move: the whole table shifts whenever the tray grows.
  if (element.isConnected && Math.abs(x) > now.width / 2) {
    element.animate(
      { transform: [`translate(${x}px, ${y}px)`, "none"] },
      { duration: 350, easing: "ease-out" },
    );
  }
}
