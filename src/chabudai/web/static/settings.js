// What a family sets between games: names, a game's own cards, the language, and how the group is told.

import { h } from "./dom.js";
import { currentGame } from "./games.js";
import { t } from "./language.js";
import { canTellGroup } from "./liff.js";
import { findOffer, nameOf, offersOf, openSheet } from "./state.js";
import { button, offerButton, sends, textForm, toggle } from "./widgets.js";

export function settingsButton() {
  const onclick = () => openSheet(settingsSheet);
  return (
    findOffer("language") && button("⚙️", t("せってい", "Settings"), { "data-opens": "settings", onclick })
  );
}

function settingsSheet() {
  const language = findOffer("language");
  const names = offersOf("rename").map((offer) => {
    const name = nameOf(offer.whose);
    const field = {
      draft: `name:${name}`,
      label: t("あたらしい なまえ", "New name"),
      submit: t("かえる", "Change"),
    };
    return h(
      "section.setting",
      { key: offer.whose },
      h("h3", null, t(`${name}の なまえ`, `${name}'s name`)),
      textForm(offer, field),
    );
  });
  const switches = [
    ["reminders", "📣", t("ばんが きたら LINE で おしらせ", "Call whoever is awaited, in LINE")],
    // Only LIFF can tell every turn for free.
    ...(canTellGroup()
      ? [["commentary", "💬", t("まいかい グループに じっきょう", "Tell the group of every turn")]]
      : []),
    ["large_text", "🔍", t("グループの トークの もじ おおきく", "Large text in the group's chat")],
  ].map(([name, emoji, label]) => {
    const offer = findOffer("setting", { name });
    return offer && toggle(emoji, label, !offer.on, sends(offer));
  });
  const body = language
    ? [
        names,
        currentGame()?.setUp?.(),
        h(
          ".switches",
          null,
          offerButton(language, "🌐", language.language === "ja" ? "にほんごに する" : "Switch to English"),
          switches,
        ),
      ]
    : h(
        "p.empty",
        null,
        t("ゲームが はじまったよ。つづきは おわってから", "A game has begun, so the rest must wait."),
      );
  return { title: t("せってい", "Settings"), body, stays: true };
}
