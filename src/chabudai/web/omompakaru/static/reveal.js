// せーの: the countdown, the words turning over together, the verdict and its outcome.

/** @import { Layout } from "../../static/types.js" */
/** @import { Round, Snapshot, Word } from "./types.js" */
import { h } from "../../static/dom.js";
import { caption, listed, say, t } from "../../static/language.js";
import { cushion } from "../../static/seats.js";
import { chime } from "../../static/sound.js";
import { announce, readsAloud, speak } from "../../static/speech.js";
import { findOffer, nameOf, redraw, state } from "../../static/state.js";
import { progress } from "../../static/storage.js";
import { button, buttonRow, icon, offerButton } from "../../static/widgets.js";
import { drawScore, undoButton } from "./board.js";
import { picture, topicCard } from "./cards.js";

const BEAT = 650;
const BEATS = 3;
/** How long an outcome stays without a tap: while the table waits, and once the game has gone on. */
const LINGER = { waiting: 10_000, goneOn: 3000 };

/** How many rounds' words, and how many outcomes, this page has shown. */
let seen = { deal: /** @type {number | null} */ (null), words: 0, outcomes: 0 };
let beatsLeft = 0;
let outcomesHeard = 0;
let lingering = 0;

/** @param {Snapshot} snapshot */
export function observeReveal(snapshot) {
  const { deal, view } = snapshot;
  const closed = view.rounds.length;
  if (seen.deal !== deal) {
    const kept = progress.get("omompakaru");
    const known = closed - Number(["matched", "judged"].includes(view.news.what));
    seen = kept?.deal === deal ? kept : { deal, words: known, outcomes: known };
    outcomesHeard = seen.outcomes;
  }
  const shown = closed + Number(view.verdict !== null);
  if (shown > seen.words && !beatsLeft) countDown(BEATS);
  remember({ words: shown, outcomes: Math.min(seen.outcomes, closed) });
  outcomesHeard = Math.min(outcomesHeard, closed);
  if (!beatsLeft) tellOutcome(snapshot);
}

export function isRevealing() {
  return beatsLeft > 0 || (state.snapshot?.view?.rounds.length ?? 0) > seen.outcomes;
}

/**
 * @param {Snapshot} snapshot
 * @returns {Layout | null}
 */
export function drawReveal({ view }) {
  const closed = view.rounds.length;
  const round = view.verdict ?? (isRevealing() ? view.rounds[closed - 1] : null);
  if (!round) return null;
  const isCounting = beatsLeft > 0;
  // The score must not give the outcome away while the cards are still face down.
  const [wasWon, wasLost] = [isCounting && round.won === true, isCounting && round.won === false];
  const board = [
    drawScore({ ...view, won: view.won - Number(wasWon), lives: view.lives + Number(wasLost) }),
    topicCard(round.topic, view.verdict ? closed + 1 : closed),
    drawWords(round, isCounting),
    h("p.call", { key: `${beatsLeft} ${round.won}`, "aria-hidden": true }, callOut(round)),
  ];
  if (isCounting) return { board, prompt: caption("omompakaru.REVEAL"), controls: h(".buttons") };
  if (round.won !== null) {
    const next = button("👉", t("つぎへ", "Next"), {
      classes: { primary: true },
      "data-next": true,
      onclick: moveOn,
    });
    return { board, prompt: outcomeOf(round), controls: buttonRow(undoButton(), next) };
  }
  return {
    board,
    prompt: say("omompakaru.VERDICT"),
    controls: buttonRow(
      offerButton(findOffer("same"), "⭕", caption("omompakaru.SAME")),
      offerButton(findOffer("different"), "❌", caption("omompakaru.DIFFERENT")),
      undoButton(),
    ),
    calling: Boolean(findOffer("same")),
  };
}

/**
 * @param {Round} round
 * @param {boolean} isHidden
 */
function drawWords({ groups }, isHidden) {
  const words = groups.flat().sort((one, other) => one.seat - other.seat);
  const cards = words.map((word) => {
    const company = groups.find((group) => group.includes(word))?.length ?? 0;
    return h(
      "li",
      { key: word.seat, classes: { turned: !isHidden, alike: !isHidden && company > 1 } },
      h("span.who", null, cushion(word.seat), h("span.name", null, nameOf(word.seat))),
      h(
        ".word-card",
        null,
        h(".card-back"),
        h(
          ".card-front",
          { classes: { long: !isHidden && word.text.length > 12 } },
          !isHidden && picture(legible(word)),
        ),
      ),
    );
  });
  return (
    cards.length > 0 &&
    h("ul.revealed", { vars: { columns: cards.length === 4 ? 2 : Math.min(3, cards.length) } }, cards)
  );
}

/** @param {Round} round */
function callOut({ won, groups }) {
  if (beatsLeft) return [t("の！", "1"), t("せーー", "2"), t("せー", "3")][beatsLeft - 1];
  if (won === null) return !groups.length && [icon("🗣️"), t("いっせいに！", "Say it!")];
  return icon(won ? "⭐" : "💔");
}

/** @param {Round} round */
function outcomeOf({ won, groups }) {
  if (!won) return t("ざんねん！ ライフが 1つ へったよ", "Not this time! That costs a life");
  return groups.length > 1 ? caption("omompakaru.AGREED") : caption("omompakaru.ALL_ALIKE");
}

/** @param {Word} word */
function legible(word) {
  return word.text ? word : { emoji: "", text: say("omompakaru.UNSENT") };
}

/** @param {number} beats */
function countDown(beats) {
  beatsLeft = beats;
  clearTimeout(lingering);
  if (beats) {
    chime("count");
    setTimeout(() => {
      countDown(beats - 1);
      redraw();
    }, BEAT);
    return;
  }
  const snapshot = /** @type {Snapshot | null} */ (state.snapshot);
  if (!snapshot?.view?.rounds) return;
  const { verdict, rounds } = snapshot.view;
  const words = (verdict ?? rounds[rounds.length - 1])?.groups.flat() ?? [];
  const said = words.map((word) => `${nameOf(word.seat)}: ${legible(word).text}`);
  announce(listed(said));
  if (readsAloud()) speak(...said);
  tellOutcome(snapshot);
}

/** @param {Snapshot} snapshot */
function tellOutcome({ view }) {
  const closed = view.rounds.length;
  if (closed <= seen.outcomes) return;
  if (closed > outcomesHeard) chime(view.rounds[closed - 1].won ? "good" : "bad");
  outcomesHeard = closed;
  const hasGoneOn = view.phase !== "turn" || view.clues.length > 0;
  clearTimeout(lingering);
  lingering = setTimeout(moveOn, hasGoneOn ? LINGER.goneOn : LINGER.waiting);
}

function moveOn() {
  clearTimeout(lingering);
  remember({ outcomes: outcomesHeard });
  redraw();
}

/** @param {Partial<typeof seen>} more */
function remember(more) {
  seen = { ...seen, ...more };
  progress.set("omompakaru", seen);
}
