// The stars and hearts, which open every past topic of the game.

/** @import { View } from "./types.js" */
import { h } from "../../static/dom.js";
import { say, t } from "../../static/language.js";
import { picture } from "../../static/pictures.js";
import { openSheet } from "../../static/state.js";
import { icon, unseen } from "../../static/widgets.js";
import { drawAsides, drawHints, drawWords } from "./board.js";
import { topicCard } from "./cards.js";

/**
 * @param {View} view
 * @param {number} [count] As it stood after this many topics.
 */
export function drawScore(view, count = view.rounds.length) {
  const { goal, lives_at_start: full, pile } = view;
  const rounds = view.rounds.slice(0, count);
  const won = rounds.filter((round) => round.won).length;
  const lives = full - (rounds.length - won);
  return h(
    "button.score",
    { type: "button", onclick: () => showPast({ ...view, rounds }) },
    counters(
      "star",
      won,
      Math.max(goal, won),
      won > goal
        ? t(`せいかい ${won}`, `Won ${won}`)
        : t(`せいかい ${won}／${goal}`, `Won ${won} of ${goal}`),
    ),
    h("span.pile", null, say("omompakaru.PILE", { count: pile })),
    counters("heart", lives, full, t(`ライフ ${lives}／${full}`, `Lives: ${lives} of ${full}`)),
    unseen(title()),
  );
}

function title() {
  return t("これまでの おだい", "The topics so far");
}

/** @param {View} view */
function showPast(view) {
  const topics = view.rounds.map((round, index) =>
    h(
      "section.past-topic",
      { key: index },
      topicCard(round.topic, index + 1),
      drawHints(round.clues, view.aloud),
      drawAsides(view, index),
      drawWords(round, false),
      round.outcome && h("p.big", null, picture(round.outcome)),
    ),
  );
  const none = t("おわった おだいは ここで よめるよ", "Once a topic is over, you can read it here.");
  openSheet(() => ({ title: title(), body: topics.length ? topics : h("p.empty", null, icon("⭐"), none) }));
}

/**
 * Full and hollow shapes, so that the count does not rest on colour.
 * @param {"star" | "heart"} shape
 * @param {number} count
 * @param {number} places
 * @param {string} label
 */
function counters(shape, count, places, label) {
  const d = {
    star: "M12 2l3 6.6 7.2.8-5.4 4.9 1.5 7.1-6.3-3.6-6.3 3.6 1.5-7.1L1.8 9.4l7.2-.8z",
    heart: "M12 21C5 15.5 2 12.3 2 8.6a5.2 5.2 0 0 1 10-2 5.2 5.2 0 0 1 10 2c0 3.7-3 6.9-10 12.4z",
  }[shape];
  const shapes = Array.from({ length: places }, (_, n) =>
    h("svg", { viewBox: "0 0 24 24", classes: { [shape]: true, full: n < count } }, h("path", { d })),
  );
  return h("span.counters", { role: "img", "aria-label": label }, shapes);
}
