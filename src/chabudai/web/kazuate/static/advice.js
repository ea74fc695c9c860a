// Advice, with its reason in a sentence that a child can follow.

/** @import { Advice, Snapshot } from "./types.js" */
import { h } from "../../static/dom.js";
import { caption, say, t } from "../../static/language.js";
import { announce } from "../../static/narrator.js";
import { passing } from "../../static/passing.js";
import { readsToHolder, speak } from "../../static/speech.js";
import { findOffer } from "../../static/state.js";
import { offerButton, speakButton } from "../../static/widgets.js";
import { tileOf } from "./story.js";
import { faceName } from "./tiles.js";

/** @type {ReturnType<typeof passing<Advice>>} */
const given = passing("advice", ({ view }) => view.history.length);

/**
 * Advice comes once, with the answer to the request for it, and holds until it is closed or a tile turns.
 * @param {Snapshot} snapshot
 */
export function observeAdvice({ advice }) {
  if (!advice) return;
  given.keep(advice);
  announce(sentences(advice).join(" "));
  // Its reason may name the asker's own tiles, so that waits for a tap on 🔊.
  if (readsToHolder()) speak({ text: sentences(advice)[0], at: ".tile.pointed" });
}

export const currentAdvice = given.get;

/** @param {Advice} advice */
export function drawAdvice(advice) {
  const [call, chance, because] = sentences(advice);
  return h(
    ".advice",
    { "data-in-sight": true },
    h(
      "button.round.back",
      { type: "button", "aria-label": t("もどる", "Back"), onclick: () => given.set(null) },
      "‹",
    ),
    h("p", null, h("b", null, `💡 ${call}`), h("span", null, `${chance} ${because}`)),
    speakButton(call, chance, because),
  );
}

/** @param {Advice} advice */
export function followButton({ target, animal, value }) {
  const call = findOffer("call", { target, animal });
  return offerButton(call && { ...call, choice: value }, "👉", caption("kazuate.CALL_IT"), "primary");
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
