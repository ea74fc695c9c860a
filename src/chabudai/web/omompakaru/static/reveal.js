// せーの: the countdown, the words turning over together, the verdict and its outcome.

/** @import { Layout } from "../../static/types.js" */
/** @import { Round, Snapshot } from "./types.js" */
import { h } from "../../static/dom.js";
import { caption, say, t } from "../../static/language.js";
import { chime } from "../../static/sound.js";
import { findOffer, nameOf } from "../../static/state.js";
import { button, buttonRow, icon, nextButton, offerButton } from "../../static/widgets.js";
import { drawAsides, drawWords, undoButton } from "./board.js";
import { topicCard } from "./cards.js";
import { countdown, readOn, skipToNow } from "./reading.js";
import { drawScore } from "./score.js";

let chimed = "";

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
    h(".shown", { key: index, "data-in-sight": true }, drawWords(round, isCounting)),
    h("p.call", { key: `${countdown()} ${round.won}`, "aria-hidden": true }, callOut(round)),
    drawAsides(view, index),
  ];
  if (isCounting)
    return { score, board, prompt: caption("omompakaru.REVEAL"), controls: h(".buttons"), isPast: true };
  const outcome = `${snapshot.deal} ${index} ${round.won}`;
  if (outcome !== chimed && round.won !== null) chime(round.won ? "good" : "bad");
  chimed = outcome;
  if (round.won !== null) {
    const isLast = index === view.rounds.length - 1;
    const other = isLast
      ? !view.verdict && view.phase !== "thinking" && undoButton()
      : button("⏩", t("いまの ようすへ", "Skip to now"), { onclick: () => skipToNow(snapshot) });
    return { score, board, prompt: outcomeOf(round), ...waysOn(snapshot, index, other) };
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
function callOut({ won, groups }) {
  if (countdown()) return [t("の！", "1"), t("せーー", "2"), t("せー", "3")][countdown() - 1];
  if (won === null) return !groups.length && [icon("🗣️"), t("いっせいに！", "Say it!")];
  return icon(won ? "⭐" : "💔");
}

/** @param {Round} round */
function outcomeOf({ won, groups }) {
  if (!won) return t("ざんねん！ ライフが 1つ へったよ", "Not this time! That costs a life");
  return groups.length > 1 ? caption("omompakaru.AGREED") : caption("omompakaru.ALL_ALIKE");
}
