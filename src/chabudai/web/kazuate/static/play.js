// Kazuate in play: what the tray says and offers at each moment.

/** @import { Layout } from "../../static/types.js" */
/** @import { Snapshot } from "./types.js" */
import { h } from "../../static/dom.js";
import { caption, say, t } from "../../static/language.js";
import { findOffer, nameOf, whoEnded } from "../../static/state.js";
import { button, buttonRow, nextButton, offerButton } from "../../static/widgets.js";
import { currentAdvice, drawAdvice, followButton } from "./advice.js";
import { aimedCall, drawPad } from "./pad.js";
import { charmsAfter, spendsCharm } from "./position.js";
import { drawRacks } from "./racks.js";
import { catchUp, moment, stepThrough } from "./replay.js";
import { tellCall, tellMove, tileOf } from "./story.js";

/**
 * @param {Snapshot} snapshot
 * @returns {Layout}
 */
export function drawPlay(snapshot) {
  return { ...drawTurn(snapshot), moment: celebration(snapshot) };
}

/**
 * A knock-out or a charm is cheered until the next move. The last knock-out gives way to the win.
 * @param {Snapshot} snapshot
 * @returns {Layout["moment"]}
 */
function celebration({ view, players }) {
  const { count, isReview } = moment();
  if (view.winner !== null && count === view.history.length)
    return { kind: "win", face: players[view.winner].face };
  if (isReview || aimedCall()) return undefined;
  const last = view.history[count - 1];
  if (spendsCharm(last)) return { kind: "near", id: count, words: caption("kazuate.SAVED") };
  const turned = last?.turned;
  if (!turned?.went_out) return undefined;
  return { kind: "out", id: turned.seat, words: caption("kazuate.WENT_OUT", { name: nameOf(turned.seat) }) };
}

/**
 * @param {Snapshot} snapshot
 * @returns {Layout}
 */
function drawTurn(snapshot) {
  const { view } = snapshot;
  const board = drawRacks(snapshot);
  const foot = drawStory(snapshot);
  const calling = view.mover !== null && view.mover === snapshot.seat;
  if (moment().count < view.history.length) return { board, foot, isPast: true, ...drawPast(snapshot) };
  const call = aimedCall();
  if (call) {
    const tile = tileOf(call.target, call.animal);
    return {
      board,
      prompt: say("kazuate.WHICH_VALUE", { tile }),
      controls: drawPad(snapshot, call),
      calling,
    };
  }
  const advice = currentAdvice();
  return {
    board,
    foot: !advice && foot,
    prompt: promptFor(snapshot, calling),
    controls: [
      advice && drawAdvice(advice),
      buttonRow(
        advice ? followButton(advice) : offerButton(findOffer("advice"), "💡", caption("kazuate.ASK_ADVICE")),
        offerButton(findOffer("defend"), "🛡️", caption("kazuate.DEFEND"), advice ? "plain" : "primary"),
      ),
    ],
    calling,
  };
}

/**
 * @param {Snapshot} snapshot
 * @param {boolean} isMine
 */
function promptFor({ view }, isMine) {
  if (view.mover === null) {
    if (view.winner === null) return whoEnded();
    return say("kazuate.WINNER", { name: nameOf(view.winner) });
  }
  const name = nameOf(view.mover);
  if (view.attacker !== null) {
    const attacker = nameOf(view.attacker);
    return isMine
      ? t(
          `おかえし！ ${attacker}の パイを 1まい めくろう`,
          `Your Ditto strikes! Flip one of ${attacker}'s tiles`,
        )
      : t(`${name}が めくる パイを えらんで いるよ`, `${name} is picking a tile to flip`);
  }
  if (!isMine) return say("TURN", { name });
  return view.phase === "after_hit"
    ? say("kazuate.AFTER_HIT", { name })
    : t(`${name}の ばん！ あてたい パイを おしてね`, `Your turn, ${name}! Tap a tile to guess`);
}

/**
 * The tray while the table shows an earlier moment, which must not hide that it is my turn now.
 * @param {Snapshot} snapshot
 */
function drawPast({ view, my_seats: seats }) {
  const { count, isReview, isMissed } = moment();
  const total = view.history.length;
  const calling = (isReview || isMissed) && view.mover !== null && seats.includes(view.mover);
  const name = nameOf(view.mover ?? -1);
  let prompt = t("みんなの ばんを みてみよう", "Here's what happened");
  if (isMissed) prompt += t(`（あと ${total - count}）`, ` (${total - count} to go)`);
  if (isReview) prompt = t(`ふりかえり ${count}／${total}`, `Looking back: ${count} of ${total}`);
  let label = isReview ? t("いまに もどる", "Back to now") : t("はやおくり", "Skip ahead");
  if (calling) label = t(`いまは ${name}の ばん！`, `It's ${name}'s turn now!`);
  const skip = button("⏩", label, { "data-next": "now", onclick: catchUp });
  return { prompt, calling, controls: buttonRow(skip, isMissed && nextButton(count, () => stepThrough(1))) };
}

/**
 * Every move so far with the latest in sight, between buttons that step through the game.
 * @param {Snapshot} snapshot
 */
function drawStory({ view }) {
  const { count, calling } = moment();
  const lines = [
    t(
      "はずすと ⭐の パイが めくれるよ。じぶんの パイを おすと ⭐を かえられるよ",
      "A miss turns up your ⭐ tile. Tap one of your own to move the ⭐",
    ),
    ...(view.rows.some((_, seat) => charmsAfter(view, 0, seat)) ? [say("kazuate.WHAT_CHARMS_DO")] : []),
    ...view.history.slice(0, count).map(tellMove),
    ...(calling && "value" in calling ? [tellCall(calling)] : []),
  ];
  return h(
    ".stepper",
    null,
    stepButton(-1, "◀", t("ひとつ まえ", "Previous move"), count > 0),
    h(
      ".story",
      { key: count, tabindex: 0, role: "group", "aria-label": t("これまでの ながれ", "The moves so far") },
      h(
        "ol",
        null,
        lines.map((line) => h("li", null, line)),
      ),
    ),
    stepButton(1, "▶", t("ひとつ あと", "Next move"), count < view.history.length),
  );
}

/**
 * @param {number} by
 * @param {string} arrow
 * @param {string} label
 * @param {boolean} isEnabled
 */
function stepButton(by, arrow, label, isEnabled) {
  const props = { type: "button", key: by, "aria-label": label, disabled: !isEnabled, "data-repeats": true };
  return h("button.round", { ...props, onclick: () => stepThrough(by) }, `${arrow}\ufe0e`);
}
