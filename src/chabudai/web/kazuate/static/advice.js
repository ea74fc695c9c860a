// Advice, with its reason in a sentence that a child can follow.

/** @import { Advice, Snapshot } from "./types.js" */
import { h } from "../../static/dom.js";
import { caption, say, t } from "../../static/language.js";
import { announce, readsAloud, speak } from "../../static/speech.js";
import { findOffer } from "../../static/state.js";
import { session } from "../../static/storage.js";
import { offerButton, speakButton } from "../../static/widgets.js";
import { tileOf } from "./story.js";
import { faceName } from "./tiles.js";

const KEPT = "kazuate-advised";

/**
 * Advice comes once, with the answer to the request for it, and holds until the next tile turns.
 * @param {Snapshot} snapshot
 */
export function observeAdvice(snapshot) {
  if (!snapshot.advice) return;
  session.set(KEPT, { advice: snapshot.advice, during: occasion(snapshot) });
  announce(sentences(snapshot.advice).join(" "));
  if (readsAloud()) speak(...sentences(snapshot.advice));
}

export function forgetAdvice() {
  session.set(KEPT, null);
}

/**
 * @param {Snapshot} snapshot
 * @returns {Advice | null}
 */
export function currentAdvice(snapshot) {
  const kept = session.get(KEPT);
  return kept?.during === occasion(snapshot) ? kept.advice : null;
}

/** @param {Advice} advice */
export function drawAdvice(advice) {
  const [call, chance, because] = sentences(advice);
  return h(
    ".advice",
    { "data-in-sight": true },
    h("p", null, h("b", null, `💡 ${call}`), h("span", null, `${chance} ${because}`)),
    speakButton(call, chance, because),
  );
}

/** @param {Advice} advice */
export function followButton({ target, animal, value }) {
  const call = findOffer("call", { target, animal });
  return offerButton(call && { ...call, choice: value }, "👉", caption("kazuate.CALL_IT"), "primary");
}

/** @param {Snapshot} snapshot */
function occasion({ deal, seat, view }) {
  return `${deal} ${seat} ${view.history.length}`;
}

/** @param {Advice} advice */
function sentences({ target, animal, value, percent, certain, because }) {
  const [tile, face] = [tileOf(target, animal), faceName(value)];
  return [
    say("kazuate.BEST_CALL", { tile, value: face }),
    (certain ? say("kazuate.CERTAIN") : say("kazuate.CHANCE", { percent })) + t("。", "."),
    t(because.ja, because.en),
  ];
}
