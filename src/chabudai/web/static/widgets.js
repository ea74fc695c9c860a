// The small parts that every screen is made of.

/** @import { Child, Props } from "./dom.js" */
/** @import { Offer } from "./types.js" */
import { act } from "./connection.js";
import { h } from "./dom.js";
import { step, t } from "./language.js";
import { questionOf } from "./questions.js";
import { speak } from "./speech.js";
import { findOffer, offersOf, openSheet, redraw, state } from "./state.js";
import { session } from "./storage.js";

/**
 * A picture beside words that say the same.
 * @param {string} emoji
 */
export function icon(emoji) {
  return emoji && h("span.icon", { "aria-hidden": true }, emoji);
}

/**
 * Words for a screen reader only.
 * @param {string} text
 */
export function unseen(text) {
  return h("span.unseen", null, text);
}

/**
 * @param {string} emoji
 * @param {Child} label
 * @param {Props} props
 */
export function button(emoji, label, props) {
  return h("button.button", { type: "button", key: emoji, ...props }, icon(emoji), h("span", null, label));
}

/** @param {string} d */
export function glyph(d) {
  return h("svg.glyph", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d }));
}

/**
 * Leaves what has been read. Nothing else does: no timer, and nobody else's move.
 * @param {string | number} what Which of several in a row it leaves.
 * @param {() => void} onclick
 * @param {string} [label]
 */
export function nextButton(what, onclick, label = t("つぎへ", "Next")) {
  return button("👉", label, { classes: { primary: true }, "data-next": what, onclick });
}

/**
 * What makes any button send an offer, after its question if it has one.
 * @param {Offer} offer
 * @param {string} [draft]
 * @returns {Props}
 */
export function sends(offer, draft) {
  return questionOf(offer)
    ? { type: "button", "data-asks": offer.kind, onclick: () => ask(offer) }
    : sendsAtOnce(offer, draft);
}

/**
 * It looks pressed from the tap until the answer.
 * @param {Offer} offer
 * @param {string} [draft]
 */
function sendsAtOnce(offer, draft) {
  return {
    type: "button",
    "data-offer": offer.kind,
    "aria-busy": JSON.stringify(state.sending?.offer) === JSON.stringify(offer) || null,
    onclick: () => act(offer, draft),
  };
}

/**
 * The question is withdrawn if what it was about has passed meanwhile.
 * @param {Offer} offer
 */
function ask(offer) {
  const question = questionOf(offer);
  if (!question) return;
  const { emoji, label } = question;
  const subject = (/** @type {Offer} */ { kind, game, seats = [], date, whose }) => {
    const { deal, step, game: current, players } = state.snapshot ?? {};
    const named = seats.map((/** @type {number} */ seat) => players?.[seat]);
    return JSON.stringify([deal, current, game, named, date, whose, kind === "skip" && step]);
  };
  const askedAbout = subject(offer);
  openSheet(() => {
    const now = offersOf(offer.kind).find((it) => subject(it) === askedAbout);
    const text = now
      ? questionOf(now)?.consequence
      : t("もう すすんだから だいじょうぶ", "Things have moved on, so there is no need.");
    const lobby = now && offer.kind !== "lobby" && findOffer("lobby", { game: offer.game });
    const body = [
      h("p.empty", null, icon(emoji), text),
      lobby &&
        button(
          "🪑",
          t("メンバーや ルールを かえてから", "Change players or rules first"),
          sendsAtOnce(lobby),
        ),
      buttonRow(
        button("↩️", now ? t("いいえ", "No") : t("もどる", "Back"), { onclick: () => openSheet(null) }),
        now && button(emoji, t("はい", "Yes"), { ...sendsAtOnce(now), classes: { primary: true } }),
      ),
    ];
    const title = `${label}${t("？", "?")}`;
    const lines = [{ text: title }, step("dialog .primary", "よければ、ここを おしてね", "If so, tap here")];
    return { title, body, lines };
  });
}

/**
 * A button for an offer that has a question, in that question's words.
 * @param {Offer | undefined} offer
 * @param {"primary" | "plain"} [weight]
 */
export function askButton(offer, weight) {
  const question = offer && questionOf(offer);
  return question && offerButton(offer, question.emoji, question.label, weight);
}

/**
 * Nothing, if the move is not on offer.
 * @param {Offer | undefined} offer
 * @param {string} emoji
 * @param {Child} label
 * @param {"primary" | "plain" | "quiet"} [weight]
 */
export function offerButton(offer, emoji, label, weight = "plain") {
  return offer && button(emoji, label, { ...sends(offer), classes: { [weight]: true } });
}

/** @param {...Child} buttons */
export function buttonRow(...buttons) {
  const row = h(".buttons", null, buttons);
  return row.children.length > 0 && row;
}

/**
 * @param {string} emoji
 * @param {string} label
 * @param {boolean} isOn
 * @param {Props} props
 */
export function toggle(emoji, label, isOn, props) {
  return h(
    "button.toggle",
    { type: "button", role: "switch", "aria-checked": isOn, key: emoji, ...props },
    icon(emoji),
    h("span.toggle-label", null, label),
    h("span.knob", { "aria-hidden": true }),
  );
}

/** @param {Parameters<typeof speak>} sentences */
export function speakButton(...sentences) {
  const props = {
    type: "button",
    "aria-label": t("よみあげる", "Read aloud"),
    onclick: () => speak(...sentences),
  };
  return h("button.speaker.round", props, icon("🔊"));
}

/**
 * A field whose text outlasts redraws and reloads, until its move is made. The table says what is too long.
 * @param {Offer} offer
 * @param {{ draft: string, label: string, submit?: string }} field
 */
export function textForm(offer, { draft, label, submit = t("おくる", "Send") }) {
  const text = session.get(draft) ?? "";
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (text.trim()) act({ ...offer, text: text.trim() }, draft);
  };
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    session.set(draft, target.value || null);
    redraw();
  };
  return h(
    "form.entry",
    { key: draft, "data-offer": offer.kind, onsubmit },
    h("input", {
      type: "text",
      "aria-label": label,
      placeholder: label,
      autocomplete: "off",
      enterkeyhint: "send",
      value: text,
      oninput,
    }),
    h(
      "button.button.primary",
      { disabled: !text.trim(), "aria-busy": (state.sending?.draft === draft && text !== "") || null },
      submit,
    ),
  );
}
