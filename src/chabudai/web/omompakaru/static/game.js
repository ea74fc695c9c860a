// Omompakaru, as the page knows it.

/** @import { Layout } from "../../static/types.js" */
/** @import { Snapshot } from "./types.js" */
import { registerGame } from "../../static/games.js";
import { caption, say, t } from "../../static/language.js";
import { seatStrip } from "../../static/seats.js";
import { album } from "./album.js";
import { drawBoard } from "./board.js";
import { drawClear, drawEnding, tellEnding } from "./ending.js";
import { lessons, narrate } from "./narration.js";
import { drawOwnCards } from "./own-cards.js";
import { observeRounds, unread } from "./reading.js";
import { drawReveal } from "./reveal.js";
import { rules } from "./rules.js";
import { drawScore } from "./score.js";
import { drawTray } from "./tray.js";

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
  observe: observeRounds,
  publicView: (view) => ({ ...view, hand: [], word: null, pictures: view.aloud ? view.pictures : [] }),
  ownMoves: ["hint", "hint_and_answer", "answer", "challenge", "word"],
  // A picture that is chosen on one's own turn is followed by the hint.
  secretMoves: ({ view, awaited, seat }) =>
    view.phase !== "thinking" && awaited[0] === seat ? [] : ["word"],
  wanted: (view) => view.asked_early,
  draw,
  narrate,
  lessons,
  tellEnding,
  setUp: drawOwnCards,
  album,
});

/**
 * @param {Snapshot} snapshot
 * @returns {Layout}
 */
function draw(snapshot) {
  const { view, awaited } = snapshot;
  const past = unread(view);
  const seats = seatStrip(snapshot, (seat) => ({
    awaited: past === null && awaited.includes(seat),
    mark: past === null &&
      view.given.includes(seat) && { emoji: "✉️", label: t("ことばを きめたよ", "word given") },
  }));
  if (past === "clear") return { seats, ...drawClear(snapshot) };
  if (past !== null) return { seats, ...drawReveal(snapshot, view.rounds[past], past) };
  if (view.verdict) return { seats, ...drawReveal(snapshot, view.verdict, view.rounds.length) };
  if (snapshot.over) return { seats, ...drawEnding(view) };
  return { seats, score: drawScore(view), board: drawBoard(view), ...drawTray(snapshot) };
}
