// Saves the scrapbook as one file, from the parts in which it comes.

import { request } from "../../static/api.js";
import { t } from "../../static/language.js";
import { leaveLine } from "../../static/liff.js";
import { refusal } from "../../static/passing.js";
import { redraw } from "../../static/state.js";
import { button } from "../../static/widgets.js";

let isSaving = false;

/** @param {string} look */
export function saveButton(look) {
  // LINE's own browsers cannot be relied on to download anything.
  const isInLine = / Line\//.test(navigator.userAgent);
  return button("🖨️", isInLine ? t("ブラウザで ほぞん", "Save in your browser") : t("ほぞん", "Save"), {
    "aria-busy": isSaving || null,
    classes: { way: true },
    onclick: isInLine ? leaveLine : () => isSaving || save(look),
  });
}

/** @param {string} next */
async function save(next) {
  const parts = [];
  isSaving = true;
  redraw();
  while (next) {
    const { json } = await request(`scrapbook?${next}`);
    parts.push(json);
    next = json.next;
  }
  isSaving = false;
  // Half a scrapbook must not pass for the whole.
  const isWhole = parts.at(-1).html;
  refusal.set(
    isWhole ? null : t("うまく いかなかったよ。もういちど やってみてね", "That didn't work, so try again."),
  );
  const file = new Blob(
    parts.map(({ html }) => html),
    { type: "text/html" },
  );
  const link = { href: URL.createObjectURL(file), download: `${parts[0].title}.html` };
  if (isWhole) Object.assign(document.createElement("a"), link).click();
}
