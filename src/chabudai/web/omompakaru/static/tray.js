// My hand, my word and my next move.

/** @import { Child } from "../../static/dom.js" */
/** @import { Layout, Offer } from "../../static/types.js" */
/** @import { Card, Snapshot } from "./types.js" */
import { h } from "../../static/dom.js";
import { caption, listed, say, t } from "../../static/language.js";
import { passing } from "../../static/passing.js";
import { choices, picture } from "../../static/pictures.js";
import { readsToHolder, speak } from "../../static/speech.js";
import { findOffer, nameOf, state } from "../../static/state.js";
import { session } from "../../static/storage.js";
import { button, buttonRow, offerButton, sends, speakButton, textForm } from "../../static/widgets.js";
import { undoButton } from "./board.js";
import { listedChoices } from "./cards.js";

/** @typedef {Pick<Layout, "prompt" | "controls" | "calling" | "asking">} Tray */

/**
 * What is in my fingers: a card's number, or the pad for my word. It is put down when the topic
 * changes or my word is taken, and not when others move.
 * @type {ReturnType<typeof passing<number | "word">>}
 */
const fingers = passing("held", ({ view }) => [view.rounds.length, view.word?.text]);
/** @type {ReturnType<typeof passing<true>>} I was asked for my word, and went back. My next hint asks again. */
const putOff = passing("put-off", (/** @type {Snapshot} */ { view, seat }) => [
  view.rounds.length,
  view.clues.filter((clue) => clue.seat === seat).length,
]);
/** @type {ReturnType<typeof passing<true>>} My last answer is open again, until it is corrected or too late. */
const correcting = passing("correcting", ({ view }) => [view.correctable, view.clues.at(-1)]);

/**
 * @param {Snapshot} snapshot
 * @returns {Tray}
 */
export function drawTray(snapshot) {
  const { view, awaited, seat } = snapshot;
  const calling = awaited.includes(seat ?? -1);
  const names = listed(awaited.map(nameOf));
  const [answer, word, reveal] = [findOffer("answer"), findOffer("word"), findOffer("reveal")];
  const held = fingers.get();
  if (view.card && answer) {
    const prompt = say("omompakaru.ANSWERING", { name: names });
    return { prompt, controls: drawCard(snapshot, view.card, answer, null), calling };
  }
  const correct = findOffer("correct");
  if (view.correctable && correct && correcting.get()) {
    const back = backButton(() => correcting.set(null));
    const prompt = t("あたらしい こたえは？", "What should it say instead?");
    return { prompt, controls: drawCard(snapshot, view.correctable, correct, back), calling };
  }
  if (view.phase === "thinking") {
    const isWriting = word && (held === "word" || !view.word);
    const waiting = names
      ? caption("omompakaru.STILL_THINKING", { names })
      : t("みんな きめたよ！", "All the words are in!");
    return {
      prompt: isWriting
        ? t("チャレンジ！ こっそり ことばを きめてね", "Challenge! Choose your word in secret")
        : waiting,
      controls: isWriting
        ? drawWordPad(snapshot, word)
        : buttonRow(
            wordButton(snapshot),
            offerButton(reveal, "📣", caption("omompakaru.REVEAL"), "primary"),
            undoButton(),
          ),
      calling: calling || Boolean(reveal),
    };
  }
  let prompt = say("TURN", { name: names });
  if (view.card) prompt = t(`${names}が こたえを かんがえちゅう`, `${names} is answering`);
  if (calling) {
    prompt = view.hand.length
      ? t(`${names}の ばん！ カードを えらんでね`, `Your turn, ${names}! Pick a card`)
      : say("omompakaru.MUST_CHALLENGE");
  }
  const card = view.hand.find(({ number }) => number === held);
  if (card) {
    const offer = findOffer(view.aloud ? "hint" : "hint_and_answer", { card: card.number });
    const asking = t("おもいうかべた ものに ついて こたえてね", "Answer about the word in your mind");
    return {
      prompt: offer ? asking : prompt,
      controls: drawCard(snapshot, card, offer, backButton()),
      calling,
    };
  }
  const reopen =
    correct &&
    button("✏️", say("omompakaru.CORRECT"), {
      classes: { quiet: isAskedEarly(snapshot) },
      "data-opens": "correct",
      onclick: () => correcting.set(true),
    });
  if (word && (held === "word" || isAskedEarly(snapshot))) {
    prompt = view.pictures.length
      ? t("えを ひとつ、こっそり えらんでね", "Pick one picture, in secret")
      : t("ことばも きめて おいてね。あとで かえても OK", "Give your word now. You can still change it");
    const controls = [drawWordPad(snapshot, word), held !== "word" && buttonRow(reopen)];
    return { prompt, controls, calling, asking: true };
  }
  const challenge = offerButton(
    findOffer("challenge"),
    "🔥",
    caption("omompakaru.CHALLENGE"),
    view.hand.length ? "plain" : "primary",
  );
  return {
    prompt,
    controls: [drawHand(snapshot), buttonRow(wordButton(snapshot), challenge, reopen, undoButton())],
    calling,
  };
}

