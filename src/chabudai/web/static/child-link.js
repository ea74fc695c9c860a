// The QR code that opens a child's seat, and only that, on another screen.

import { request } from "./api.js";
import { h } from "./dom.js";
import { t } from "./language.js";
import { place } from "./place.js";
import { nameOf, openSheet, redraw } from "./state.js";

const QUIET_ZONE = 4;

/** @param {number} seat */
export async function showChildLink(seat) {
  const name = nameOf(seat);
  let content = [h("p", null, t("ちょっと まってね…", "One moment…"))];
  openSheet(() => ({ title: t(`${name}の せき`, `${name}'s seat`), body: content }));
  const { status, json } = await request(`child-link?seat=${seat}`);
  const how = t(
    `タブレットの カメラで よみとると、${name}の せきだけが ひらくよ。${place.hasChat ? "LINE は いらないよ。" : ""}かぞくの ほかには みせないでね`,
    `Scan this with a tablet to open ${name}'s seat and no other.${place.hasChat ? " It needs no LINE account." : ""} Keep it in the family.`,
  );
  content =
    status === 200
      ? [qrCode(json.qr), h("p", null, how)]
      : [h("p", null, t("だせなかったよ。もういちど ひらいてね", "That didn't load, so open it again."))];
  redraw();
}

/** @param {(string | number[])[]} rows */
export function qrCode(rows) {
  const d = rows.flatMap((row, y) => [...row].map((dark, x) => (Number(dark) ? `M${x} ${y}h1v1h-1z` : "")));
  const side = rows.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  return h(
    "svg.qr",
    { viewBox, role: "img", "aria-label": t("QR コード", "QR code") },
    h("path", { d: d.join("") }),
  );
}
