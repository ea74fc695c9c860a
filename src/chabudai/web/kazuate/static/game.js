// Kazuate, as the page knows it.

/** @import { View } from "./types.js" */
import { registerGame } from "../../static/games.js";
import { caption, say } from "../../static/language.js";
import { whoEnded } from "../../static/state.js";
import { observeAdvice } from "./advice.js";
import { drawArranging } from "./arranging.js";
import { lessons, narrate } from "./narration.js";
import { drawPlay } from "./play.js";
import { observeMoves } from "./replay.js";
import { rules } from "./rules.js";

registerGame({
  name: "kazuate",
  emoji: "🔢",
  title: () => caption("kazuate.TITLE"),
  blurb: () => say("kazuate.AIM"),
  rules,
  options: () => ({
    charms: { emoji: "🍀", label: caption("kazuate.CHARMS") },
    advice: { emoji: "💡", label: caption("kazuate.ASK_ADVICE") },
  }),
  observe(snapshot) {
    observeMoves(snapshot);
    observeAdvice(snapshot);
  },
  publicView: (/** @type {View} */ view) => ({
    ...view,
    own_row: [],
    all_seen: [],
    rows: view.rows.map((row) =>
      row.map((tile) => ({ ...tile, face: tile.up ? tile.face : null, reading: null })),
    ),
  }),
  ownMoves: ["arrange", "ready", "stake", "call", "defend", "flip", "advice"],
  secretMoves: () => ["ready"],
  narrate,
  lessons,
  tellEnding: ({ winners: [name] }) => [name ? say("kazuate.WINNER", { name }) : whoEnded()],
  draw: (snapshot) => (snapshot.view.phase === "arranging" ? drawArranging(snapshot) : drawPlay(snapshot)),
});
