// Words for the ear: reading aloud for a child, and announcements for a screen reader.

import { t } from "./language.js";
import { childHoldsPhone } from "./state.js";
import { preferences } from "./storage.js";

const PICTURES = /\p{Extended_Pictographic}|\u200d|\ufe0f/gu;
const ANNOUNCEMENTS_KEPT = 3;

export const canSpeak = "speechSynthesis" in window;

/** Whether cards and prompts are read without being asked. For a child they are, until it is turned off. */
export function readsAloud() {
  return canSpeak && (preferences.get(readAloudSetting()) ?? childHoldsPhone());
}

/** A parent and a child who share a phone each have their own. */
export function readAloudSetting() {
  return childHoldsPhone() ? "read-to-child" : "read-aloud";
}

/** @param {...string} sentences */
export function speak(...sentences) {
  if (!canSpeak) return;
  speechSynthesis.cancel();
  for (const sentence of sentences) {
    const utterance = new SpeechSynthesisUtterance(sentence.replace(PICTURES, "").trim());
    utterance.lang = t("ja-JP", "en-US");
    utterance.rate = 0.9;
    speechSynthesis.speak(utterance);
  }
}

/** @param {string} text */
export function announce(text) {
  const log = document.getElementById("announcer");
  if (!log || log.lastChild?.textContent === text) return;
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (log.childNodes.length > ANNOUNCEMENTS_KEPT) log.firstChild?.remove();
}

/** Whatever was being said may be one seat's secret. */
export function hush() {
  speak();
  document.getElementById("announcer")?.replaceChildren();
}
