// せーの: the countdown, the words turning over together, the verdict and its outcome.

/** @import { Layout, Moment } from "../../static/types.js" */
/** @import { Round, Snapshot } from "./types.js" */
import { h } from "../../static/dom.js";
import { caption, say, t } from "../../static/language.js";
import { picture } from "../../static/pictures.js";
import { findOffer, nameOf } from "../../static/state.js";
import { button, buttonRow, icon, nextButton, offerButton } from "../../static/widgets.js";
import { drawAsides, drawHints, drawWords, undoButton } from "./board.js";
import { topicCard } from "./cards.js";
import { countdown, missedHints, readOn, skipToNow } from "./reading.js";
import { drawScore } from "./score.js";

/**
 * @param {Snapshot} snapshot
 * @param {Round} round
 * @param {number} index
 * @returns {Layout}
 */
export function drawReveal(snapshot, round, index) {
  const { view } = snapshot;
  const isCounting = countdown() > 0;
  // The score must not give away an outcome that has not been shown.
  const score = drawScore(view, index + Number(!isCounting));
  const board = [
    topicCard(round.topic, index + 1),
    drawHints(missedHints(round, index), view.aloud),
    h(
      ".shown",
      { key: index, "data-in-sight": `${isCounting} ${round.won}` },
      h("p.call", { key: `${countdown()} ${round.won}` }, callOut(round)),
      drawWords(round, isCounting),
      // If not all fit, whoever thought otherwise is not the one to be left out.
      !isCounting && round.won === false && h("p", { "data-in-sight": true }),
    ),
    drawAsides(view, index),
  ];
  if (isCounting)
    return { score, board, prompt: caption("omompakaru.REVEAL"), controls: h(".buttons"), isPast: true };
  if (round.won !== null) {
    const isLast = index === view.rounds.length - 1;
    const other = isLast
      ? !view.verdict && view.phase !== "thinking" && undoButton()
      : button("⏩", t("いまの ようすへ", "Skip to now"), { onclick: () => skipToNow(snapshot) });
    const kind = round.won ? "match" : round.outcome?.kind === "near" && "near";
    const moment = kind ? /** @type {Moment} */ ({ kind, id: index }) : undefined;
    return { score, board, moment, prompt: outcomeOf(round), ...waysOn(snapshot, index, other) };
  }
  const challenger = nameOf(round.challenger);
  return {
    score,
    board,
    prompt: view.aloud
      ? t(
          `${challenger}の「せーの」で いおう。おなじ ことば？`,
          `Say it on ${challenger}'s count. The same word?`,
        )
      : say("omompakaru.VERDICT"),
    controls: buttonRow(
      offerButton(findOffer("same"), "⭕", caption("omompakaru.SAME")),
      offerButton(findOffer("different"), "❌", caption("omompakaru.DIFFERENT")),
      undoButton(),
    ),
    calling: Boolean(findOffer("same")),
  };
}

/**
 * The tray under something that has happened, which says so if the others are waiting meanwhile.
 * @param {Snapshot} snapshot
 * @param {string | number} what
 * @param {Parameters<typeof buttonRow>[0]} [other]
 */
export function waysOn(snapshot, what, other) {
  const { view } = snapshot;
  const due = snapshot.awaited.find((seat) => snapshot.my_seats.includes(seat));
  const label =
    due === undefined ? undefined : t(`つぎへ（${nameOf(due)}の ばん）`, `Next: ${nameOf(due)}'s move`);
  return {
    controls: buttonRow(
      other,
      nextButton(what, () => readOn(snapshot), label),
    ),
    calling: due !== undefined && (view.phase !== "turn" || view.clues.length > 0),
    isPast: true,
  };
}

/** @param {Round} round */
function callOut({ outcome, groups }) {
  if (countdown()) return [t("の！", "1"), t("せーー", "2"), t("せー", "3")][countdown() - 1];
  return outcome ? picture(outcome) : !groups.length && [icon("🗣️"), t("いっせいに！", "Say it!")];
}

/** @param {Round} round */
function outcomeOf({ won, groups }) {
  if (won) return t("やったね！ ほしを 1つ もらったよ", "Well done! That wins a star");
  const alike = groups
    .filter((group) => group.length > 1)
    .map((group) => group.map(({ seat }) => nameOf(seat)).join(t("・", " and ")));
  const lost = say("omompakaru.LIFE_LOST");
  if (!alike.length) return lost;
  return t(
    `${alike.join("も、")}${alike[1] ? "も" : "は"} おなじだったね！ ${lost}`,
    `${lost}, but ${alike.join(" matched, and ")} matched!`,
  );
}
