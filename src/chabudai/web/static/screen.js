// The one screen: the bar, the seats, the table, and the tray with my next move.

/** @import { Sheet } from "./state.js" */
/** @import { Layout, Snapshot } from "./types.js" */
import { albumSheet } from "./album.js";
import { drawCurtain, drawPassButton } from "./curtain.js";
import { h } from "./dom.js";
import { currentGame, games, isReplaying } from "./games.js";
import { caption, t } from "./language.js";
import { drawGameChoice, drawLobby } from "./lobby.js";
import { menuSheet, showRules } from "./menu.js";
import { drawDeadEnd, drawGroupNotice, drawLineNotice, drawToast } from "./notices.js";
import { speak } from "./speech.js";
import { findOffer, offersOf, openSheet, state } from "./state.js";
import { buttonRow, icon, offerButton } from "./widgets.js";

const CONFETTI = 24;

/** What is on the table now, if there is a table to show. */
export function currentLayout() {
  const { snapshot, curtain, line } = state;
  if (!snapshot || curtain || line === "closed") return null;
  const game = currentGame();
  if (!game) return drawGameChoice();
  return snapshot.stage === "lobby" ? drawLobby(snapshot, game) : game.draw(snapshot);
}

/** @param {Layout | null} layout */
export function drawScreen(layout) {
  const { snapshot, curtain, line } = state;
  if (line === "closed") return drawDeadEnd();
  if (curtain) return drawCurtain(curtain);
  if (!snapshot || !layout) {
    const waiting = h("h1", null, t("ちょっと まってね…", "One moment…"));
    return h("main.message.loading", { key: "loading" }, icon("🍵"), waiting, drawLineNotice());
  }
  const classes = { calling: layout.calling, seated: snapshot.stage === "game" && layout.seats };
  return [
    h(
      ".room",
      { "data-game": snapshot.game, "data-step": snapshot.step, classes },
      drawBar(snapshot),
      h(
        "main.play",
        null,
        layout.seats,
        drawLineNotice(),
        h("section.table", { tabindex: 0, "aria-label": t("ちゃぶだい", "The table") }, layout.board),
        h(
          "section.tray",
          { "aria-label": t("てもと", "Your place") },
          h(
            "h2.prompt",
            { tabindex: -1, classes: { won: layout.won }, onclick: () => speak(layout.prompt) },
            layout.prompt,
          ),
          layout.controls,
          snapshot.stage === "game" && !isReplaying() && drawTableOffers(snapshot),
          drawGroupNotice(snapshot),
        ),
        !state.sheet && drawToast(),
      ),
    ),
    layout.won && drawConfetti(),
    state.sheet && drawSheet(state.sheet()),
  ];
}

/** @param {Snapshot} snapshot */
function drawBar(snapshot) {
  const game = currentGame();
  const title = game ? [icon(game.emoji), game.title()] : [icon("🍵"), t("ちゃぶだい", "Chabudai")];
  return h(
    "header.bar",
    null,
    h("h1", null, title, snapshot.practice && h("small", null, t("れんしゅう", "practice"))),
    h(
      "button.round.help",
      { type: "button", "aria-label": t("あそびかた", "How to play"), onclick: showRules },
      "?",
    ),
    h(
      "button.round",
      { type: "button", "aria-label": t("メニュー", "Menu"), onclick: () => openSheet(menuSheet) },
      glyph("M5 7h14M5 12h14M5 17h14"),
    ),
  );
}

/**
 * Joining a game under way, and what follows one.
 * @param {Snapshot} snapshot
 */
function drawTableOffers(snapshot) {
  if (!snapshot.over)
    return buttonRow(
      drawPassButton(snapshot),
      offerButton(findOffer("join"), "🙋", caption("JOIN"), "primary"),
    );

  return buttonRow(
    offerButton(findOffer("again"), "🔁", caption("SAME_AGAIN"), "primary"),
    offersOf("other_game").map((offer) => {
      const game = games.get(offer.game);
      return game && offerButton(offer, game.emoji, game.title());
    }),
    h(
      "button.button.quiet",
      { type: "button", "aria-label": t("きろく", "Album"), onclick: () => openSheet(albumSheet) },
      icon("📖"),
    ),
  );
}

/** @param {Sheet} sheet */
function drawSheet({ title, body }) {
  const close = () => openSheet(null);
  const onclick = (/** @type {Event} */ event) => event.target === event.currentTarget && close();
  return h(
    "dialog.sheet",
    { "aria-labelledby": "sheet-title", onclose: close, onclick },
    h(
      ".sheet-head",
      null,
      h("h2", { id: "sheet-title" }, title),
      h(
        "button.round",
        { type: "button", "aria-label": t("とじる", "Close"), onclick: close },
        glyph("M6 6l12 12M18 6L6 18"),
      ),
    ),
    h(".sheet-body", { key: title, tabindex: 0, role: "group", "aria-label": title }, body),
    drawToast(),
  );
}

function drawConfetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, n) =>
    h("i", { "data-seat": n % 6, vars: { x: (n * 37) % 100, delay: (n * 7) % 12 } }),
  );
  return h(".confetti", { "aria-hidden": true }, pieces);
}

/** @param {string} d */
function glyph(d) {
  return h("svg.glyph", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d }));
}
