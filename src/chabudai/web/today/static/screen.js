// Today's topic and the scrapbook. Their sentences and their ways on come from the server.

import { h } from "../../static/dom.js";
import { say, step, t } from "../../static/language.js";
import { childSheet } from "../../static/lobby.js";
import { passing, refusal } from "../../static/passing.js";
/** @import { Layout, Offer } from "../../static/types.js" */
/** @import { Day, Person, Today, Way } from "./types.js" */
import { choices } from "../../static/pictures.js";
import { speak } from "../../static/speech.js";
import { findOffer, openSheet } from "../../static/state.js";
import { session } from "../../static/storage.js";
import { button, buttonRow, icon, sends, speakButton, textForm } from "../../static/widgets.js";
import { lookAt } from "./looking.js";
import { saveButton } from "./saving.js";

/** @type {ReturnType<typeof passing<string>>} The picture that a child has heard, and not yet sent. */
const heard = passing("heard", ({ today }) => [today?.date, today?.look, today?.mine]);

/**
 * @param {Today} today
 * @returns {Layout}
 */
export function drawToday(today) {
  const { emoji, title, note, prompt, calling, lines } = today;
  const offer = findOffer("today_word");
  const text = heard.get();
  return {
    board: [
      title && [
        h(".topic", null, icon(emoji), h("h2", null, title), speakButton(title)),
        h(".day", null, drawWords(today)),
      ],
      note && h("p.note", null, note),
      buttonRow(today.people?.map(wayButton)),
      today.days.map((day) =>
        h(
          "section.snap",
          { key: day.date },
          h("small", null, day.when),
          h("h3", null, `${day.emoji} ${day.title}`),
          drawWords(day),
        ),
      ),
    ],
    prompt,
    calling,
    lines: text
      ? [{ text: title }, step(".tray .primary", "それで よければ、ここを おしてね", "Tap here to send it")]
      : lines,
    moment: today.matched ? { kind: "match", id: today.date + today.look } : undefined,
    controls: [
      offer && drawPad(today, offer, text),
      buttonRow(
        today.ways.map(wayButton),
        today.file && saveButton(today.file),
        findOffer("today_child") &&
          button("🧒", t("こども", "Add a child"), {
            classes: { way: true },
            onclick: () => openSheet(childSheet),
          }),
      ),
    ],
  };
}

/**
 * @param {Today} today
 * @param {Offer} offer
 * @param {string | null} held
 */
function drawPad({ child, mine, pictures = [] }, offer, held) {
  const draft = `today:${child}`;
  // A word is for the topic under which it was begun, until its writer has been told that that is over.
  if (!session.get(draft) || refusal.get()) session.set(`${draft}:date`, offer.date);
  return [
    choices(pictures, ({ text }) => ({
      ...sends({ ...offer, choice: text }, draft),
      "aria-pressed": text === (held ?? mine),
      ...(child && {
        onclick() {
          heard.set(text);
          speak(text);
        },
      }),
    })),
    held
      ? button("👍", t(`${held}に する`, `Send ${held}`), {
          classes: { primary: true },
          ...sends({ ...offer, choice: held }, draft),
        })
      : textForm(
          { ...offer, date: session.get(`${draft}:date`) },
          {
            draft,
            label: pictures.length ? t("じぶんで かく", "Or write your own") : t("こたえ", "Your word"),
          },
        ),
  ];
}

/** @param {Day} day */
function drawWords({ date, groups, answered }) {
  /** @param {Person} person */
  const drawPerson = ({ who, face, name }) => {
    const offer = findOffer("today_take_out", { date, whose: who });
    return h(
      offer ? "button.author" : "span.author",
      offer && sends(offer),
      icon(face),
      name,
      offer && h("small", null, " 🗑️"),
    );
  };
  return groups.length
    ? groups.map(({ emoji, text, note, words }) =>
        h(
          ".word-row",
          { classes: { noted: note } },
          h("b", null, note && h("small", null, note), icon(emoji), " ", text),
          h("p", null, words.map(drawPerson)),
        ),
      )
    : answered.length > 0 &&
        h(
          ".word-row",
          null,
          h("b", null, h("small", null, say("today.ANSWERED"))),
          h("p", null, answered.map(drawPerson)),
        );
}

/** @param {Way} way */
function wayButton({ emoji, label, look, calls, current }) {
  return button(emoji, label, {
    key: look,
    classes: { way: true, primary: calls },
    "aria-current": current,
    onclick: () => lookAt(look),
  });
}
