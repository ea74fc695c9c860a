// Says each line of the screen once, when it comes: aloud for a listener, and to a screen reader.

/** @import { Layout, Line, Lines } from "./types.js" */
import { step } from "./language.js";
import { currentLesson } from "./lessons.js";
import { isSpeaking, queue, readsAloud, readsToHolder, speak } from "./speech.js";
import { tellStamps } from "./stamps.js";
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
  /** @param {Lines} lines */
  const present = (lines) =>
    lines.flatMap((line) =>
      line && (line.news || line.text === layout?.prompt || document.querySelector(line.at ?? "*"))
        ? [line]
        : [],
    );
  const all = layout ? present([...(layout.lines ?? [{ text: layout.prompt }]), ...anywhere()]) : [];
  const news = all.filter((line) => line.news);
  const lesson = currentLesson();
  const steps = state.sheet ? present(state.sheet().lines ?? []) : all.filter((line) => !line.news);
  shown = present([...news, !state.sheet && lesson, ...steps]);

  const written = layout ? present([...news, lesson, { text: layout.prompt }]) : [];
  announce(...new Set(written.filter((line) => !announced.includes(keyOf(line))).map(({ text }) => text)));
  announced = written.map(keyOf);

  const audible = readsToHolder() ? shown : readsAloud() ? news : [];
  const fresh = audible.filter((line) => !spoken.includes(keyOf(line)));
  spoken = audible.map(keyOf);
  const pointer = (readsToHolder() && steps.find(({ at }) => at && document.querySelector(at))) || lesson;
  queue(fresh, (line) => spoken.includes(keyOf(line)), pointer?.at);
}

/** What to do now, or if there is nothing, what has happened. */
export function sayAgain() {
  const steps = shown.filter((line) => !line.news);
  if (!isSpeaking()) speak(...(steps.length ? steps : shown));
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

/** What any screen may have. A notice that asks a question, or leads into LINE, is left to a reader. */
function anywhere() {
  return [
    step(".primary[data-next]", "ゆびの ボタンで つぎへ", "Tap the finger to go on"),
    step("[data-asks=again]", "もういっかい あそぶなら、ここを おしてね", "Tap here to play again"),
    ...[...document.querySelectorAll(".tray .notice:not(.tray > :last-child) > p")].map((words) => ({
      at: words.nextSibling ? ".notice > p + .button:last-child" : undefined,
      text: `${words.textContent}`,
    })),
    ...tellStamps(),
  ];
}

/** @param {Line} line */
function keyOf({ news, text }) {
  return `${news} ${text}`;
}
