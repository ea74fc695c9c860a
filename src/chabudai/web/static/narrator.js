// Says each line of the screen once, when it comes: aloud for a listener, and to a screen reader.

/** @import { Layout, Line, Lines } from "./types.js" */
import { t } from "./language.js";
import { queue, readsAloud, readsToHolder, speak } from "./speech.js";
import { state } from "./state.js";

const ANNOUNCEMENTS_KEPT = 8;

/** @type {Line[]} */
let shown = [];
/** @type {string[]} */
let spoken = [];
/** @type {string[]} */
let announced = [];

/**
 * After the screen is drawn, since a step is said only if what it points at is there.
 * @param {Layout | null} layout
 */
export function narrate(layout) {
  const all = layout ? present([...(layout.lines ?? [{ text: layout.prompt }]), ...waysOn()]) : [];
  const news = all.filter((line) => line.news);
  const steps = state.sheet ? present(state.sheet().lines ?? []) : all.filter((line) => !line.news);
  shown = [...news, ...steps];

  const written = layout ? [...news, { text: layout.prompt }] : [];
  announce(...new Set(written.filter((line) => !announced.includes(keyOf(line))).map(({ text }) => text)));
  announced = written.map(keyOf);

  const audible = readsToHolder() ? shown : readsAloud() ? news : [];
  const fresh = audible.filter((line) => !spoken.includes(keyOf(line)));
  spoken = audible.map(keyOf);
  queue(fresh, (line) => spoken.includes(keyOf(line)), audible.find(({ news, at }) => at && !news)?.at);
}

/** What to do now, or if there is nothing, what has happened. */
export function sayAgain() {
  const steps = shown.filter((line) => !line.news);
  speak(...(steps.length ? steps : shown));
}

/** @param {...string} sentences */
export function announce(...sentences) {
  const log = document.getElementById("announcer");
  log?.append(...sentences.map((textContent) => Object.assign(document.createElement("p"), { textContent })));
  while (log && log.childNodes.length > ANNOUNCEMENTS_KEPT) log.firstChild?.remove();
}

/** Whatever a tap asked for may be one seat's secret. */
export function hush() {
  speak();
  document.getElementById("announcer")?.replaceChildren();
}

/**
 * What to do with something on the screen.
 * @param {string} at
 * @param {string} ja
 * @param {string} en
 * @returns {Line}
 */
export function step(at, ja, en) {
  return { at, text: t(ja, en) };
}

/** The buttons that any screen may have. */
function waysOn() {
  return [
    step(".primary[data-next]", "ゆびの ボタンで つぎへ", "Tap the finger to go on"),
    step("[data-asks=again]", "もういっかい あそぶなら、ここを おしてね", "Tap here to play again"),
  ];
}

/** @param {Lines} lines */
function present(lines) {
  return lines.flatMap((line) =>
    line && (line.news || !line.at || document.querySelector(line.at)) ? [line] : [],
  );
}

/** @param {Line} line */
function keyOf({ news, text }) {
  return `${news} ${text}`;
}
