// Before a game: choosing one, taking seats, and the house rules.

/** @import { Game, Layout, Snapshot } from "./types.js" */
import { todayButton } from "../today/static/looking.js";
import { h } from "./dom.js";
import { picksFace } from "./faces.js";
import { games } from "./games.js";
import { caption, say, t } from "./language.js";
import { seatStrip } from "./seats.js";
import { settingsButton } from "./settings.js";
import { findOffer, offersOf, openSheet } from "./state.js";
import { askButton, button, buttonRow, icon, offerButton, sends, textForm, toggle } from "./widgets.js";

/** @returns {Layout} */
export function drawGameChoice() {
  const boxes = gameBoxes("open");
  return {
    board: h(".boxes", null, boxes),
    prompt: boxes.length
      ? say("WHICH_GAME")
      : t(
          "いまは ゲームを して いないよ。はじまったら ここに でるよ",
          "No game is on. The next one will appear here.",
        ),
  };
}

/**
 * A box to tap for each game that has an offer of this kind.
 * @param {string} kind
 */
export function gameBoxes(kind) {
  return offersOf(kind).flatMap((offer) => {
    const game = games.get(offer.game);
    return game
      ? [h("button.box", { ...sends(offer), key: game.name, "data-game": game.name }, lid(game))]
      : [];
  });
}

/**
 * @param {Snapshot} snapshot
 * @param {Game} game
 * @returns {Layout}
 */
export function drawLobby(snapshot, game) {
  const [join, start] = [findOffer("join"), findOffer("start")];
  const switches = Object.entries(game.options()).map(([name, { emoji, label }]) => {
    const offer = findOffer("option", { name });
    return offer && toggle(emoji, label, !offer.on, sends(offer));
  });
  let prompt = t("あと すこし。メンバーを ふやしてね", "We need more players, so add some or wait a moment.");
  const most = Math.max(...snapshot.seat_counts);
  const isTooMany = snapshot.players.length > most;
  if (snapshot.seat_counts.includes(snapshot.players.length))
    prompt = t("はじまるまで まってね", "Wait for the game to start");
  if (isTooMany)
    prompt = t(
      `この ゲームは ${most}にんまでだよ。だれかが ぬけるか、ほかの ゲームに してね`,
      `This game seats ${most} at most, so someone must leave, or pick another game.`,
    );
  if (start) prompt = say("CAN_START");
  if (join) prompt = say("WANT_TO_JOIN");
  return {
    seats: seatStrip(snapshot, (seat) => ({ mark: picksFace(seat) && { emoji: "🎨", label: "" } })),
    board: [
      h(".box", { "data-game": game.name }, lid(game)),
      h(".switches", null, switches, buttonRow(settingsButton(), todayButton())),
    ],
    prompt,
    lines: [
      { news: "lobby", text: t(`${game.title()}で あそぶよ`, `Let's play ${game.title()}`) },
      ...snapshot.players.map(({ name }) => ({ news: "seat", text: t(`${name}が いるよ`, `${name} is in`) })),
      { text: prompt, at: ".tray .primary" },
    ],
    controls: [
      isTooMany && buttonRow(["leave", "open"].flatMap(offersOf).map((offer) => askButton(offer))),
      buttonRow(
        findOffer("add_child") &&
          button("🧒", t("こども", "Add a child"), { onclick: () => openSheet(childSheet) }),
        findOffer("add_computer") &&
          button("🤖", t("コンピューター", "Add a computer"), { onclick: () => openSheet(computerSheet) }),
      ),
      buttonRow(
        offerButton(join, "🙋", caption("JOIN"), "primary"),
        offerButton(start, "▶️", caption("START"), "primary"),
      ),
    ],
  };
}

/** @param {Game} game */
export function lid(game) {
  return [icon(game.emoji), h("span.lid", null, h("b", null, game.title()), h("span", null, game.blurb()))];
}

export function childSheet() {
  const offer = findOffer("add_child") ?? findOffer("today_child");
  const field = {
    draft: "child",
    label: t("なまえ", "Name"),
    submit: caption("JOIN"),
  };
  return {
    title: t("こどもの せき", "A seat for a child"),
    body: [
      h("p", null, t("この スマホを わたしあって あそべるよ", "You can pass this phone between you.")),
      offer && textForm(offer, field),
    ],
  };
}

function computerSheet() {
  const offer = findOffer("add_computer");
  const levels = [
    ["easy", "🐣", t("よわい", "Easy")],
    ["normal", "🐔", t("ふつう", "Normal")],
    ["hard", "🦅", t("つよい", "Hard")],
  ];
  return {
    title: t("どの つよさに する？", "How strong a computer?"),
    body: buttonRow(
      levels.map(([choice, emoji, label]) => offerButton(offer && { ...offer, choice }, emoji, label)),
    ),
  };
}
