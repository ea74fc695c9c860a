// The phone's voice: one line at a time, with a glow on what that line is about.

/** @import { Line } from "./types.js" */
import { t } from "./language.js";
import { redraw, sharers, state } from "./state.js";
import { preferences, session } from "./storage.js";

const UNSPEAKABLE = /\p{Extended_Pictographic}|\u200d|\ufe0f/gu;
const BREATH_MS = 150;
/** Some phones never report that a line has ended. No voice is slower than this. */
const LONGEST = { ms: 3000, msPerLetter: 300 };

const synthesis = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);
/** @type {Line[]} What a tap asked for. It goes first, and the next tap ends it. */
let asked = [];
/** @type {Line[]} */
let waiting = [];
/** @type {{ line: Line, utterance: SpeechSynthesisUtterance } | null} */
let current = null;
/** @type {string | undefined} What glows while nothing is said. */
let resting;
let timer = 0;
let isUnlocked = false;
let hasFailed = false;
/** Whether the last tap asked for a voice. */
let isWanted = false;

synthesis?.addEventListener("voiceschanged", redraw);

export function hasVoice() {
  return speaksOurLanguage() && !hasFailed;
}

export function isVoiceMissed() {
  return !hasVoice() && (isWanted || (readsAloud() && !session.get("no-voice")));
}

export function doWithoutVoice() {
  session.set("no-voice", true);
  redraw();
}

/** A phone that a child plays on reads aloud, until it is turned off. */
export function readsAloud() {
  return preferences.get(readAloudSetting()) ?? hasChild();
}

export function readAloudSetting() {
  return hasChild() ? "read-to-child" : "read-aloud";
}

/** A grown-up's own cards and steps are not read for a child's sake. */
export function readsToHolder() {
  const { snapshot } = state;
  const holder = snapshot?.today ?? (!snapshot?.over && snapshot?.players[snapshot.seat ?? -1]);
  return readsAloud() && (!holder || holder.child || Boolean(preferences.get("read-aloud")));
}

export function isSpeaking() {
  return isUnlocked && hasVoice() && asked.length + waiting.length > 0;
}

/**
 * Answers a tap. It is the only way in which a secret is spoken.
 * @param {...(Line | string)} lines
 */
export function speak(...lines) {
  asked = lines.map((line) => (typeof line === "string" ? { text: line } : line));
  isWanted = lines.length > 0;
  advance();
  if (isWanted && !hasVoice()) redraw();
}

/**
 * Adds to what is to be said. A step that has left the screen is dropped, but news is still told.
 * @param {Line[]} fresh
 * @param {(line: Line) => boolean} isOnScreen
 * @param {string} [pointer]
 */
export function queue(fresh, isOnScreen, pointer) {
  const isKept = (/** @type {Line} */ line) => isOnScreen(line) || (isUnlocked && line.news && !line.passed);
  const all = [...(readsAloud() ? waiting.filter(isKept) : []), ...fresh];
  const place = (/** @type {Line} */ line) => (line === current?.line ? 0 : line.news ? 1 : 2);
  waiting = all.sort((one, other) => place(one) - place(other));
  resting = pointer;
  advance();
}

/** @param {Event} tap */
export function hearTap(tap) {
  // A stamp takes nothing off the screen, so it interrupts nothing.
  if (tap.defaultPrevented || (isUnlocked && /** @type {Element} */ (tap.target).closest(".stamps"))) return;
  if (isUnlocked) {
    // Whoever taps on has heard enough of what that takes away.
    for (const line of waiting) line.passed = true;
  } else {
    // WebKit drops all speech until some has been asked for inside a tap.
    synthesis?.speak(new SpeechSynthesisUtterance(""));
    isUnlocked = true;
  }
  // What the tap itself asks for goes before anything that it brings onto the screen.
  if (!current) rest();
  speak();
}

/** Voices load late, so an empty list proves nothing. */
function speaksOurLanguage() {
  const voices = synthesis?.getVoices();
  return voices?.length === 0 || Boolean(voices?.some(({ lang }) => lang.startsWith(t("ja", "en"))));
}

function hasChild() {
  const { latest } = state;
  return Boolean(
    latest &&
      (latest.for_child || latest.today?.child || sharers(latest).some((seat) => latest.players[seat].child)),
  );
}

function advance() {
  if (!speaksOurLanguage()) [asked, waiting] = [[], []];
  if (current && current.line !== (asked[0] ?? waiting[0])) {
    rest();
    synthesis?.cancel();
  }
  const line = asked[0] ?? waiting[0];
  if (line && synthesis && isUnlocked && !timer) utter(synthesis, line);
  // Until the first tap, what glows is the sentence that it would read.
  const meant = line && hasVoice() ? (isUnlocked ? line.at : ".prompt") : resting;
  const glowing = new Set(meant ? document.querySelectorAll(meant) : []);
  for (const element of [...document.querySelectorAll("[data-meant]"), ...glowing])
    element.toggleAttribute("data-meant", glowing.has(element));
}

/**
 * @param {SpeechSynthesis} voice
 * @param {Line} line
 */
function utter(voice, line) {
  const utterance = new SpeechSynthesisUtterance(line.text.replace(UNSPEAKABLE, "").trim());
  let hasStarted = false;
  const finish = (/** @type {boolean} */ wasHeard) => {
    if (current?.utterance !== utterance) return;
    [asked, waiting] = [asked, waiting].map((lines) => lines.filter((other) => other !== line));
    rest();
    if (hasFailed === wasHeard) {
      hasFailed = !wasHeard;
      redraw();
    }
  };
  current = { line, utterance };
  const giveUp = () => {
    finish(hasStarted || document.hidden);
    voice.cancel();
  };
  timer = setTimeout(giveUp, LONGEST.ms + LONGEST.msPerLetter * line.text.length);
  voice.speak(
    Object.assign(utterance, {
      lang: t("ja-JP", "en-US"),
      rate: 0.95,
      onstart: () => {
        hasStarted = true;
      },
      onend: () => finish(true),
      onerror: (/** @type {SpeechSynthesisErrorEvent} */ { error }) =>
        finish(error === "interrupted" || error === "canceled"),
    }),
  );
}

function rest() {
  current = null;
  clearTimeout(timer);
  timer = setTimeout(() => {
    timer = 0;
    advance();
  }, BREATH_MS);
}
