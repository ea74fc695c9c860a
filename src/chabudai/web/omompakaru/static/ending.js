// How the game ended, and why.

/** @import { Ending, Layout } from "../../static/types.js" */
/** @import { Snapshot, View } from "./types.js" */
import { h } from "../../static/dom.js";
import { caption, listed, say, t } from "../../static/language.js";
import { findOffer, whoEnded } from "../../static/state.js";
import { button, buttonRow, icon, sends } from "../../static/widgets.js";
import { drawAsides, undoButton } from "./board.js";
import { clearedAt, leaveClear } from "./reading.js";
import { waysOn } from "./reveal.js";
import { drawScore } from "./score.js";

/**
 * @param {View} view
 * @returns {Layout}
 */
export function drawEnding(view) {
  const isCleared = view.won >= view.goal;
  const why = whyPlayingOnEnded(view);
  const offer = findOffer("continue");
  const props = offer && sends(offer);
  const onclick = () => {
    leaveClear();
    props?.onclick();
  };
  return {
    score: drawScore(view),
    board: [why && h("p.news", null, why), drawResult(view), drawAsides(view, view.rounds.length)],
    prompt: (!isCleared && view.ending && reasons(false)[view.ending]) || say("omompakaru.CLEARED"),
    controls: buttonRow(
      props && button("⭐", caption("omompakaru.PLAY_ON_FOR_A_RECORD"), { ...props, onclick }),
      undoButton(),
    ),
    moment: isCleared ? { kind: "clear" } : undefined,
  };
}

/**
 * The clear, for someone who had not left it when another chose to play on.
 * @param {Snapshot} snapshot
 * @returns {Layout}
 */
export function drawClear(snapshot) {
  const { view } = snapshot;
  const count = clearedAt(view) + 1;
  const board = drawResult({ ...view, won: view.goal, rounds: view.rounds.slice(0, count) });
  return {
    score: drawScore(view, count),
    board,
    prompt: say("omompakaru.CLEARED"),
    moment: { kind: "clear" },
    ...waysOn(snapshot, "clear"),
  };
}

/** @param {Ending} ending */
export function tellEnding({ why, score }) {
  const all = { ...reasons(false), cleared: say("omompakaru.CLEARED") };
  return [all[/** @type {keyof typeof all} */ (why)], say("omompakaru.FINAL_SCORE", { count: score })];
}

/** @param {View} view */
export function whyPlayingOnEnded({ won, goal, ending }) {
  return won >= goal && ending ? reasons(true)[ending] : null;
}

/** @param {boolean} isCleared */
function reasons(isCleared) {
  return {
    no_lives: !isCleared
      ? say("omompakaru.ENDINGS.no_lives")
      : t("ライフが なくなるまで つづけたよ", "You played on until the lives ran out"),
    no_topics: say("omompakaru.ENDINGS.no_topics"),
    stopped: whoEnded(),
    too_few: say("omompakaru.ENDINGS.too_few"),
  };
}

/** @param {View} view */
function drawResult(view) {
  const rounds = view.rounds.map(({ topic, groups, outcome }) =>
    h(
      "li",
      null,
      h("span.icon", { role: "img", "aria-label": outcome?.text }, outcome?.emoji),
      h(
        "span",
        null,
        h("small", null, topic.text),
        h("b", null, listed(groups.map(([word]) => word.emoji + word.text))),
      ),
    ),
  );
  const headline = say("omompakaru.FINAL_SCORE", { count: view.won });
  return [
    h("h2.result", null, icon(view.won >= view.goal ? "🎉" : "🍵"), headline),
    rounds.length > 0 && h("ol.rounds", null, rounds),
  ];
}
