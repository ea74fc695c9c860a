// Kazuate for the ear, and for a first game.

/** @import { Layout, Lines } from "../../static/types.js" */
/** @import { Move, Snapshot } from "./types.js" */
import { listed, say, step, t } from "../../static/language.js";
import { nameOf } from "../../static/state.js";
import { currentAdvice } from "./advice.js";
import { aimedCall } from "./pad.js";
import { charmsAfter } from "./position.js";
import { moment } from "./replay.js";
import { mover, tellMove, tileOf } from "./story.js";
import { faceName } from "./tiles.js";

const TARGETS = "[data-opens=call], [data-offer=flip]";

/**
 * @param {Snapshot} snapshot
 * @param {Layout} layout
 * @returns {Lines}
 */
export function narrate(snapshot, layout) {
  const gone = snapshot.over ? [] : snapshot.players.filter((player) => player.gone);
  const names = listed(gone.map((player) => player.name));
  return [
    gone.length > 0 && { news: "left", text: say("leaving.LEFT_TO_COMPUTER", { names }) },
    ...tellGame(snapshot, layout),
  ];
}

/** @type {typeof narrate} */
function tellGame({ view, over }, { prompt, calling, isPast }) {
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
  if (aimedCall()) return [...told, { text: prompt, at: ".key:enabled:not(.faded)" }];
  if (currentAdvice())
    return [
      ...told,
      step("[data-offer=call]", "これで いくなら、ゆびの ボタン", "Tap the finger to call it"),
    ];
  if (calling && view.phase === "after_hit") {
    return [
      ...told,
      step(TARGETS, "もっと あてるなら、パイを おしてね", "To guess again, tap a tile"),
      step("[data-offer=defend]", "まもるなら、たての ボタン", "To defend, tap the shield"),
    ];
  }
  return [
    ...told,
    { text: prompt, at: TARGETS },
    step(".calling [data-offer=advice]", "こまったら、でんきゅうを おしてね", "For help, tap the light bulb"),
  ];
}

/** @param {Snapshot} snapshot */
export function lessons({ view, seat }) {
  const hasMissed = view.history.some((move) => move.seat === seat && move.kind === "miss");
  return [
    step(
      ".arranging .tiles",
      "これが きみの パイ。さいごまで あてられなかったら かち！",
      "These are your secret tiles. The last to keep one hidden wins!",
    ),
    !view.charms[seat ?? -1] &&
      step(
        ".pad",
        "はずれると、じぶんの ほしの パイが めくれちゃうよ",
        "If you miss, your own starred tile turns up",
      ),
    step(
      "[data-offer=defend]",
      "つづけて あてても いいし、まもれば ほしの パイは あんぜんだよ",
      "Guess again, or defend to keep your starred tile safe",
    ),
    step(
      "[data-opens=call]",
      "みんなの パイは、ひだりが ちいさくて みぎが おおきいよ",
      "Everyone's tiles run from small on the left to large on the right",
    ),
    hasMissed &&
      step(
        ".tile[data-offer=stake]",
        "じぶんの パイを おすと、ほしを うごかせるよ",
        "Tap one of your own tiles to move the star",
      ),
  ];
}

/**
 * @param {Move} move
 * @param {number} charms What its player has left.
 */
function tell(move, charms) {
  if (!("value" in move)) return [{ text: tellMove(move) }];
  const name = mover(move);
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
