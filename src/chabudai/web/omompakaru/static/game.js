// Omompakaru, as the page knows it.

/** @import { Layout } from "../../static/types.js" */
/** @import { Snapshot } from "./types.js" */
import { registerGame } from "../../static/games.js";
import { caption, say, t } from "../../static/language.js";
import { seatStrip } from "../../static/seats.js";
import { announce } from "../../static/speech.js";
import { nameOf } from "../../static/state.js";
import { album } from "./album.js";
import { drawBoard, drawEnding, drawScore } from "./board.js";
import { drawReveal, isRevealing, observeReveal } from "./reveal.js";
import { rules } from "./rules.js";
import { drawTray, putEverythingDown } from "./tray.js";

let cluesHeard = -1;

registerGame({
  name: "omompakaru",
  emoji: "💭",
  title: () => caption("omompakaru.TITLE"),
  blurb: () => say("omompakaru.AIM"),
  rules,
  options: () => ({
    easy: { emoji: "🐣", label: t("かんたん カード（えで こたえる）", "Easy cards, with pictures") },
    short: { emoji: "🌙", label: t("みじかく（3もんで クリア）", "Short game: three topics") },
    aloud: { emoji: "🗣️", label: t("こえで（おなじ へやで）", "Aloud, in one room") },
  }),
  observe,
  isReplaying: isRevealing,
  forgetSecrets: putEverythingDown,
  draw,
  album,
});

/** @param {Snapshot} snapshot */
function observe(snapshot) {
  const { clues } = snapshot.view;
  const last = clues[clues.length - 1];
  if (last && cluesHeard >= 0 && clues.length > cluesHeard) {
    announce(`${nameOf(last.seat)}: ${last.card.text} ${last.answer.text}`);
  }
  cluesHeard = clues.length;
  observeReveal(snapshot);
}

/**
 * @param {Snapshot} snapshot
 * @returns {Layout}
 */
function draw(snapshot) {
  const { view, awaited } = snapshot;
  const reveal = drawReveal(snapshot);
  const seats = seatStrip(snapshot, (seat) => ({
    awaited: !reveal && awaited.includes(seat),
    mark: view.given.includes(seat) && { emoji: "✉️", label: t("ことばを きめたよ", "word given") },
  }));
  if (reveal) return { seats, ...reveal };
  if (snapshot.over) return { seats, ...drawEnding(view) };
  return { seats, board: [drawScore(view), drawBoard(view)], ...drawTray(snapshot) };
}
