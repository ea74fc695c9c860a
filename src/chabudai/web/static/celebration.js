// Moments worth looking up for. Each has a garland, which has its own room in the tray, and a tune.
// An ending also has confetti, which falls behind all that is on the table, and settles along its edge.

/** @import { Child } from "./dom.js" */
/** @import { Layout, Moment } from "./types.js" */
import { h } from "./dom.js";
import { chime } from "./sound.js";
import { state } from "./state.js";
import { icon } from "./widgets.js";

/** One half of each, from the edge inwards. A win has the winner's face. */
const GARLANDS = {
  match: "✨🌟",
  near: "🌱🍀",
  out: "🌸👏",
  win: "🎉",
  clear: "🎈🎊",
};
const CONFETTI = 40;

const celebrated = new Set();

/** @param {Layout} layout */
export function isTriumph({ moment }) {
  return moment?.kind === "win" || moment?.kind === "clear";
}

/**
 * Plays a moment's tune the first time that it is on the screen, and says whether this was it.
 * @param {Moment} [moment]
 */
export function celebrate(moment) {
  if (!moment || celebrated.has(keyOf(moment))) return false;
  celebrated.add(keyOf(moment));
  chime(moment.kind);
  return true;
}

/**
 * @param {Layout} layout
 * @param {Child} prompt The garland hangs on either side of it, unless the moment has words of its own.
 */
export function withGarland({ moment }, prompt) {
  if (!moment) return prompt;
  const { kind } = moment;
  // The curtain leaves no room for another line.
  const words = !state.snapshot?.covered && moment.words;
  const [outer, inner] = GARLANDS[kind];
  const half = [outer, moment.face ?? inner].map((emoji, n) => h("i", { vars: { n } }, icon(emoji)));
  const props = { key: keyOf(moment), "data-moment": kind };
  return [h(".garland", props, half, words || prompt, [...half].reverse()), words && prompt];
}

/** @param {Layout} layout */
export function drawConfetti(layout) {
  const pieces = Array.from({ length: CONFETTI }, (_, n) =>
    h("i", { "data-seat": n % 6, vars: { x: (n * 37) % 100, n } }),
  );
  return isTriumph(layout) && h(".confetti", { "aria-hidden": true }, pieces);
}

/** @param {Moment} moment */
function keyOf({ kind, id }) {
  return `${state.snapshot?.deal} ${kind} ${id}`;
}
