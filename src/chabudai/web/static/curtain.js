// A shared phone shows the table as an onlooker sees it. A seat's secrets are drawn only from the tap
// that asks for them until that seat's move is made, and nothing that draws is given them meanwhile.

/** @import { Layout, Offer, Snapshot } from "./types.js" */
import { refresh } from "./connection.js";
import { h, isTyping } from "./dom.js";
import { games } from "./games.js";
import { step, t } from "./language.js";
import { hush } from "./narrator.js";
import { passing } from "./passing.js";
import { cushion, faceOf } from "./seats.js";
import { nameOf, redraw, sharers, state } from "./state.js";
import { session } from "./storage.js";
import { button, buttonRow } from "./widgets.js";

/** @type {{ seat: number | null, deal: number | null } | null} Who has asked to see. */
let asked = null;
/** Until a phone has been shared, whoever opened it is taken to have asked. */
let wasShared = false;
/** @type {ReturnType<typeof passing<number>>} A seat that was picked by hand, whoever is awaited. */
const picked = passing("picked", ({ step }) => step);

document.addEventListener("visibilitychange", () => {
  if (document.hidden && state.latest && isShared(state.latest)) {
    drop();
    redraw();
  }
});

/**
 * @param {Snapshot} snapshot
 * @param {Offer} [made] The move that it answers.
 */
export function noteCurtain(snapshot, made) {
  const { seat, deal, step, awaited } = snapshot;
  if (snapshot.stage !== "game") session.set("seat", null);
  if (seat === null || !hasSecrets(snapshot)) return;
  if (snapshot.discreet) {
    const others = doneIn(snapshot).filter((other) => other !== seat);
    session.set("done", { step, seats: awaited.includes(seat) ? others : [...others, seat] });
  }
  const hasChangedHands = snapshot.players[seat].child
    ? seat !== snapshot.my_seats[0]
    : session.get("child-holds");
  if (isShared(snapshot) || hasChangedHands) {
    const { latest } = state;
    const wasAwaited = latest?.awaited.includes(seat);
    const goesOn =
      (wasAwaited && awaited.includes(seat)) ||
      (isWanted(snapshot, seat) && ((made && wasAwaited) || (latest && isWanted(latest, seat))));
    const isThrough = latest?.step !== step && !goesOn && (made || !isTyping());
    const wasSecret = made && isSecret(snapshot, made.kind);
    if (asked && (asked.deal !== deal || (asked.seat === seat && (isThrough || wasSecret)))) drop();
    wasShared = true;
  } else if (!wasShared || (asked && asked.deal !== deal)) {
    asked = { seat, deal };
  }
}

/**
 * @param {Snapshot} snapshot
 * @returns {Snapshot}
 */
export function behindCurtain(snapshot) {
  const game = games.get(snapshot.game ?? "");
  // The phone is handed on once a move is made, however long the table takes to answer it.
  const sent = isShared(snapshot) ? state.sending?.offer.kind : undefined;
  if (sent && state.line === "lost") drop();
  const isDone = sent && isSecret(snapshot, sent);
  const isAskedFor = asked?.seat === snapshot.seat && asked.deal === snapshot.deal && !isDone;
  if (!game || !hasSecrets(snapshot) || isAskedFor) return snapshot;
  return {
    ...snapshot,
    covered: true,
    seat: null,
    advice: undefined,
    view: game.publicView(snapshot.view),
    offers: snapshot.offers.filter(({ kind }) => !game.ownMoves.includes(kind)),
  };
}

/**
 * The tray of a shared phone: the curtain if one of its seats is wanted, or else ways to change hands.
 * @param {Snapshot} snapshot
 * @param {Layout} layout
 * @returns {Layout}
 */
