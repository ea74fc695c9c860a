// What slides up over the table.

/** @import { Sheet } from "./state.js" */
import { h } from "./dom.js";
import { t } from "./language.js";
import { drawRefusal } from "./notices.js";
import { openSheet } from "./state.js";
import { glyph } from "./widgets.js";

/** A drag that only ends outside, as in selecting text, is a click on the dialog too. */
let wasPressedOutside = false;

/** @param {Sheet} sheet */
export function drawSheet({ title, body }) {
  const close = () => openSheet(null);
  const isOutside = (/** @type {Event} */ event) => event.target === event.currentTarget;
  return h(
    "dialog.sheet",
    {
      "aria-labelledby": "sheet-title",
      onclose: close,
      onpointerdown: (/** @type {Event} */ event) => {
        wasPressedOutside = isOutside(event);
      },
      onclick: (/** @type {Event} */ event) => wasPressedOutside && isOutside(event) && close(),
    },
    h(
      ".sheet-head",
      null,
      h("h2", { id: "sheet-title" }, title),
      h(
        "button.round",
        { type: "button", "aria-label": t("とじる", "Close"), onclick: close },
        glyph("M6 6l12 12M18 6L6 18"),
      ),
    ),
    drawRefusal(),
    h(".sheet-body", { key: title, tabindex: 0, role: "group", "aria-label": title }, body),
  );
}
