// Words with their pictures, and a pad of them to tap.

/** @import { Props } from "./dom.js" */
import { h } from "./dom.js";
import { icon } from "./widgets.js";

/** @typedef {{ emoji: string, text: string }} Picture */

const MOST_ACROSS = 4;

/** @param {Picture} shown */
export function picture({ emoji, text }) {
  return [icon(emoji), h("span.words", null, text)];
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
