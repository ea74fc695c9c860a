// Kazuate, as the page knows it.

import { registerGame } from "../../static/games.js";
import { caption, say } from "../../static/language.js";
import { forgetAdvice, observeAdvice } from "./advice.js";
import { drawArranging, dropTile } from "./arranging.js";
import { closePad } from "./pad.js";
import { drawPlay } from "./play.js";
import { isReplaying, observeMoves } from "./replay.js";
import { rules } from "./rules.js";

registerGame({
  name: "kazuate",
  emoji: "🔢",
  title: () => caption("kazuate.TITLE"),
  blurb: () => say("kazuate.AIM"),
  rules,
  options: () => ({}),
  observe(snapshot) {
    observeMoves(snapshot);
    observeAdvice(snapshot);
  },
  isReplaying,
  forgetSecrets() {
    dropTile();
    closePad();
    forgetAdvice();
  },
  draw: (snapshot) => (snapshot.view.phase === "arranging" ? drawArranging(snapshot) : drawPlay(snapshot)),
});
