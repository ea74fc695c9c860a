// The page as a home serves it.

import { t } from "../../web/static/language.js";
import { message } from "../../web/static/notices.js";
import { place } from "../../web/static/place.js";
import { state } from "../../web/static/state.js";
import { drawTopic, frameBigScreen } from "./big-screen.js";
import { drawClaims } from "./claims.js";
import { drawJoining, findToken } from "./joining.js";
import { menuItems } from "./menu.js";
import { takeSeat } from "./seating.js";

Object.assign(place, {
  hasChat: false,
  holdsFor: 25,
  findToken,
  observe: takeSeat,
  frame: (/** @type {Parameters<typeof place.frame>[0]} */ screen) =>
    drawJoining() || drawDeadLink() || frameBigScreen(screen),
  notices: () => [drawTopic(), drawClaims()],
  menuItems,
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
