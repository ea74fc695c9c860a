// Everything that is not the next move.

import { todayButton } from "../today/static/looking.js";
import { albumSheet } from "./album.js";
import { showChildLink } from "./child-link.js";
import { hasSecrets, passButton } from "./curtain.js";
import { h } from "./dom.js";
import { picksFace } from "./faces.js";
import { currentGame, games } from "./games.js";
import { t } from "./language.js";
import { childSheet, gameBoxes } from "./lobby.js";
import { drawNoVoice } from "./notices.js";
/** @import { Game, Snapshot } from "./types.js" */
import { place } from "./place.js";
import { settingsButton } from "./settings.js";
import { isSoundOn, unlockSound } from "./sound.js";
import { hasVoice, readAloudSetting, readsAloud } from "./speech.js";
import { childHoldsPhone, findOffer, nameOf, offersOf, openSheet, redraw, state } from "./state.js";
import { preferences, session } from "./storage.js";
import { applyTextSize, isTextLarge } from "./text-size.js";
import { askButton, button, speakButton, toggle } from "./widgets.js";

export function menuSheet() {
  const { snapshot } = state;
  const body = [
    snapshot && h(".menu-items", null, tableItems(snapshot)),
    h(
      ".switches",
      null,
      setting("🔔", t("おと", "Sound"), "sound", isSoundOn()),
      setting("🔊", t("よみあげ", "Read aloud"), readAloudSetting(), readsAloud()),
      !hasVoice() && drawNoVoice(),
      setting("🔍", t("もじ おおきく", "Large text"), "large-text", isTextLarge()),
    ),
    snapshot && h(".menu-items", { key: "leaving" }, leavingItems(snapshot)),
  ];
  return { title: t("メニュー", "Menu"), body };
}

export function showRules() {
  const game = currentGame();
  openSheet(() => ({
    title: t("あそびかた", "How to play"),
    body: game ? rulePages(game) : [...games.values()].map(rulePages),
  }));
}

/** @param {Game} game */
function rulePages(game) {
  return game
    .rules()
    .map(({ heading, example, text }) =>
      h(
        "section.rule",
        { "data-game": game.name },
        h("h3", null, h("span", null, heading), speakButton(heading, text)),
        h(".example", null, example),
        h("p", null, text),
      ),
    );
}

/** @param {Snapshot} snapshot */
function tableItems(snapshot) {
  const others = hasSecrets(snapshot) ? snapshot.my_seats.filter((seat) => seat !== snapshot.seat) : [];
  const isParent = snapshot.my_seats.some((seat) => !snapshot.players[seat].child);
  const children = isParent ? snapshot.my_seats.filter((seat) => snapshot.players[seat].child) : [];
  const home = history.state?.home;
  return [
    todayButton(),
    button("📖", t("きろく", "Album"), { onclick: () => openSheet(albumSheet) }),
    snapshot.my_seats.map((seat) => {
      const picks = picksFace(seat);
      return picks && button(snapshot.players[seat].face, picks["aria-label"], picks);
    }),
    !childHoldsPhone() && settingsButton(),
    others.map(passButton),
    children.map((seat) =>
      button("📷", t(`${nameOf(seat)}の QR コード`, `${nameOf(seat)}'s QR code`), {
        onclick: () => showChildLink(seat),
      }),
    ),
    snapshot.stage === "game" &&
      findOffer("add_child") &&
      button("🧒", t("こどもも さんか", "Add a child"), { onclick: () => openSheet(childSheet) }),
    offersOf("skip").map((offer) => askButton(offer)),
    snapshot.stage === "lobby" &&
      findOffer("open") &&
      button("🎲", t("ほかの ゲーム", "Another game"), { onclick: () => chooseGame("open") }),
    !childHoldsPhone() &&
      findOffer("practice") &&
      button("🔰", t("れんしゅう", "Practice"), { onclick: () => chooseGame("practice") }),
    place.menuItems(),
    home &&
      button("🏠", t("みんなの ところへ", "Back to the family"), { onclick: () => location.assign(home) }),
  ];
}

/**
 * Out of reach of a child, and of whoever may be holding a phone whose curtain is down.
 * @param {Snapshot} snapshot
 */
function leavingItems(snapshot) {
  const offers = ["leave", "end", "forget"].flatMap(offersOf);
  if (!childHoldsPhone() && !snapshot.covered) return offers.map((offer) => askButton(offer));
  const canBePassed = hasSecrets(snapshot) && snapshot.my_seats.some((seat) => !snapshot.players[seat].child);
  const onclick = () => {
    session.set("child-holds", false);
    redraw();
  };
  return (
    offers.length > 0 && !canBePassed && button("🧑", t("おとなの メニュー", "For grown-ups"), { onclick })
  );
}

/** @param {string} kind */
function chooseGame(kind) {
  openSheet(() => ({ title: t("どれに する？", "Which game?"), body: h(".boxes", null, gameBoxes(kind)) }));
}

/**
 * @param {string} emoji
 * @param {string} label
 * @param {string} name
 * @param {boolean} isOn
 */
function setting(emoji, label, name, isOn) {
  const onclick = () => {
    preferences.set(name, !isOn);
    applyTextSize();
    unlockSound();
    redraw();
  };
  return toggle(emoji, label, isOn, { onclick });
}
