// The table's language. A sentence is written where it is used, in both, unless the chat says it too.

/** @type {Record<string, [ja: string, en: string]>} */
const SHARED = JSON.parse("{sentences}");

let language = navigator.language.startsWith("ja") ? "ja" : "en";

/** @param {string} [chosen] */
export function setLanguage(chosen = language) {
  language = chosen;
  document.documentElement.lang = language;
  document.title = t("ちゃぶだい", "Chabudai");
}

/**
 * @param {string} ja
 * @param {string} en
 */
export function t(ja, en) {
  return language === "ja" ? ja : en;
}

/**
 * A line for the ear, about something on the screen.
 * @param {string} at
 * @param {string} ja
 * @param {string} en
 * @returns {import("./types.js").Line}
 */
export function step(at, ja, en) {
  return { at, text: t(ja, en) };
}

/**
 * A sentence of chabudai/wording. Its name is written out in the call, where assembling looks for it.
 * @param {string} name
 * @param {Record<string, string | number>} [fields]
 */
export function say(name, fields = {}) {
  return t(...SHARED[name]).replace(/\{(\w+)\}/g, (_, field) => String(fields[field]));
}

/**
 * The same without the picture that it begins with, for where the page draws its own.
 * @type {typeof say}
 */
export const caption = (name, fields) => say(name, fields).replace(/^\S+ /, "");

/** @param {(string | number)[]} items */
export function listed(items) {
  return items.join(t("・", ", "));
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+(?: +[\u0590-\u08ff]+)*/g;

/**
 * Fences off each run of Arabic or Hebrew, which would otherwise swap places with whatever it is put beside.
 * @template Json
 * @param {Json} json
 * @returns {Json}
 */
export function isolateDirections(json) {
  const text = JSON.stringify(json).replace(/[\u202a-\u202e]/g, "");
  return JSON.parse(text.replace(RIGHT_TO_LEFT, "\u2067$&\u2069"));
}
