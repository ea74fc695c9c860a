// Everyone's tiles, with mine nearest to me.

/** @import { Props } from "../../static/dom.js" */
/** @import { Snapshot } from "./types.js" */
import { h } from "../../static/dom.js";
import { caption, say, t } from "../../static/language.js";
import { nameplate } from "../../static/seats.js";
import { findOffer, nameOf, state } from "../../static/state.js";
import { sends } from "../../static/widgets.js";
import { currentAdvice } from "./advice.js";
import { aimAt, aimedCall } from "./pad.js";
import { charmsAfter, rowsAfter } from "./position.js";
import { moment } from "./replay.js";
import { drawTile, tileRow } from "./tiles.js";

/** @param {Snapshot} snapshot */
export function drawRacks(snapshot) {
  const { view, seat: me } = snapshot;
  const { count, calling, isReview } = moment();
  const isNow = count === view.history.length;
  const last = calling ? null : view.history[count - 1];
  const told = calling ?? (isNow ? null : last);
  const call = told && "value" in told ? told : null;
  const mover = isNow ? view.mover : told?.seat;
  const stake = isNow
    ? state.sending?.offer.kind === "stake"
      ? state.sending.offer.animal
      : view.stake
    : call?.stake;
  const pointed = isNow ? (aimedCall() ?? currentAdvice()) : call;
  const rows = rowsAfter(view, count, (seat) => seat === me || (snapshot.over && (isNow || isReview)));

  const racks = rows.map((row, seat) => {
    const isOut = row.every((tile) => tile.up);
    const tiles = row.map((tile) => {
      const isPointed = pointed?.target === seat && pointed.animal === tile.animal;
      const marks = {
        staked: seat === mover && tile.animal === stake && !tile.up,
        fresh: last?.turned?.seat === seat && last.turned.animal === tile.animal,
        pointed: isPointed,
      };
      const called = isPointed ? call?.value : undefined;
      return drawTile(tile, { tap: isNow && tapOn(snapshot, seat, tile.animal), marks, called });
    });
    const won = isNow && view.winner === seat && { emoji: "🏆", label: t("かち", "winner") };
    const mark = won || (isOut && { emoji: "📣", label: say("kazuate.OUT") });
    const charms = isOut ? 0 : charmsAfter(view, count, seat);
    const advised = view.advice_taken[seat];
    return h(
      "section.rack",
      {
        key: seat,
        "aria-label": `${seat + 1}. ${nameOf(seat)}`,
        classes: { own: seat === me, out: isOut },
      },
      h(
        ".rack-head",
        null,
        nameplate(snapshot, seat, { awaited: seat === mover, mark }),
        charms > 0 &&
          h(
            "span.charms",
            { role: "img", "aria-label": say("kazuate.CHARMS_LEFT", { count: charms }) },
            "🍀".repeat(charms),
          ),
        advised > 0 &&
          h(
            "span.advised",
            { role: "img", "aria-label": caption("kazuate.ADVISED", { count: advised }) },
            `💡${advised}`,
          ),
      ),
      tileRow(tiles),
    );
  });
  const next = (me ?? -1) + 1;
  return h(".racks", null, racks.slice(next), racks.slice(0, next));
}

/**
 * @param {Snapshot} snapshot
 * @param {number} seat
 * @param {number} animal
 * @returns {Props | false}
 */
function tapOn(snapshot, seat, animal) {
  const call = findOffer("call", { target: seat, animal });
  if (call) return { "data-opens": "call", onclick: () => aimAt(call) };
  const offer =
    (seat === snapshot.seat && findOffer("stake", { animal })) ||
    (seat === snapshot.view.attacker && findOffer("flip", { animal }));
  return offer ? sends(offer) : false;
}
