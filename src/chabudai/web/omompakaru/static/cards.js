// How a topic, a hint and a word look.

/** @import { Props } from "../../static/dom.js" */
/** @import { Picture } from "./types.js" */
import { h } from "../../static/dom.js";
import { say } from "../../static/language.js";
import { icon, speakButton } from "../../static/widgets.js";

const MOST_ACROSS = 4;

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
  const columns = Math.ceil(pictures.length / Math.ceil(pictures.length / MOST_ACROSS));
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
 * Pictures where they cannot be tapped. Without its answers, "which of these?" asks nothing.
 * @param {Picture[]} pictures
 */
export function listedChoices(pictures) {
  const all = pictures.map((choice) => h("span", null, picture(choice)));
  return all.length > 0 && h("span.listed-choices", null, all);
}
