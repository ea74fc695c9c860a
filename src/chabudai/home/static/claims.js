// Someone says "that's me", and whoever is already in looks up and answers.

/** @import { Claim, HomeSnapshot } from "./types.js" */
import { request } from "../../web/static/api.js";
import { t } from "../../web/static/language.js";
import { notice } from "../../web/static/notices.js";
import { state } from "../../web/static/state.js";
import { button } from "../../web/static/widgets.js";

export function drawClaims() {
  /** @type {HomeSnapshot | null} */
  const snapshot = state.latest;
  return snapshot?.home?.claims.map(drawClaim);
}

/** @param {Claim} claim */
function drawClaim({ id, name, face, mark }) {
  const answer = (/** @type {boolean} */ yes) => ({
    key: `${yes}`,
    "data-confirms": `${yes}`,
    onclick: () => request("confirm", { body: { id, yes } }),
  });
  const question = t(
    `この えが でて いる スマホは、ほんとうに ${face}\u2060${name}の？`,
    `Is the phone that shows this really ${face} ${name}'s?`,
  );
  return notice(mark, question, [
    button("", t("いいえ", "No"), answer(false)),
    button("", t("はい", "Yes"), answer(true)),
  ]);
}
