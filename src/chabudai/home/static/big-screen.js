// The table that everyone looks at: an onlooker's page, large, which nobody has to touch.

/** @import { Child } from "../../web/static/dom.js" */
/** @import { Home, HomeSnapshot } from "./types.js" */
import { qrCode } from "../../web/static/child-link.js";
import { h } from "../../web/static/dom.js";
import { t } from "../../web/static/language.js";
import { drawLineNotice } from "../../web/static/notices.js";
import { state } from "../../web/static/state.js";
import { icon } from "../../web/static/widgets.js";
import { drawClaims } from "./claims.js";

/** For an outcome, which a phone shows until its Next is tapped. */
const READING_MS = 5000;
/** Rather than shrink what must be read from a sofa, a crowded table leaves out the older questions. */
const FITS = [
  ...[1, 0.9, 0.8].map((scale) => ({ scale, isCrowded: false })),
  ...[1, 0.9, 0.8, 0.7, 0.6, 0.5].map((scale) => ({ scale, isCrowded: true })),
];

/** @type {string | undefined} */
let reading;
let timer = 0;

/** @param {Child} screen */
export function frameBigScreen(screen) {
  /** @type {HomeSnapshot | null} */
  const snapshot = state.latest;
  const home = snapshot?.home;
  if (!home?.invitation) return screen;
  document.documentElement.classList.add("big-screen");
  queueMicrotask(shrinkToFit);
  queueMicrotask(moveOnInTime);
  const stage = state.snapshot?.stage;
  const invitation = h(
    "aside.invitation",
    { "aria-label": t("さんかする", "To join") },
    qrCode(home.invitation.qr),
    h("p", null, t("スマホで よみとってね", "Scan to join")),
    stage === "lobby" && drawPeople(home),
  );
  return h(".stage", { "data-stage": stage }, stage === "empty" ? drawWelcome(home) : screen, invitation);
}

/** @param {Home} home */
function drawWelcome(home) {
  let prompt = t(
    "おなじ Wi-Fi の スマホで QR コードを よみとってね",
    "Scan the code with a phone on this Wi-Fi",
  );
  if (home.people.length) prompt = t("スマホで ゲームを えらんでね", "Pick a game on your phone");
  if (isOnlyThisComputer(home))
    prompt = t("この パソコンを Wi-Fi に つないでね", "Connect this computer to the Wi-Fi");
  return h(
    "main.message",
    null,
    !state.latest?.today && icon("🍵"),
    h("h1", null, t("ちゃぶだい", "Chabudai")),
    h("p.prompt", null, prompt),
    drawPeople(home),
    drawTopic(),
    drawLineNotice(),
    drawClaims(),
  );
}

/** With who has answered, while no game is on. The big screen is sent none of the day's words. */
export function drawTopic() {
  /** @type {HomeSnapshot | null} */
  const snapshot = state.latest;
  const today = snapshot?.home?.invitation && (snapshot.stage !== "game" || snapshot.over) && snapshot.today;
  return (
    today &&
    h(
      "section.todays",
      null,
      h("b", null, today.heading),
      h("p", null, icon(today.emoji), " ", today.title),
      h(
        "ul.people",
        { "aria-label": t("こたえた ひと", "Answered") },
        today.answered.map(({ who, face, name }) => h("li", { key: who }, icon(face), name, " ✓")),
      ),
    )
  );
}

/** @param {Home} home */
function isOnlyThisComputer({ invitation }) {
  return invitation?.url.startsWith("http://127.");
}

/** @param {Home} home */
function drawPeople({ people, faces }) {
  return h(
    "ul.people",
    { "aria-label": t("きて いる ひと", "Who has come") },
    people.map((name) => h("li", { key: name }, icon(faces[name]), name)),
  );
}

/** Nobody is there to scroll. */
function shrinkToFit() {
  const table = document.querySelector(".table");
  for (const { scale, isCrowded } of FITS) {
    document.documentElement.classList.toggle("crowded", isCrowded);
    document.documentElement.style.setProperty("--scale", `${scale}`);
    const parts = /** @type {HTMLElement[]} */ ([...(table?.children ?? [])]);
    if (!table || parts.every((part) => part.offsetTop + part.offsetHeight <= table.clientHeight)) return;
  }
}

function moveOnInTime() {
  const next = () => /** @type {HTMLElement | null} */ (document.querySelector("[data-next]"));
  if (next()?.dataset.next === reading) return;
  reading = next()?.dataset.next;
  clearTimeout(timer);
  if (reading !== undefined) timer = setTimeout(() => next()?.click(), reading === "now" ? 0 : READING_MS);
}
