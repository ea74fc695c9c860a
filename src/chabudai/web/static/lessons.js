// A first game teaches: one sentence at a time, about something on the table, until its learner taps.

/** @import { Line } from "./types.js" */
import { h } from "./dom.js";
import { currentGame } from "./games.js";
import { t } from "./language.js";
import { speak } from "./speech.js";
import { nameOf, redraw, state } from "./state.js";
import { digest, preferences } from "./storage.js";
import { icon } from "./widgets.js";

/** One bit for each lesson. */
const ALL = -1;

/** @type {Line | undefined} */
let lesson;
let bit = 0;

export const currentLesson = () => lesson;

/** Takes up the first unlearnt lesson whose subject is on the screen. Whether that is another than was drawn. */
export function chooseLesson() {
  const [{ snapshot }, before] = [state, lesson];
  if (snapshot?.over && snapshot.ended_by === null) for (const seat of snapshot.my_seats) learn(ALL, seat);
  const isPlaying = snapshot?.stage === "game" && !snapshot.over && snapshot.seat !== null;
  const lessons = (isPlaying && currentGame()?.lessons(snapshot)) || [];
  const learnt = preferences.get(keyOf());
  const index = lessons.findIndex(
    (it, n) => it && !(learnt & (1 << n)) && document.querySelector(`${it.at}`),
  );
  [lesson, bit] = [lessons[index] || undefined, 1 << index];
  return lesson?.text !== before?.text;
}

/** @param {Event} tap */
export function learnByTap({ target, defaultPrevented }) {
  const isMove = /** @type {Element} */ (target).closest(".play button:not(.round, .notice *)");
  if (lesson && isMove && !defaultPrevented) learn(bit);
}

export function drawLesson() {
  const shown = lesson;
  const onclick = () => {
    learn(ALL);
    redraw();
  };
  return (
    shown &&
    h(
      ".lesson",
      { key: shown.text },
      icon("🔰"),
      h("p", { onclick: () => speak(shown) }, shown.text),
      h("button", { type: "button", onclick }, t("とばす", "Skip")),
    )
  );
}

/**
 * @param {number} bits
 * @param {number} [seat]
 */
function learn(bits, seat) {
  preferences.set(keyOf(seat), preferences.get(keyOf(seat)) | bits);
}

/** By name, which is the same at every table and through every link. */
function keyOf(seat = state.snapshot?.seat) {
  return `learnt:${state.snapshot?.game}:${digest(nameOf(seat ?? -1))}`;
}
