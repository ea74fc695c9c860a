// The one screen: the bar, the seats, the table, and the tray with my next move.

import { todayButton } from "../today/static/looking.js";
import { drawToday } from "../today/static/screen.js";
import { albumSheet } from "./album.js";
import { drawConfetti, isTriumph, withGarland } from "./celebration.js";
import { sendStamp } from "./connection.js";
import { withCurtain } from "./curtain.js";
import { h } from "./dom.js";
import { isEndingHeld, leaveEnding } from "./ending.js";
import { currentGame, games } from "./games.js";
import { caption, t } from "./language.js";
import { drawLesson } from "./lessons.js";
import { drawGameChoice, drawLobby } from "./lobby.js";
import { menuSheet, showRules } from "./menu.js";
import { sayAgain } from "./narrator.js";
import { drawDeadEnd, drawGroupNotice, drawLineNotice, drawNoVoice, drawRefusal } from "./notices.js";
/** @import { Layout, Snapshot } from "./types.js" */
import { place } from "./place.js";
import { drawSheet } from "./sheet.js";
import { doWithoutVoice, hasVoice, isVoiceMissed, readsAloud } from "./speech.js";
import { drawStampButtons } from "./stamps.js";
import { findOffer, offersOf, openSheet, state } from "./state.js";
import { askButton, button, buttonRow, glyph, icon, nextButton, offerButton } from "./widgets.js";

/** What is on the table now, if there is a table to show. */
export function currentLayout() {
  const { snapshot, latest, line } = state;
  if (!snapshot || line === "closed") return null;
  const layout = layoutOf(snapshot);
  // The next game may be waiting for whoever is still reading the last.
  const isWanted = isEndingHeld() && latest?.awaited.some((seat) => latest.my_seats.includes(seat));
  return isWanted ? { ...layout, calling: true } : layout;
}

/**
 * @param {Snapshot} snapshot
 * @returns {Layout}
 */
function layoutOf(snapshot) {
  const game = currentGame();
  if (snapshot.today) return drawToday(snapshot.today);
  if (!game) return { ...drawGameChoice(), controls: buttonRow(todayButton()) };
  if (snapshot.stage === "missed" && snapshot.last_ending) {
    const [prompt, ...more] = game.tellEnding(snapshot.last_ending);
    const lines = [t("まえの ゲームは おわったよ", "The last game is over"), ...more];
    return {
      board: h(
        ".empty",
        null,
        icon("🏁"),
        lines.map((line) => h("p.big", null, line)),
      ),
      prompt,
      lines: [lines[0], prompt, ...more].map((text) => ({ news: "end", text })),
    };
  }
  if (snapshot.stage === "lobby") return drawLobby(snapshot, game);
  const layout = game.draw(snapshot);
  const inPublic = { ...snapshot, advice: undefined, view: game.publicView(snapshot.view) };
  return withCurtain(snapshot, { ...layout, lines: game.narrate(inPublic, layout) });
}

/** @param {Layout | null} layout */
export function drawScreen(layout) {
  const { snapshot, line } = state;
  if (line === "closed") return drawDeadEnd();
  if (!snapshot || !layout) {
    const waiting = h("h1", null, t("ちょっと まってね…", "One moment…"));
    return h("main.message.loading", { key: "loading" }, icon("🍵"), waiting, drawLineNotice());
  }
  const classes = {
    calling: layout.calling,
    covered: snapshot.covered,
    listening: readsAloud() && hasVoice(),
  };
  return [
    h(
      ".room",
      { "data-game": snapshot.game, "data-step": snapshot.step, classes },
      drawBar(snapshot, layout),
      h(
        "main.play",
        null,
        layout.seats,
        h(
          "section.table",
          { "aria-label": t("ちゃぶだい", "The table") },
          layout.board,
          drawConfetti(layout),
        ),
        h(
          "section.tray",
          { "aria-label": t("てもと", "Your place") },
          drawLesson(),
          drawLineNotice(),
          place.notices(),
          isVoiceMissed() && drawNoVoice(button("", "OK", { onclick: doWithoutVoice })),
          !state.sheet && drawRefusal(),
          withGarland(
            layout,
            h(
              "h2.prompt",
              { tabindex: -1, classes: { won: isTriumph(layout) }, onclick: sayAgain },
              layout.prompt,
            ),
          ),
          layout.controls,
          snapshot.deal !== null && !layout.isPast && drawTableOffers(snapshot),
          drawGroupNotice(snapshot),
        ),
        layout.foot && h(".foot", null, layout.foot),
      ),
    ),
    state.sheet && drawSheet(state.sheet()),
  ];
}

/**
 * @param {Snapshot} snapshot
 * @param {Layout} layout
 */
function drawBar(snapshot, { score }) {
  const game = currentGame();
  const title = game
    ? [icon(game.emoji), game.title()]
    : (snapshot.today?.heading ?? [icon("🍵"), t("ちゃぶだい", "Chabudai")]);
  const practice = snapshot.practice && h("small", null, t("れんしゅう", "practice"));
  return h(
    "header.bar",
    null,
    h("h1", { classes: { unseen: score } }, title, practice),
    score,
    !snapshot.today && [
      drawStampButtons(sendStamp),
      h(
        "button.round",
        { type: "button", "aria-label": t("あそびかた", "How to play"), onclick: showRules },
        "?",
      ),
    ],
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
  if (isEndingHeld()) {
    const next = games.get(state.latest?.game ?? "")?.title();
    const label = next && t(`つぎの ${next}へ`, `On to the next game: ${next}`);
    return buttonRow(nextButton("ending", leaveEnding, label));
  }
  const join = offerButton(findOffer("join"), "🙋", caption("JOIN"), "primary");
  if (!snapshot.over) return buttonRow(join);
  const next = buttonRow(
    askButton(findOffer("again"), join ? "plain" : "primary"),
    offersOf("other_game").map((offer) => askButton(offer)),
    askButton(findOffer("lobby", { game: snapshot.game })),
    todayButton(),
    h(
      "button.button.quiet",
      { type: "button", "aria-label": t("きろく", "Album"), onclick: () => openSheet(albumSheet) },
      icon("📖"),
    ),
  );
  return [buttonRow(join), next];
}
