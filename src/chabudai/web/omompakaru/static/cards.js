// How a topic, a hint and a word look.

/** @import { Props } from "../../static/dom.js" */
/** @import { Card, Picture } from "./types.js" */
import { h } from "../../static/dom.js";
import { say } from "../../static/language.js";
import { icon, speakButton } from "../../static/widgets.js";

/** @param {Picture} shown */
export function picture({ emoji, text }) {
  return [icon(emoji), h("span.words", null, text)];
}

/**
 * @param {Picture} topic
 * @param {number} number
 */
export function topicCard(topic, number) {
  return h(
    ".topic",
    { key: `topic ${number}` },
    icon(topic.emoji),
    h("h2", null, h("small", null, say("omompakaru.TOPIC_NUMBER", { number })), " ", topic.text),
    speakButton(topic.text),
  );
}

/**
 * Pictures to tap: a hint's answers, or a topic's words.
 * @param {Picture[]} pictures
 * @param {(choice: Picture) => Props} propsOf
 */
export function choices(pictures, propsOf) {
  const columns = Math.ceil(pictures.length / (pictures.length > 10 ? 3 : pictures.length > 4 ? 2 : 1));
  return (
    pictures.length > 0 &&
    h(
      ".choices",
      { vars: { columns } },
      pictures.map((choice) => h("button.choice", { key: choice.text, ...propsOf(choice) }, picture(choice))),
    )
  );
}

/**
 * A card's answers where they cannot be tapped, without which "which of these?" asks nothing.
 * @param {Card} card
 */
export function listedChoices({ answers }) {
  const all = answers.map((answer) => h("span", null, picture(answer)));
  return all.length > 0 && h("span.listed-choices", null, all);
}
