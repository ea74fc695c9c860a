// The family's own topics and hints.

import { h } from "../../static/dom.js";
import { say, t } from "../../static/language.js";
import { offersOf } from "../../static/state.js";
import { icon, sends, textForm } from "../../static/widgets.js";

export function drawOwnCards() {
  return offersOf("add_card").map((adding) => {
    const [heading, label] = adding.is_topic
      ? [say("omompakaru.OWN_TOPICS"), t("うちの ごはん", "Our favourite dinner")]
      : [say("omompakaru.OWN_HINTS"), t("どんな におい？", "How does it smell?")];
    const cards = offersOf("remove_card")
      .filter((offer) => offer.is_topic === adding.is_topic)
      .map((offer) =>
        h(
          "li",
          { key: offer.card },
          h("bdi", null, offer.card),
          h(
            "button.round",
            { ...sends(offer), "aria-label": t(`「${offer.card}」を けす`, `Remove "${offer.card}"`) },
            icon("🗑️"),
          ),
        ),
      );
    return h(
      "section.setting",
      { key: heading },
      h("h3", null, heading),
      cards.length > 0 && h("ul", null, cards),
      textForm(adding, {
        draft: `card:${adding.is_topic}`,
        label: t(`たとえば「${label}」`, `Such as "${label}"`),
        submit: t("ついか", "Add"),
      }),
    );
  });
}
