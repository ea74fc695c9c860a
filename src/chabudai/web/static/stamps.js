// A cheer that can be sent at any time, and appears for a moment by its sender's face.

/** @import { Snapshot, Stamp } from "./types.js" */
import { h } from "./dom.js";
import { t } from "./language.js";
import { chime } from "./sound.js";
import { redraw, state } from "./state.js";

/** @type {Record<string, [picture: string, ja: string, en: string]>} */
const STAMPS = {
  wow: ["👏", "すごい！", "Wow!"],
  close: ["🤏", "おしい！", "Close!"],
  haha: ["😂", "あはは", "Haha"],
};
const SHOWN_MS = 6000;

/** @type {Map<string, Stamp>} By their senders' faces. */
const shown = new Map();

/** @param {(stamp: Stamp) => void} send */
export function drawStampButtons(send) {
  const { face = "", my_seats: seats, practice } = state.latest ?? {};
  if (practice || !seats?.length) return null;
  const buttons = Object.keys(STAMPS).map((stamp) => {
    const onclick = () => {
      const mine = { face, stamp, at: Math.random() };
      show(mine);
      send(mine);
      redraw();
    };
    return h("button", { type: "button", "data-repeats": stamp, onclick }, art(stamp));
  });
  return h(".stamps", null, buttons);
}

/** @param {string} face */
export function drawStamp(face) {
  const it = shown.get(face);
  return it && h("span.stamped", { key: it.at, "data-by": face }, art(it.stamp));
}

/** The others' cheers, for the ear. */
export function tellStamps() {
  const { players = [], face: mine } = state.latest ?? {};
  return players.map(({ name, face }) => {
    const [, ...words] = STAMPS[shown.get(face)?.stamp ?? ""] ?? [];
    return face !== mine && words[0] !== undefined && { text: `${name}${t("から、", ": ")}${t(...words)}` };
  });
}

/**
 * Those in a page's first snapshot were sent before it came.
 * @param {Snapshot} snapshot
 * @param {Stamp} [mine] It is on the screen already.
 */
export function noteStamps({ stamps }, mine) {
  for (const it of stamps) {
    if (
      it.face !== mine?.face &&
      state.latest?.stamps.every(({ at, face }) => at !== it.at || face !== it.face)
    )
      show(it);
  }
}

/** @param {Stamp} stamp */
export function isShown(stamp) {
  return shown.get(stamp.face) === stamp;
}

/** @param {Stamp} stamp */
function show(stamp) {
  shown.set(stamp.face, stamp);
  chime("stamp");
  setTimeout(() => isShown(stamp) && shown.delete(stamp.face) && redraw(), SHOWN_MS);
}

/** @param {string} stamp */
function art(stamp) {
  const [picture, ...words] = STAMPS[stamp];
  return [h("span.icon", { "aria-hidden": true }, picture), t(...words)];
}
