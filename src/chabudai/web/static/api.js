// One request to the table's routes.

import { place } from "./place.js";
import { state } from "./state.js";

const TIMEOUT = 10_000;
let token = "";

/** @param {string} chosen */
export function useToken(chosen) {
  token = chosen;
}

/** This page for the phone's own browser. LINE reads the query, and the token stays out of it. */
export function linkOutOfLine() {
  return `${location.origin}${location.pathname}?openExternalBrowser=1${state.look && `&${state.look}`}#${token}`;
}

/**
 * @param {string} route
 * @param {{ body?: object, etag?: string, controller?: AbortController }} [options]
 * @returns {Promise<{ status: number, json: any, etag: string }>} The status is 0 if no answer came.
 */
export async function request(route, { body, etag, controller = new AbortController() } = {}) {
  const timer = setTimeout(() => controller.abort(), TIMEOUT + (body ? 0 : place.holdsFor * 1000));
  try {
    const response = await fetch(`table/${route}`, {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body),
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body && { "content-type": "application/json" }),
        ...(etag && { "if-none-match": etag }),
      },
      cache: "no-store",
      credentials: "omit",
      signal: controller.signal,
    });
    const json = response.ok ? await response.json() : await response.json().catch(() => null);
    return { status: response.status, json: json ?? {}, etag: response.headers.get("etag") ?? "" };
  } catch {
    return { status: 0, json: {}, etag: "" };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Whether the same request may yet succeed. Only the bot's own word is final, and never a gateway's.
 * @param {{ status: number, json: any }} answer
 */
export function isPassing({ status, json }) {
  return status !== 200 && status !== 304 && (status >= 500 || !(json.error || json.offers));
}

/**
 * The server's own word on a failure that the family can mend.
 * @param {{ status: number, json: any }} answer
 * @returns {string}
 */
export function troubleIn({ status, json }) {
  return status === 507 ? json.message : "";
}
