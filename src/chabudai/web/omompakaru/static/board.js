// What lies open on the table: the score, the topic, the hints so far, and the ending.

/** @import { Layout } from "../../static/types.js" */
/** @import { Picture, View } from "./types.js" */
import { h } from "../../static/dom.js";
import { caption, listed, say, t } from "../../static/language.js";
import { cushion } from "../../static/seats.js";
import { speak } from "../../static/speech.js";
import { findOffer, nameOf } from "../../static/state.js";
import { buttonRow, icon, offerButton } from "../../static/widgets.js";
import { picture, topicCard } from "./cards.js";

/** @param {Pick<View, "won" | "goal" | "lives" | "lives_at_start" | "pile">} score */
export function drawScore({ won, goal, lives, lives_at_start: full, pile }) {
  return h(
    ".score",
    null,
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
  );
}

/** @param {View} view */
export function drawBoard(view) {
  const up = view.card && { seat: view.card.seat, card: view.card, answer: null };
  const clues = up ? [...view.clues, up] : view.clues;
  const latest = clues[clues.length - 1];
  const seats = [...new Set(clues.map((clue) => clue.seat))].sort();
  const rows = seats.map((seat) => {
    const own = clues.filter((clue) => clue.seat === seat);
    const onclick = () =>
      speak(nameOf(seat), ...own.flatMap(({ card, answer }) => [card.text, answer?.text ?? ""]));
    return h(
      "li",
      { key: seat },
      h("span.who", null, cushion(seat), h("span.name", null, nameOf(seat))),
      h(
        "button.clues",
        { type: "button", onclick },
        own.map((clue) => drawClue(clue, clue === latest, view.aloud)),
      ),
    );
  });
  return [
    view.topic && topicCard(view.topic, view.rounds.length + 1),
    drawNews(view),
    rows.length
      ? h("ul.hints", { "aria-label": t("ヒント", "Hints") }, rows)
      : h(
          "p.no-hints",
          null,
          icon("💭"),
          t(
            "おだいに あう ことばを、こころの なかで おもいうかべてね",
            "Think of a word that fits, and keep it to yourself",
          ),
        ),
  ];
}

/**
 * @param {View} view
 * @returns {Layout}
 */
export function drawEnding(view) {
  const isCleared = view.won >= view.goal;
  const endings = {
    no_lives: say("omompakaru.ENDINGS.no_lives"),
    no_topics: say("omompakaru.ENDINGS.no_topics"),
    stopped: say("STOPPED"),
    too_few: say("omompakaru.ENDINGS.too_few"),
  };
  const rounds = view.rounds.map(({ topic, groups, won }) =>
    h(
      "li",
      null,
      h(
        "span.icon",
        { role: "img", "aria-label": won ? t("せいかい", "Won") : t("ざんねん", "Lost") },
        won ? "⭐" : "💔",
      ),
      h(
        "span",
        null,
        h("small", null, topic.text),
        h("b", null, listed(groups.map(([word]) => word.emoji + word.text))),
      ),
    ),
  );
  const headline = say("omompakaru.FINAL_SCORE", { count: view.won });
  return {
    board: [
      drawScore(view),
      h("h2.result", null, icon(isCleared ? "🎉" : "🍵"), headline),
      rounds.length > 0 && h("ol.rounds", null, rounds),
    ],
    prompt: isCleared ? say("omompakaru.CLEARED") : endings[view.ending ?? "stopped"],
    controls: buttonRow(
      offerButton(findOffer("continue"), "⭐", caption("omompakaru.PLAY_ON_FOR_A_RECORD")),
      undoButton(),
    ),
    won: isCleared,
  };
}

export function undoButton() {
  return offerButton(findOffer("undo"), "↩️", t("もどす", "Undo"), "quiet");
}

/**
 * @param {{ card: Picture, answer: Picture | null }} clue
 * @param {boolean} isLatest
 * @param {boolean} isAloud
 */
function drawClue({ card, answer }, isLatest, isAloud) {
  let shown = answer ?? { emoji: "", text: "…" };
  if (!shown.text)
    shown = isAloud
      ? { emoji: "🗣️", text: t("こえで", "said aloud") }
      : { emoji: "", text: say("omompakaru.NO_ANSWER") };
  return h(
    "span.clue",
    { classes: { latest: isLatest, asked: isLatest && !answer?.text }, "data-in-sight": isLatest },
    h("small", null, picture(card)),
    " ",
    h("b", null, picture(shown)),
  );
}

/** @param {View} view */
function drawNews({ news }) {
  const names = listed(news.seats.map(nameOf));
  const text = {
    skipped: say("omompakaru.NEWS.skipped", { names }),
    left: say("omompakaru.NEWS.left", { names }),
    joined: say("omompakaru.NEWS.joined", { names }),
    called_off: say("omompakaru.NEWS.called_off"),
    undone: say("omompakaru.NEWS.undone"),
  }[news.what];
  return text && h("p.news", { role: "status" }, text);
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
