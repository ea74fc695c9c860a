// What lies open on the table: the topic, the hints so far, what else has happened, and the words.

/** @import { Aside, Clue, Round, View, Word } from "./types.js" */
import { h } from "../../static/dom.js";
import { listed, say, t } from "../../static/language.js";
import { picture } from "../../static/pictures.js";
import { cushion } from "../../static/seats.js";
import { speak } from "../../static/speech.js";
import { findOffer, nameOf } from "../../static/state.js";
import { icon, offerButton } from "../../static/widgets.js";
import { listedChoices, topicCard } from "./cards.js";

/** As many hints as fit on a small phone in large type. */
const FEW_HINTS = 3;

/** @param {View} view */
export function drawBoard(view) {
  const clues = view.card
    ? [...view.clues, { seat: view.card.seat, card: view.card, answer: null }]
    : view.clues;
  return [
    view.topic && topicCard(view.topic, view.rounds.length + 1),
    view.aloud && listedChoices(view.pictures),
    drawAsides(view, view.rounds.length),
    drawHints(clues, view.aloud, clues.at(-1)) ||
      h(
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
 * @param {Clue[]} clues
 * @param {boolean} isAloud
 * @param {Clue} [latest]
 */
export function drawHints(clues, isAloud, latest) {
  const seats = [...new Set(clues.map((clue) => clue.seat))].sort();
  const rows = seats.map((seat) => {
    const own = clues.filter((clue) => clue.seat === seat);
    const onclick = () =>
      speak(nameOf(seat), ...own.flatMap(({ card, answer }) => [card.text, answer?.text ?? ""]));
    return h(
      "li",
      { key: seat },
      who(seat),
      h(
        "button.clues",
        { type: "button", onclick },
        own.map((clue) => drawClue(clue, clue === latest, isAloud)),
      ),
    );
  });
  const props = { "aria-label": t("ヒント", "Hints"), classes: { few: latest && clues.length <= FEW_HINTS } };
  return rows.length > 0 && h("ul.hints", props, rows);
}

/**
 * @param {View} view
 * @param {number} topic
 */
export function drawAsides({ asides }, topic) {
  const lines = asides
    .filter((aside) => aside.topic === topic)
    .map((aside) => h("p", null, tellAside(aside)));
  return lines.length > 0 && h(".news", null, lines);
}

/**
 * Face down in the order of the seats, which gives nothing away, and then those who thought alike together.
 * @param {Round} round
 * @param {boolean} isHidden
 */
export function drawWords({ groups, won }, isHidden) {
  const all = groups.flat().sort((one, other) => one.seat - other.seat);
  const drawWord = (/** @type {Word} */ word) =>
    h(
      "li",
      { key: word.seat, classes: { turned: !isHidden } },
      isHidden
        ? h(".card-back")
        : h(".card-front", { classes: { long: word.text.length > 8 } }, picture(legible(word))),
      who(word.seat),
    );
  const piles = (isHidden || won ? [all] : groups).map((words) =>
    h(
      "ul",
      {
        key: isHidden ? "down" : words[0]?.seat,
        classes: { together: !isHidden && words.length > 1, alike: !isHidden && won },
      },
      words.map(drawWord),
    ),
  );
  return all.length > 0 && h(".revealed", { vars: { count: all.length } }, piles);
}

/** @param {Word} word */
export function legible(word) {
  return word.text ? word : { emoji: "", text: say("omompakaru.UNSENT") };
}

export function undoButton() {
  return offerButton(findOffer("undo"), "↩️", t("もどす", "Undo"), "quiet");
}

/** @param {number} seat */
function who(seat) {
  return h("span.who", null, cushion(seat), h("span.name", null, nameOf(seat)));
}

/**
 * @param {Clue} clue
 * @param {boolean} isLatest
 * @param {boolean} isAloud
 */
function drawClue({ card, answer }, isLatest, isAloud) {
  let shown = answer ?? { emoji: "", text: "…" };
  if (!shown.text)
    shown = isAloud
      ? { emoji: "🗣️", text: t("こえで", "said aloud") }
      : { emoji: "", text: say("omompakaru.NO_ANSWER") };
  const isAsked = isLatest && !answer?.text;
  return h(
    "span.clue",
    { classes: { latest: isLatest, asked: isAsked }, "data-in-sight": isLatest },
    h("small", null, picture(card), (isAsked || isAloud) && listedChoices(card.answers)),
    " ",
    h("b", null, picture(shown)),
  );
}

/** @param {Aside} aside */
export function tellAside({ what, seats }) {
  const names = listed(seats.map(nameOf));
  return {
    skipped: say("omompakaru.NEWS.skipped", { names }),
    left: say("omompakaru.NEWS.left", { names }),
    joined: say("omompakaru.NEWS.joined", { names }),
    corrected: say("omompakaru.NEWS.corrected", { names }),
    called_off: say("omompakaru.NEWS.called_off"),
    undone: t(`↩️ ${names}が ひとつ もどしたよ`, `↩️ ${names} took a step back`),
  }[what];
}