export function withCurtain(snapshot, layout) {
  const chosen = picked.get();
  if (!hasSecrets(snapshot) || (layout.isPast && chosen === null)) return layout;
  const awaited = sharers(snapshot).find((seat) =>
    snapshot.discreet ? !doneIn(snapshot).includes(seat) : snapshot.awaited.includes(seat),
  );
  const due = awaited ?? sharers(snapshot).find((seat) => !layout.calling && isWanted(snapshot, seat));
  const seat = chosen ?? due;
  if (!snapshot.covered) {
    const isIdle = isShared(snapshot) && !layout.calling && !layout.asking;
    const hide = () => button("🙈", t("かくす", "Hide"), { onclick: () => passPhone(null) });
    const pass = isIdle && (due === undefined || due === snapshot.seat ? hide() : passButton(due));
    return { ...layout, controls: [layout.controls, buttonRow(pass)] };
  }
  const looks = sharers(snapshot)
    .filter((other) => other !== seat)
    .map((other) =>
      button("👀", [faceOf(other), t(`${nameOf(other)}が みる`, `${nameOf(other)} looks`)], {
        key: other,
        "data-looks": true,
        classes: { quiet: seat !== undefined },
        onclick: () => passPhone(other),
      }),
    );
  if (seat === undefined) return { ...layout, controls: [layout.controls, buttonRow(looks)] };
  const name = nameOf(seat);
  const back =
    due === undefined &&
    button("↩️", t("もどる", "Back"), { classes: { quiet: true }, onclick: () => passPhone(null) });
  const take = h(
    "button.take-phone",
    { type: "button", "aria-busy": asked?.seat === seat || null, onclick: () => takePhone(seat) },
    cushion(seat),
    t(`${name}だよ！`, `I'm ${name}!`),
  );
  const prompt = t(`スマホを ${name}に わたしてね`, `Pass the phone to ${name}`);
  return {
    ...layout,
    prompt,
    lines: [
      ...(layout.lines ?? []).filter((line) => line && "news" in line),
      { text: prompt },
      snapshot.players[seat].child &&
        step(".take-phone", `${name}は、じぶんの かおを おしてね`, `${name}, tap your face`),
    ],
    controls: h(".curtain", { "data-in-sight": true }, take, buttonRow(looks, back)),
    calling: seat === awaited,
  };
}

/** @param {number} seat */
export function passButton(seat) {
  const name = nameOf(seat);
  return button("📱", [faceOf(seat), t(`${name}に わたす`, `Pass to ${name}`)], {
    key: seat,
    onclick: () => passPhone(seat),
  });
}

/** @param {Snapshot} snapshot */
export function hasSecrets({ stage, over, my_seats: seats }) {
  return stage === "game" && !over && seats.length > 0;
}

/**
 * @param {Snapshot} snapshot
 * @param {string} kind
 */
function isSecret(snapshot, kind) {
  const game = games.get(snapshot.game ?? "");
  return snapshot.view && game?.secretMoves(snapshot).includes(kind);
}

/**
 * @param {Snapshot} snapshot
 * @param {number} seat
 */
function isWanted({ game, view }, seat) {
  return (
    view &&
    games
      .get(game ?? "")
      ?.wanted?.(view)
      .includes(seat)
  );
}

/** @param {number | null} seat */
function passPhone(seat) {
  if (state.sending) return;
  drop();
  state.sheet = null;
  redraw();
  picked.set(seat);
}

/** @param {number} seat */
function takePhone(seat) {
  const { snapshot } = state;
  if (!snapshot || state.sending) return;
  asked = { seat, deal: snapshot.deal };
  session.set("seat", seat);
  session.set("child-holds", snapshot.players[seat].child);
  redraw();
  refresh();
}

function drop() {
  asked = null;
  wasShared = true;
  hush();
}

/** @param {Snapshot} snapshot */
function isShared(snapshot) {
  return sharers(snapshot).some((seat) => seat !== snapshot.my_seats[0]);
}

/**
 * A discreet wait names only the seat that is asked about, so the phone remembers which have finished.
 * @param {Snapshot} snapshot
 * @returns {number[]}
 */
function doneIn({ step }) {
  const done = session.get("done");
  return done?.step === step ? done.seats : [];
}
