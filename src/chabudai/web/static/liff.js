// LIFF, for a page opened from the group's board. Its script is loaded only then.

import { isPassing, linkOutOfLine, request } from "./api.js";
import { retryDelay } from "./pace.js";
import { redraw, state } from "./state.js";
import { signIns } from "./storage.js";

/** @typedef {{ table: string, liffId: string, today: string }} Link */

const SCRIPT = "https://static.line-scdn.net/liff/edge/2/sdk.js";
const SCRIPT_ATTEMPTS = 4;

/** @type {any} */
let liff = null;
let mayTell = false;
/** The table whose token is from an earlier load. */
let keptFor = "";

/** The table and the app that a LIFF link names. On the first of LIFF's two loads they are in `liff.state`. */
export function liffLink() {
  const query = new URLSearchParams(location.search);
  const inner = query.get("liff.state");
  const fields = inner ? new URLSearchParams(inner.replace(/^[^?]*\?|#.*/g, "")) : query;
  const [table, liffId] = [fields.get("t"), fields.get("liff") ?? query.get("liff")];
  return table && liffId ? { table, liffId, today: fields.get("today") ?? "" } : null;
}

/**
 * LINE vouches for someone for an hour, so the token that it earned is kept for reloads.
 * @param {Link} link
 * @returns {Promise<string | null>} The person's token, or null if LIFF failed or was refused.
 */
export async function signIn(link) {
  const kept = signIns.get(link.table);
  const starting = startLiff(link.liffId);
  // With `liff.state`, starting LIFF loads the page again.
  if (kept && !location.search.includes("liff.state")) {
    keptFor = link.table;
    starting.then(redraw, () => {});
    return kept;
  }
  try {
    await starting;
    const token = await fetchToken(link);
    signIns.set(link.table, token);
    // The next time that both tokens have died, they may sign in afresh again.
    if (token) history.replaceState(null, "", `?${queryOf(link)}`);
    return token;
  } catch {
    // The private link still works, and the page says so.
    return null;
  }
}

/** After a kept token has died. Whether the page is about to load again. */
export function signInAgain() {
  if (!keptFor) return false;
  signIns.set(keptFor, null);
  location.reload();
  return true;
}

/** @param {string} liffId */
async function startLiff(liffId) {
  for (let failures = 1; !(await loadScript()) && failures < SCRIPT_ATTEMPTS; failures++)
    await backOff(failures);
  const sdk = /** @type {any} */ (window).liff;
  await sdk.init({ liffId });
  liff = sdk;
  mayTell = liff.isInClient() && ["group", "room"].includes(liff.getContext()?.type);
}

/**
 * @param {Link} link
 * @returns {Promise<string | null>}
 */
async function fetchToken(link) {
  const { table, liffId } = link;
  const query = new URLSearchParams(location.search);
  if (liff.isLoggedIn()) {
    const idToken = liff.getIDToken();
    if (!idToken) return null;
    for (let failures = 1; ; failures++) {
      const answer = await request("liff", { body: { table, id_token: idToken } });
      state.line = isPassing(answer) ? "lost" : "live";
      if (answer.json.error === "not_signed_in") break;
      if (state.line === "live") return answer.json.token ?? null;
      redraw();
      await backOff(failures);
    }
    // The SDK goes on handing out an ID token that has expired.
    liff.logout();
  }
  // LINE sends back someone who said no with an error. Nobody is sent round twice.
  if (query.has("error") || query.has("afresh")) return null;
  const again = `${queryOf(link)}&afresh=1`;
  if (liff.isInClient()) location.replace(`https://liff.line.me/${liffId}?${again}`);
  else liff.login({ redirectUri: `${location.origin}${location.pathname}?${again}` });
  return new Promise(() => {});
}

/** @param {Link} link */
function queryOf({ table, liffId, today }) {
  return new URLSearchParams({ t: table, liff: liffId, ...(today && { today }) });
}

/** @returns {Promise<boolean>} */
function loadScript() {
  return new Promise((done) => {
    const script = { src: SCRIPT, onload: () => done(true), onerror: () => done(false) };
    document.head.append(Object.assign(document.createElement("script"), script));
  });
}

/** @param {number} failures */
function backOff(failures) {
  return new Promise((resume) => setTimeout(resume, retryDelay(failures)));
}

/** LIFF's browser takes no notice of `openExternalBrowser`, and has a call of its own. */
export function leaveLine() {
  if (liff?.isInClient()) liff.openWindow({ url: linkOutOfLine(), external: true });
  else location.assign(linkOutOfLine());
}

export function canTellGroup() {
  return mayTell;
}

/**
 * Says something in the group in the player's name. After one refusal the page stops offering to.
 * @param {string} text
 */
export async function tellGroup(text) {
  if (!mayTell) return false;
  try {
    await liff.sendMessages([{ type: "text", text }]);
  } catch {
    mayTell = false;
  }
  return mayTell;
}

/** @returns {string | null} */
export function liffAccessToken() {
  return liff?.getAccessToken() ?? null;
}
