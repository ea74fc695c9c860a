// Kazuate in play: what the tray says and offers at each moment.

/** @import { Layout } from "../../static/types.js" */
/** @import { Snapshot } from "./types.js" */
import { h } from "../../static/dom.js";
import { caption, say, t } from "../../static/language.js";
import { findOffer, nameOf } from "../../static/state.js";
import { button, buttonRow, offerButton } from "../../static/widgets.js";
import { currentAdvice, drawAdvice, followButton } from "./advice.js";
import { aimedCall, drawPad } from "./pad.js";
import { drawRacks } from "./racks.js";
import { catchUp, moment, stepThrough } from "./replay.js";
import { tellCall, tellMove, tileOf } from "./story.js";

/**
 * @param {Snapshot} snapshot
 * @returns {Layout}
 */
export function drawPlay(snapshot) {
  const { view } = snapshot;
  const board = drawRacks(snapshot);
  const { count, isReview } = moment();
  const total = view.history.length;
  if (count < total) {
    const prompt = isReview
      ? t(`ふりかえり ${count}／${total}`, `Looking back: ${count} of ${total}`)
      : t("みんなの ばんを みてみよう", "Here's what happened");
    const label = isReview ? t("いまに もどる", "Back to now") : t("はやおくり", "Skip ahead");
    const skip = button("⏩", label, { "data-next": true, onclick: catchUp });
    return { board, prompt, controls: [drawStepper(snapshot), buttonRow(skip)] };
  }
  const calling = view.mover !== null && view.mover === snapshot.seat;
  const call = aimedCall(snapshot);
  if (call) {
    const tile = tileOf(call.target, call.animal);
    return {
      board,
      prompt: say("kazuate.WHICH_VALUE", { tile }),
      controls: drawPad(snapshot, call),
      calling,
    };
  }
  const advice = currentAdvice(snapshot);
  return {
    board,
    prompt: promptFor(snapshot, calling),
    controls: [
      advice ? drawAdvice(advice) : drawStepper(snapshot),
      buttonRow(
        advice ? followButton(advice) : offerButton(findOffer("advice"), "💡", caption("kazuate.ASK_ADVICE")),
        offerButton(findOffer("defend"), "🛡️", caption("kazuate.DEFEND"), advice ? "plain" : "primary"),
      ),
    ],
    calling,
    won: view.winner !== null,
  };
}

/**
 * @param {Snapshot} snapshot
 * @param {boolean} isMine
 */
function promptFor({ view }, isMine) {
  if (view.mover === null) {
    if (view.winner === null) return say("STOPPED");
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
 * The move that the table shows, between buttons that step through the game.
 * @param {Snapshot} snapshot
 */
function drawStepper({ view }) {
  const { count, calling, isReview } = moment();
  let text = t(
    "はずすと ⭐の パイが めくれるよ。じぶんの パイを おすと ⭐を かえられるよ",
    "A miss turns up your ⭐ tile. Tap one of your own to move the ⭐",
  );
  if (count > 0) text = tellMove(view.history[count - 1]);
  if (calling && "value" in calling) text = tellCall(calling);
  return h(
    ".stepper",
    null,
    stepButton(-1, "◀", t("ひとつ まえ", "Previous move"), count > 0),
    h("p", null, text),
    stepButton(1, "▶", t("ひとつ あと", "Next move"), isReview),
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
