// Arranging my tiles: tap one that can move, then tap where it goes.

/** @import { Layout } from "../../static/types.js" */
/** @import { Snapshot } from "./types.js" */
import { act } from "../../static/connection.js";
import { h } from "../../static/dom.js";
import { caption, say, t } from "../../static/language.js";
import { passing } from "../../static/passing.js";
import { seatStrip } from "../../static/seats.js";
import { speak } from "../../static/speech.js";
import { findOffer, offersOf, state } from "../../static/state.js";
import { buttonRow, icon, offerButton } from "../../static/widgets.js";
import { DITTO, drawTile, MEWTWO, plainTiles, tileRow } from "./tiles.js";

/** @type {ReturnType<typeof passing<number>>} The place of the tile that is lifted. */
const inHand = passing("lifted", ({ step, awaited, view }) => [step, awaited, view.own_row]);

/**
 * @param {Snapshot} snapshot
 * @returns {Layout}
 */
export function drawArranging(snapshot) {
  const { view, players } = snapshot;
  const lifted = inHand.get();
  const edits = offersOf("arrange");
  const calling = snapshot.awaited.includes(snapshot.seat ?? -1);
  const moving = state.sending?.offer.kind === "arrange" ? state.sending.offer : null;
  /** @type {number[]} */
  const row = moving?.row ?? view.own_row;
  const tiles = plainTiles(row).map((tile, place) => {
    const edit = edits.find(({ from, to }) => from === lifted && to === place);
    const canLift = edits.some(({ from }) => from === place);
    const onclick = () => {
      if (state.sending) return;
      inHand.set(edit || lifted === place ? null : place);
      act(edit);
    };
    const copy = row.slice(0, place).filter((face) => face === tile.face).length;
    return drawTile(
      { ...tile, animal: -1 },
      {
        key: `${tile.face} ${copy}`,
        tap: (canLift || Boolean(edit) || moving?.to === place) && {
          onclick,
          "aria-pressed": lifted === place,
          "aria-busy": moving?.to === place || null,
        },
        marks: {
          pointed: lifted === place,
          movable: canLift && lifted === null && !moving,
          landing: Boolean(edit),
        },
      },
    );
  });
  const count = say("kazuate.READY_COUNT", { count: view.ready_count, players: players.length });
  const lamps = players.map((_, n) => h("i", { classes: { lit: n < view.ready_count } }));
  return {
    seats: seatStrip(snapshot),
    board: h(
      ".arranging",
      null,
      row.length > 0 && [
        h(
          "p.order",
          null,
          h("span", null, t("ちいさい", "small")),
          h("i"),
          h("span", null, t("おおきい", "large")),
        ),
        tileRow(tiles, { role: "group", "aria-label": t("わたしの パイ", "My tiles") }),
        row.includes(DITTO) && tip("🟣", t("メタモンは どこに おいても いいよ", "A Ditto may go anywhere")),
        row.includes(MEWTWO) &&
          tip(
            "🛡️",
            t("ミュウツーの うしろには、すきな パイを かくせるよ", "Any tiles may hide behind Mewtwo"),
          ),
      ],
      h("p.ready-count", { role: "status" }, h("span.lamps", { "aria-hidden": true }, lamps), count),
    ),
    prompt: promptFor(calling, edits.length > 0),
    controls: buttonRow(
      calling && offerButton(findOffer("ready"), "✅", caption("kazuate.READY"), "primary"),
    ),
    calling,
  };
}

/**
 * @param {boolean} isAwaited
 * @param {boolean} canEdit
 */
function promptFor(isAwaited, canEdit) {
  if (inHand.get() !== null) return t("どこに うごかす？ パイを おしてね", "Now tap where it should go");
  if (!isAwaited) return t("みんなが ならべおわるまで まってね", "Wait for everyone to arrange their tiles");
  return canEdit
    ? t("↔ の パイは うごかせるよ。このままでも OK！", "Tiles marked ↔ can move. Or keep them as they are!")
    : say("kazuate.NOTHING_TO_ARRANGE");
}

/**
 * @param {string} emoji
 * @param {string} text
 */
function tip(emoji, text) {
  return h("p.tip", { onclick: () => speak(text) }, icon(emoji), text);
}
