// The page as a home serves it.

import { h } from "../../web/static/dom.js";
import { t } from "../../web/static/language.js";
import { message } from "../../web/static/notices.js";
import { place } from "../../web/static/place.js";
import { openSheet, state } from "../../web/static/state.js";
import { button } from "../../web/static/widgets.js";
import { frameBigScreen } from "./big-screen.js";
import { drawClaims } from "./claims.js";
import { drawJoining, findToken } from "./joining.js";
import { takeSeat } from "./seating.js";

Object.assign(place, {
  hasChat: false,
  holdsFor: 25,
  findToken,
  observe: takeSeat,
  frame: (/** @type {Parameters<typeof place.frame>[0]} */ screen) =>
    drawJoining() || drawDeadLink() || frameBigScreen(screen),
  notices: drawClaims,
  menuItems: () => button("🌏", apartTitle(), { onclick: () => openSheet(apartSheet) }),
});

function drawDeadLink() {
  if (state.line !== "closed" || state.closedFor === "forgotten") return null;
  return message(
    t("QR コードを よみとってね", "Scan the QR code"),
    t(
      "パソコンに でて いる QR コードから はいれるよ。まえと おなじ なまえを かけば、せきも きろくも そのままだよ。おおきな がめんの リンクは ターミナルに あるよ",
      "The computer shows it. Type the same name as before, and your seat and records are still yours. The big screen's link is in the terminal.",
    ),
  );
}

function apartTitle() {
  return t("はなれて いても あそぶ", "Play when you're apart");
}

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
  return { title: apartTitle(), body: lines.map((line) => h("p", null, line)) };
}
