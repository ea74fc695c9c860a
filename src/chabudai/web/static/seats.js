// The people round the table, each with their face on a cushion of their own colour.

import { h } from "./dom.js";
import { picksFace } from "./faces.js";
import { t } from "./language.js";
/** @import { Child } from "./dom.js" */
/** @import { Snapshot } from "./types.js" */
import { place } from "./place.js";
import { drawStamp } from "./stamps.js";
import { state } from "./state.js";
import { icon, unseen } from "./widgets.js";

/**
 * For beside a name in a line of text.
 * @param {number} seat
 */
export function faceOf(seat) {
  return icon(state.snapshot?.players[seat]?.face ?? "");
}

/** @param {number} seat */
export function cushion(seat) {
  const face = state.snapshot?.players[seat]?.face;
  return h("span.cushion.icon", { "data-seat": seat % 6, "aria-hidden": true }, face);
}

/**
 * A cushion with its name, and whether that person is at the page, or awaited.
 * @param {Snapshot} snapshot
 * @param {number} seat
 * @param {{ awaited?: boolean, mark?: { emoji: string, label: string } | false }} [status]
 */
export function nameplate(snapshot, seat, { awaited = false, mark } = {}) {
  const player = snapshot.players[seat];
  const isHere = snapshot.here.includes(seat) || seat === snapshot.seat;
  const shown = player.gone ? { emoji: "👋", label: t("ぬけたよ", "left") } : mark;
  return h(
    "span.nameplate",
    { classes: { awaited, gone: player.gone, mine: seat === snapshot.seat } },
    h(
      "span.avatar",
      null,
      cushion(seat),
      !player.computer &&
        !player.gone &&
        h("span.presence", { classes: { here: isHere }, "aria-hidden": true }),
      shown && h("span.mark", { key: shown.emoji }, icon(shown.emoji)),
    ),
    h("span.name", null, player.name),
    unseen(
      [
        seat === snapshot.seat && t("じぶん", "you"),
        !player.computer &&
          !player.gone &&
          (isHere ? t("ここに いるよ", "here") : place.hasChat && t("トークに いるよ", "in the chat")),
        awaited && t("この ひとの ばん", "their move"),
        shown ? shown.label : "",
      ]
        .filter(Boolean)
        .map((words) => `, ${words}`)
        .join(""),
    ),
    drawStamp(player.face),
  );
}

/**
 * @param {Snapshot} snapshot
 * @param {(seat: number) => Parameters<typeof nameplate>[2]} [statusOf]
 * @returns {Child}
 */
export function seatStrip(snapshot, statusOf = () => ({})) {
  return h(
    "ul.seats",
    { "aria-label": t("メンバー", "Players") },
    snapshot.players.map((_, seat) => {
      const picks = picksFace(seat);
      return h("li", { key: seat }, nameplate(snapshot, seat, statusOf(seat)), picks && h("button", picks));
    }),
  );
}
