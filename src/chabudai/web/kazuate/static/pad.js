// The second tap of a call: the value.

/** @import { Offer } from "../../static/types.js" */
/** @import { Snapshot, Tile } from "./types.js" */
import { h } from "../../static/dom.js";
import { listed, say, t } from "../../static/language.js";
import { passing } from "../../static/passing.js";
import { findOffer, state } from "../../static/state.js";
import { sends } from "../../static/widgets.js";
import { DITTO, faceArt, faceName } from "./tiles.js";

const VALUES = [1, 2, 3, 4, 5, 6, 7, 8, 9, DITTO];

/** @type {ReturnType<typeof passing<{ target: number, animal: number }>>} */
const aim = passing("aim", ({ step }) => step);

/**
 * Opens the pad on a tile, or closes it if it is open there.
 * @param {Offer} call
 */
export function aimAt(call) {
  if (!state.sending) aim.set(aimedCall() === call ? null : { target: call.target, animal: call.animal });
}

export function aimedCall() {
  const chosen = state.sending?.offer.kind === "call" ? state.sending.offer : aim.get();
  return chosen ? findOffer("call", { target: chosen.target, animal: chosen.animal }) : undefined;
}

/**
 * @param {Snapshot} snapshot
 * @param {Offer} call
 */
export function drawPad(snapshot, call) {
  const tile = /** @type {Tile} */ (
    snapshot.view.rows[call.target].find(({ animal }) => animal === call.animal)
  );
  const keys = VALUES.map((value) => {
    const hasMissed = !call.choices.includes(value);
    const isFaded = !hasMissed && Boolean(tile.reading) && !tile.reading?.possible.includes(value);
    const remark = hasMissed
      ? say("kazuate.MISSED", { values: faceName(value) })
      : isFaded && `${faceName(value)}, ${t("はいらないよ", "cannot be")}`;
    return h(
      "button.key",
      {
        ...sends({ ...call, choice: value }),
        key: value,
        "data-face": value,
        "aria-label": remark || faceName(value),
        disabled: hasMissed,
        classes: { faded: isFaded },
      },
      faceArt(value),
    );
  });
  const close = { type: "button", "aria-label": t("もどる", "Back"), onclick: () => aimAt(call) };
  return h(
    ".pad",
    { key: `${call.target} ${call.animal}`, "data-in-sight": true, "data-takes-focus": true, tabindex: -1 },
    h("button.round.back", close, "‹"),
    h(".keys", null, keys),
    whyFaded(tile, snapshot.view.all_seen),
  );
}

/**
 * @param {Tile} tile
 * @param {number[]} allSeen
 */
function whyFaded({ reading, misses, known_ditto }, allSeen) {
  if (!reading) return null;
  if (known_ditto)
    return h("p.why", null, t("メタモンだと もう わかって いるよ", "We already know it's a Ditto"));
  const { low, high, possible } = reading;
  const faded = VALUES.filter((value) => !possible.includes(value) && !misses.includes(value));
  const inOrder = faded.filter((value) => value === DITTO || (value >= (low ?? 1) && value <= (high ?? 9)));
  const seen = inOrder.filter((value) => allSeen.includes(value));
  const crowded = inOrder.filter((value) => value !== DITTO && !seen.includes(value));
  const [gone, tight] = [listed(seen.map(faceName)), listed(crowded)];
  let order = t(`${low}と ${high}の あいだ`, `It lies between ${low} and ${high}`);
  if (low === null) order = t(`${high}より ひだり`, `It's left of a ${high}`);
  if (high === null) order = t(`${low}より みぎ`, `It's right of a ${low}`);
  const reasons = [
    inOrder.length < faded.length && order,
    gone && t(`${gone}は ぜんぶ みえてる`, `You can see every ${gone}`),
    tight && t(`${tight}だと となりの パイが たりない`, `${tight} would leave no room for its neighbors`),
    inOrder.includes(DITTO) &&
      !seen.includes(DITTO) &&
      t("メタモンなら もう ばれてる", "A Ditto would have shown itself"),
  ].filter(Boolean);
  return reasons.length > 0 && h("p.why", null, `💡 ${reasons.join(t("。", ". "))}`);
}
