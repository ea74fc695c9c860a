// How a topic, a hint and a word look.

/** @import { Picture } from "./types.js" */
import { h } from "../../static/dom.js";
import { say } from "../../static/language.js";
import { picture } from "../../static/pictures.js";
import { icon, speakButton } from "../../static/widgets.js";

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
 * Pictures where they cannot be tapped. Without its answers, "which of these?" asks nothing.
 * @param {Picture[]} pictures
 */
export function listedChoices(pictures) {
  const all = pictures.map((choice) => h("span", null, picture(choice)));
  return all.length > 0 && h("span.listed-choices", null, all);
}
