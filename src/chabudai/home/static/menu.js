// What the menu has at home only.

import { request } from "../../web/static/api.js";
import { h } from "../../web/static/dom.js";
import { t } from "../../web/static/language.js";
import { refusal } from "../../web/static/passing.js";
import { childHoldsPhone, findOffer, openSheet, state } from "../../web/static/state.js";
import { button, buttonRow, icon } from "../../web/static/widgets.js";

export function menuItems() {
  const { album, practice, covered } = state.snapshot ?? {};
  const isGrownUp = findOffer("forget") && !covered && !childHoldsPhone();
  const item = (/** @type {string} */ emoji, /** @type {typeof apartSheet} */ sheet) =>
    button(emoji, sheet().title, { onclick: () => openSheet(sheet) });
  return [
    item("🌏", apartSheet),
    isGrownUp && !practice && !!album?.games.length && item("🧹", erasingSheet),
  ];
}

/** @returns {import("../../web/static/state.js").Sheet} */
function apartSheet() {
  const lines = [
    t(
      "ちゃぶだいを かぞくの LINE グループに よぶと、とおくの ひととも、パソコンなしで あそべるよ",
      "With Chabudai in your family's LINE group, you can play from anywhere, with no computer on.",
    ),
    t(
      "おとなの ひとへ：LINE と AWS の アカウントが いります。てじゅんは ちゃぶだいの docs/deploy.ja.md に あります。ここの きろくは この パソコンに のこります",
      "For a grown-up: it takes a LINE account and an AWS account. The steps are in Chabudai's docs/deploy.md. This album stays on this computer.",
    ),
  ];
  return {
    title: t("はなれて いても あそぶ", "Play when you're apart"),
    body: lines.map((line) => h("p", null, line)),
  };
}

function erasingSheet() {
  const erase = async () => {
    const { status } = await request("erase-album", { body: {} });
    if (status === 200) openSheet(null);
    else refusal.set(t("けせなかったよ。もういちど やってみてね", "It wasn't erased, so try again."));
  };
  const consequence = t(
    "みんなの きろくが ぜんぶ きえるよ。もとには もどせないよ",
    "This erases everyone's records. It cannot be undone.",
  );
  return {
    title: t("きろくを けす", "Erase the album"),
    body: [
      h("p.empty", null, icon("🧹"), consequence),
      buttonRow(
        button("↩️", t("いいえ", "No"), { onclick: () => openSheet(null) }),
        button("🧹", t("はい", "Yes"), { classes: { primary: true }, onclick: erase }),
      ),
    ],
  };
}
