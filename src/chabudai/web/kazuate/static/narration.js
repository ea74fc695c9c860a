// Kazuate for the ear.

/** @import { Layout, Lines } from "../../static/types.js" */
/** @import { Move, Snapshot } from "./types.js" */
import { say, t } from "../../static/language.js";
import { step } from "../../static/narrator.js";
import { nameOf } from "../../static/state.js";
import { charmsAfter } from "./position.js";
import { moment } from "./replay.js";
import { tellMove, tileOf } from "./story.js";
import { faceName } from "./tiles.js";

/**
 * @param {Snapshot} snapshot
 * @param {Layout} layout
 * @returns {Lines}
 */
export function narrate({ view, over }, { prompt, calling, isPast }) {
  // The tray says whether tiles can move, which would tell the room of a Ditto.
  if (view.phase === "arranging") {
    return [
      { news: "deal", text: t("かずあて、はじまるよ！", "Time for Kazuate!") },
      view.charms.some(Boolean) && { news: "deal", text: say("kazuate.WHAT_CHARMS_DO") },
      calling
        ? step(
            "[data-offer=ready]",
            "パイを みたら、みどりの チェックを おしてね",
            "Look at your tiles, then tap the green tick",
          )
        : { text: t("みんなを まとうね", "Let's wait for the others") },
    ];
  }
  const { count, calling: inTheAir } = moment();
  const move = inTheAir ?? view.history[count - 1];
  const news = `move ${count + Number(Boolean(inTheAir))}`;
  const told = move ? tell(move, charmsAfter(view, count, move.seat)).map((line) => ({ ...line, news })) : [];
  if (isPast) return inTheAir ? told.slice(0, 1) : told;
  if (over) return [...told, { news: "end", text: prompt }];
  const first = [
    step(".advice ~ * [data-offer=call]", "これで いくなら、ゆびの ボタン", "Tap the finger to call it"),
  ];
  return [
    ...told,
    ...first,
    {
      text: prompt,
      at: calling ? ".key:enabled, .play:not(:has(.pad)) .rack:not(.own) .tile:enabled" : undefined,
    },
    step("[data-offer=defend]", "まもるなら、たての ボタン", "To defend, tap the shield"),
    step("[data-offer=advice]", "こまったら、でんきゅうを おしてね", "For help, tap the light bulb"),
  ];
}

/**
 * @param {Move} move
 * @param {number} charms What its player has left.
 */
function tell(move, charms) {
  if (!("value" in move)) return [{ text: tellMove(move) }];
  const name = nameOf(move.seat);
  const call = say("kazuate.BEST_CALL", {
    tile: tileOf(move.target, move.animal),
    value: faceName(move.value),
  });
  const miss = move.kind === "miss" ? t("はずれ！", "Miss!") : t("メタモンだ！", "A Ditto!");
  const guess = { at: ".tile.pointed", text: t(`${name}の よそう。${call}！`, `${name} says: ${call}!`) };
  if (!move.turned)
    return [
      guess,
      { text: `${miss} ${say("kazuate.SAVED")} ${say("kazuate.CHARMS_LEFT", { count: charms })}` },
    ];
  const { seat, animal, face, went_out: isOut } = move.turned;
  const [lost, value] = [tileOf(seat, animal), faceName(face)];
  return [
    guess,
    {
      at: ".tile.fresh",
      text:
        move.kind === "hit"
          ? say("kazuate.HIT")
          : miss + t(` ${lost}が めくれて、${value}`, ` ${lost} turns up: ${value}`),
    },
    ...(isOut ? [{ text: say("kazuate.WENT_OUT", { name: nameOf(seat) }) }] : []),
  ];
}