/**
 * My turn comes before a word that I have not begun to type, but not before my picture.
 * @param {Snapshot} snapshot
 */
function isAskedEarly(snapshot) {
  const { view, awaited, seat } = snapshot;
  const comesFirst = awaited[0] !== seat || session.get(wordDraft(snapshot));
  return needsPicture(snapshot) || (view.asked_early.includes(seat ?? -1) && comesFirst && !putOff.get());
}

/** @param {Snapshot} snapshot */
function needsPicture({ view, awaited, seat }) {
  return awaited[0] === seat && view.pictures.length > 0 && view.asked_early.includes(seat);
}

/** @param {Snapshot} snapshot */
function wordDraft({ deal, seat, view }) {
  return `word:${deal}:${seat}:${view.rounds.length}`;
}

/** @param {Snapshot} snapshot */
function drawHand(snapshot) {
  const { hand } = snapshot.view;
  const cards = hand.map((card) => {
    const onclick = () => {
      hold(card.number);
      if (readsToHolder()) speak(...spoken(card));
    };
    return h("button.card", { type: "button", key: card.number, onclick }, picture(card));
  });
  return hand.length > 0 && h(".hand", { role: "group", "aria-label": t("てふだ", "My hand") }, cards);
}

/**
 * A card held up, with the ways to answer it if it can be played now.
 * @param {Snapshot} snapshot
 * @param {Card} card
 * @param {Offer | undefined} offer
 * @param {Child} back Null once it is on the table, and cannot be taken back.
 * @returns {Child}
 */
function drawCard(snapshot, card, offer, back) {
  const draft = `answer:${snapshot.deal}:${snapshot.seat}:${card.text}`;
  const label = card.answers.length
    ? t("じぶんで かく", "Or write your own")
    : t("こたえ（ことばは ないしょ）", "Your answer, but not your word");
  const { word } = snapshot.view;
  const form = offer && "text" in offer && textForm(offer, { draft, label });
  return h(
    ".lifted",
    { key: card.text, "data-in-sight": true },
    h(".held", null, back, picture(card), speakButton(...spoken(card))),
    form
      ? choices(card.answers, ({ text }) => sends({ ...offer, text }, draft))
      : listedChoices(card.answers),
    h(".word-entry", null, word && h("p.my-word", null, picture(word)), form),
    !form &&
      buttonRow(
        offerButton(offer, "🗣️", t("だして、こえで こたえる", "Play it, and answer aloud"), "primary"),
      ),
  );
}

/**
 * @param {Snapshot} snapshot
 * @param {Offer} offer
 * @returns {Child}
 */
function drawWordPad(snapshot, offer) {
  const { view } = snapshot;
  const draft = wordDraft(snapshot);
  const close = () => {
    putOff.keep(true);
    hold(null);
  };
  const label = view.pictures.length
    ? t("ほかの ことば", "Or type one")
    : t("ひみつの ことば", "Your secret word");
  const mayClose = view.word || !(view.phase === "thinking" || needsPicture(snapshot));
  return [
    choices(view.pictures, ({ text }) => {
      const props = sends({ ...offer, choice: text }, draft);
      const onclick = text === view.word?.text ? () => hold(null) : props.onclick;
      return { ...props, onclick, "aria-pressed": text === view.word?.text };
    }),
    h(
      ".word-entry",
      { "data-in-sight": true },
      mayClose ? backButton(close) : undoButton(),
      view.pictures.length > 0 && speakButton(...named(view.pictures)),
      textForm(offer, { draft, label, submit: t("きめた", "Done") }),
    ),
  ];
}

/** @param {Snapshot} snapshot */
function wordButton(snapshot) {
  const { word } = snapshot.view;
  return (
    findOffer("word") &&
    button(
      word?.emoji || "🤫",
      word ? h("span.words", null, word.text) : t("ことばを きめる", "Give my word"),
      {
        classes: { "my-word": word },
        "data-opens": "word",
        "aria-label": word && t(`わたしの ことば：${word.text}。かえる`, `My word: ${word.text}. Change it`),
        onclick: () => hold("word"),
      },
    )
  );
}

function backButton(onclick = () => hold(null)) {
  const props = { type: "button", "aria-label": t("もどる", "Back"), onclick };
  return h("button.round.back", props, "‹");
}

/** @param {Card} card */
function spoken(card) {
  return [{ text: card.text, at: ".held" }, ...named(card.answers)];
}

/**
 * Each glows as it is read.
 * @param {Card["answers"]} pictures
 */
function named(pictures) {
  return pictures.map(({ text }, n) => ({
    text,
    at: `.tray :is(.choices, .listed-choices) > :nth-child(${n + 1})`,
  }));
}

/** @param {number | "word" | null} what */
function hold(what) {
  if (!state.sending) fingers.set(what);
}
