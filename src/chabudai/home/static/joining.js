// From the QR code to a token: a name, or "that's me" and somebody's yes.

import { isPassing, request, troubleIn, useToken } from "../../web/static/api.js";
import { h } from "../../web/static/dom.js";
import { games } from "../../web/static/games.js";
import { caption, setLanguage, t } from "../../web/static/language.js";
import { lid } from "../../web/static/lobby.js";
import { drawLineNotice } from "../../web/static/notices.js";
import { retryDelay } from "../../web/static/pace.js";
import { place } from "../../web/static/place.js";
import { redraw, state } from "../../web/static/state.js";
import { preferences } from "../../web/static/storage.js";
import { button, buttonRow, icon } from "../../web/static/widgets.js";
import { wantSeat } from "./seating.js";

/** By its code, which alone tells it in Safari from the Enter that ends a Japanese conversion. */
const ENTER = 13;
const code = location.hash.match(/^#join=(\w+)$/)?.[1];
const form = { isShown: false, hasGame: false, isBusy: false, name: "", complaint: "", isTaken: false };
/** @type {Record<string, string>} Of those who have been here, by their names. */
let faces = {};
/** @type {{ name: string, face: string, mark: string } | null} While the family is being asked. */
let claim = null;
/** @type {(token?: string) => void} */
let finish = () => {};

export async function findToken() {
  const kept = preferences.get("token") ?? undefined;
  if (!code) return location.hash.match(/^#([\w-]+)$/)?.[1] ?? kept;
  useToken(kept ?? "");
  const { status, json } = await persist("knock", { body: { code } });
  if (status !== 200) return undefined;
  setLanguage(json.language ?? undefined);
  wantSeat("");
  faces = json.faces;
  Object.assign(form, { isShown: !json.known, hasGame: json.has_game });
  redraw();
  /** @type {string | undefined} */
  const token = json.known
    ? kept
    : await new Promise((resolve) => {
        finish = resolve;
      });
  form.isShown = false;
  if (token) {
    preferences.set("token", token);
    // So the tab still knows who it is if the browser clears its storage.
    history.replaceState(history.state, "", `#${token}`);
  }
  return token;
}

export function drawJoining() {
  if (!form.isShown) return null;
  return h("main.message.joining", { key: claim ? "claim" : "form" }, claim ? drawClaim(claim) : drawForm());
}

function drawForm() {
  const label = t("なまえ", "Your name");
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    Object.assign(form, { name: target.value, complaint: "", isTaken: false });
    redraw();
  };
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    join(event.submitter?.dataset.game ?? "");
  };
  // The key would otherwise pick whichever game comes first.
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.keyCode !== ENTER) return;
    event.preventDefault();
    join("");
  };
  const busy = { "aria-busy": form.isBusy || null };
  const boxes = [...games.values()].map((game) =>
    h("button.box", { ...busy, key: game.name, "data-game": game.name }, lid(game)),
  );
  const field = {
    type: "text",
    "aria-label": label,
    placeholder: label,
    autocomplete: "off",
    autofocus: true,
  };
  return [
    icon("🍵"),
    h("h1.prompt", { tabindex: -1 }, t("いらっしゃい！ なまえを おしえてね", "Welcome! What's your name?")),
    h(
      "form",
      { onsubmit },
      h(".entry", null, h("input", { ...field, enterkeyhint: "go", value: form.name, oninput, onkeydown })),
      h("p.complaint", { role: "alert" }, form.complaint),
      form.isTaken
        ? button("🙋", t("それは わたし", "That's me"), {
            ...busy,
            classes: { primary: true },
            onclick: () => ask(form.name),
          })
        : form.hasGame
          ? h("button.button.primary", { ...busy, key: "join" }, icon("🙋"), caption("JOIN"))
          : [h("p", { key: "which" }, t("あそぶ ゲームを おしてね", "Then tap a game")), boxes],
    ),
    drawKnownFaces(),
    drawLineNotice(),
  ];
}

/** Whoever has been here before, and cannot write, need only find their face. */
function drawKnownFaces() {
  const buttons = Object.entries(faces).map(([name, face]) =>
    button(face, name, { key: name, "data-claims": name, onclick: () => ask(name) }),
  );
  const question = t("まえにも きた ひとは、じぶんを おしてね", "Been here before? Tap yourself");
  return buttons.length > 0 && h(".known", null, h("p", null, question), buttonRow(buttons));
}

/** @param {{ name: string, face: string, mark: string }} asked */
function drawClaim({ name, face, mark }) {
  const how = t(
    "おおきな がめんか、だれかの スマホに おなじ えが でるよ。そこで「はい」を おして もらってね。おおきな がめんの リンクは パソコンの ターミナルに あるよ",
    "This picture is on the big screen and on everyone's phone. Ask someone to tap Yes there. The big screen's link is in the computer's terminal.",
  );
  return [
    h("span.icon", { role: "img", "aria-label": mark }, mark),
    h(
      "h1.prompt",
      { tabindex: -1 },
      t(`${face}${name}だって たしかめて もらおう`, `Let's check that you're ${face} ${name}`),
    ),
    h("p", null, how),
    drawLineNotice(),
    buttonRow(button("↩️", t("もどる", "Back"), { onclick: withdraw })),
  ];
}

/** @param {string} game */
async function join(game) {
  if (form.isTaken) return;
  const { status, json } = await send("join", form.name);
  if (status === 200) wantSeat(game);
  if (status === 200 || status === 401) finish(json.token);
  else if (status) Object.assign(form, { complaint: json.message, isTaken: json.error === "name_taken" });
  redraw();
}

/** @param {string} name */
async function ask(name) {
  const { status, json: asked } = await send("claim", name);
  if (!status) return;
  if (status === 401) return finish();
  if (status !== 200) return backToForm("");
  claim = asked;
  redraw();
  useToken(asked.ticket);
  let etag = "";
  while (claim === asked) {
    const answer = await persist(`claim?wait=${place.holdsFor}`, { etag });
    etag = answer.etag;
    if (answer.json.token) return finish(answer.json.token);
    if (claim === asked && (answer.json.answered || answer.status > 304))
      backToForm(t("「はい」が もらえなかったよ。もういちど やってみてね", "Nobody said yes, so try again."));
  }
}

function withdraw() {
  request("withdraw", { body: {} });
  backToForm("");
}

/** @param {string} complaint */
function backToForm(complaint) {
  claim = null;
  Object.assign(form, { complaint, isTaken: false });
  redraw();
}

/**
 * The status is 0 for a second tap, while the first is on its way.
 * @param {string} route
 * @param {string} name
 */
async function send(route, name) {
  if (form.isBusy) return { status: 0, json: {} };
  form.isBusy = true;
  redraw();
  const answer = await persist(route, { body: { code, name, language: t("ja", "en") } });
  form.isBusy = false;
  return answer;
}

/** @type {typeof request} Until it is answered. */
async function persist(route, options) {
  for (let failures = 1; ; failures++) {
    const answer = await request(route, options);
    state.line = isPassing(answer) ? "lost" : "live";
    state.trouble = troubleIn(answer);
    if (state.line === "live") return answer;
    redraw();
    await new Promise((resume) => setTimeout(resume, retryDelay(failures)));
  }
}
