// What the page says about itself: a bad line, a dead link, no voice, and a group that has not been told.

/** @import { Snapshot } from "./types.js" */
import { refresh } from "./connection.js";
import { h } from "./dom.js";
import { caption, t } from "./language.js";
import { canTellGroup, leaveLine, tellGroup } from "./liff.js";
import { refusal } from "./passing.js";
import { place } from "./place.js";
import { redraw, state } from "./state.js";
import { session } from "./storage.js";
import { button, icon } from "./widgets.js";

export function drawLineNotice() {
  const { line, sending } = state;
  let lost = sending
    ? t(
        "つながったら すぐ おくるよ。そのまま まってね",
        "Out of touch. Your move will go as soon as we're back.",
      )
    : t("つながらないよ。つながったら おいつくね", "Out of touch. I'll catch up when we're back.");
  // On its first start it may only be waiting for the dictionary.
  if (sending && !place.hasChat)
    lost = t(
      "パソコンの へんじを まって いるよ。そのまま まってね",
      "Waiting for the computer. Your move isn't lost.",
    );
  return h(
    ".line-notice",
    { role: "status" },
    line === "lost" && notice("📡", state.trouble || lost),
    line === "asleep" &&
      notice(
        "💤",
        t("ひとやすみ ちゅう", "Having a rest"),
        button("", t("つづきを みる", "Catch up"), { onclick: refresh }),
      ),
  );
}

/** @param {Snapshot} snapshot */
export function drawGroupNotice({ untold, share_text: text, share_url: href }) {
  if (untold) {
    const label = t("しらせる", "Tell them");
    const action = canTellGroup()
      ? button("", label, { onclick: () => tellGroup(text).then(redraw) })
      : h("a.button", { href, rel: "noreferrer" }, label);
    return notice("📣", t("グループは まだ しらないよ", "The group hasn't heard yet"), action);
  }
  if (!canTellGroup() || state.look || session.get("knows-telling")) return null;
  const onclick = () => {
    session.set("knows-telling", true);
    redraw();
  };
  const telling = t(
    `みんなに しらせる ときは、きみの なまえで グループに「${text}」と おくるよ`,
    `When the group needs to hear, your tap also sends "${text}" there in your name.`,
  );
  return notice("💬", telling, button("", "OK", { onclick }));
}

/** @param {Parameters<typeof h>[2]} [dismiss] */
export function drawNoVoice(dismiss) {
  return / Line\//.test(navigator.userAgent)
    ? notice("🔇", t("LINE では こえが でないよ", "There's no voice inside LINE"), [
        button("", t("ブラウザで ひらく", "Open in browser"), { key: "out", onclick: leaveLine }),
        dismiss,
      ])
    : notice(
        "🔇",
        t(
          "この ブラウザでは こえが でないよ。だれかに よんで もらってね",
          "This browser has no voice, so ask someone to read",
        ),
        dismiss,
      );
}

export function drawRefusal() {
  const text = refusal.get();
  const dismiss = button("", "OK", { onclick: () => refusal.set(null) });
  return h(".refusal", { role: "alert", "data-in-sight": Boolean(text) }, text && notice("⚠️", text, dismiss));
}

export function drawDeadEnd() {
  if (state.closedFor === "forgotten") {
    return message(
      t("わすれたよ", "You're forgotten"),
      t("あそんで くれて ありがとう。また いつでも どうぞ", "Thank you for playing. Come back any time."),
    );
  }
  const heading =
    state.closedFor === "no_liff"
      ? t("ここからは ひらけなかったよ", "That didn't open from here")
      : t("この リンクは つかえないよ", "This link doesn't work any more");
  const words = state.look ? caption("today.TITLE") : t("てふだ", "hand");
  const how = t(
    `LINE の わたしとの トークで「${words}」と おくってね。あたらしい リンクが とどくよ。こどもの タブレットなら、おうちの ひとの QR コードを もういちど よみとってね`,
    `Send "${words}" in your own LINE chat with me, and you'll get a new link. On a child's tablet, scan the parent's QR code again.`,
  );
  return message(heading, how);
}

/**
 * @param {string} heading
 * @param {string} text
 */
export function message(heading, text) {
  return h("main.message", null, icon("🍵"), h("h1.prompt", { tabindex: -1 }, heading), h("p", null, text));
}

/**
 * @param {string} emoji
 * @param {string} text
 * @param {Parameters<typeof h>[2]} [action]
 */
export function notice(emoji, text, action) {
  return h(".notice", { key: emoji }, icon(emoji), h("p", null, text), action);
}
