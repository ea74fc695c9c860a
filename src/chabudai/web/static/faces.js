// Changing one's face, by picture alone.

import { h } from "./dom.js";
import { step, t } from "./language.js";
import { findOffer, openSheet, state } from "./state.js";
import { sends } from "./widgets.js";

/**
 * What makes a button open a seat's choice of faces, if this phone may change it.
 * @param {number} seat
 */
export function picksFace(seat) {
  const { name, face } = state.snapshot?.players[seat] ?? {};
  const title = t(`${name}の マーク`, `${name}'s face`);
  const sheet = () => {
    const offer = findOffer("face", { face });
    const buttons = offer?.choices.map((/** @type {string} */ choice) =>
      h("button.icon", { ...sends({ ...offer, choice }), key: choice }, choice),
    );
    const lines = [step(".faces > *", "すきな かおを えらんでね", "Pick the face that you like")];
    return { title: `${face} ${title}`, body: h(".faces", null, buttons), lines };
  };
  return (
    findOffer("face", { face }) && { type: "button", "aria-label": title, onclick: () => openSheet(sheet) }
  );
}
