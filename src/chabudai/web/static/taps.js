// A tap does what its owner saw. It is dropped if it falls where the last one did, or on a control that
// has just come where another was, or under the last tap.

/** @typedef {{ clientX: number, clientY: number }} Point */
/** @typedef {Map<Element, { meaning: string, box: DOMRect }>} Controls */

/** Long enough to notice that the screen has changed, and to stop a finger that is on its way. */
const SETTLING_MS = 700;
const SAME_TAP = { ms: 500, px: 24 };
const CONTROLS = "button:enabled, a, input, dialog";
const MEANING = ["aria-label", "aria-checked", "aria-pressed", "aria-busy", "data-offer", "data-next"];

/** @type {{ at: number, before: Controls, moved: Set<Element>, finger: Point }[]} */
let changes = [];
let lastTap = { at: -Infinity, clientX: -Infinity, clientY: -Infinity };
/** A slow press is judged by when it began. */
let pressedAt = Infinity;

export function guardTaps() {
  const press = (/** @type {Event} */ { type }) => {
    pressedAt = type === "pointerdown" ? performance.now() : Infinity;
  };
  for (const type of ["pointerdown", "pointercancel"]) document.addEventListener(type, press, true);
  document.addEventListener("click", judge, true);
}

/**
 * Notes which controls come, move or change their meaning.
 * @param {() => void} changeScreen
 */
export function watchControls(changeScreen) {
  const before = controls();
  changeScreen();
  const moved = new Set();
  for (const [control, now] of controls()) {
    const was = before.get(control);
    if (was && was.meaning !== now.meaning) before.set(control, { ...was, meaning: "" });
    if (JSON.stringify(was) !== JSON.stringify(now)) moved.add(control);
  }
  changes = [...recentChanges(), { at: performance.now(), before, moved, finger: lastTap }];
}

/** @param {MouseEvent} tap */
function judge(tap) {
  // A keyboard's click has no place.
  if (tap.detail === 0) return;
  const control = /** @type {Element} */ (tap.target).closest(CONTROLS);
  const isNear = (/** @type {Point} */ { clientX, clientY }) =>
    Math.hypot(tap.clientX - clientX, tap.clientY - clientY) < SAME_TAP.px;
  const isDouble =
    isNear(lastTap) && begunAt() - lastTap.at < SAME_TAP.ms && !control?.matches("[data-repeats]");
  const isUnseen = recentChanges().some(({ before, moved, finger }) => {
    if (!control || !moved.has(control)) return false;
    const was = before.get(control);
    if (was?.meaning && covers(was.box, tap)) return false;
    return isNear(finger) || [...before.values()].some(({ box }) => covers(box, tap));
  });
  if (isDouble || isUnseen) {
    tap.preventDefault();
    tap.stopPropagation();
  }
  lastTap = { at: performance.now(), clientX: tap.clientX, clientY: tap.clientY };
  pressedAt = Infinity;
}

function begunAt() {
  return Math.min(pressedAt, performance.now());
}

function recentChanges() {
  return changes.filter(({ at }) => begunAt() - at < SETTLING_MS);
}

/** @returns {Controls} */
function controls() {
  const all = [...document.querySelectorAll(CONTROLS)];
  const sheet = document.querySelector("dialog");
  return new Map(
    all
      .filter((control) => !sheet || sheet.contains(control))
      .map((control) => {
        const words = control === sheet ? "" : control.textContent;
        const meaning = [words, ...MEANING.map((name) => control.getAttribute(name))].join();
        return [control, { meaning, box: control.getBoundingClientRect() }];
      }),
  );
}

/**
 * @param {DOMRect} box
 * @param {Point} point
 */
function covers({ left, right, top, bottom }, { clientX: x, clientY: y }) {
  return left <= x && x <= right && top <= y && y <= bottom;
}
