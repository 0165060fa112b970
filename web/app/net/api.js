// The hub's HTTP routes. Every failure is a Refusal, but for an abort that the caller asked for.

import { translateNames } from "../lib/names.js";
import { Refusal } from "../lib/refusal.js";
import { within } from "../lib/watch.js";
import { t } from "../lib/words.js";
import { backoff, randomId, sleep } from "./retry.js";

/**
 * @typedef {object} Request
 * @property {string} [method] GET, or POST if there is a body.
 * @property {object} [body] A Blob is sent as it is, and anything else as JSON.
 * @property {string} [token]
 * @property {string} [key] An Idempotency-Key.
 * @property {number} [timeout] In milliseconds.
 * @property {boolean} [blob] Whether to return the answer's bytes instead of its JSON.
 * @property {AbortSignal} [signal]
 */

const ATTEMPTS = 4;

/**
 * @param {string} path Below /api/v1.
 * @param {Request} [request]
 * @returns {Promise<any>}
 */
export async function api(path, request = {}) {
  const { body, method = body ? "POST" : "GET", timeout = 20_000, signal } = request;
  const attempt = within(signal ?? new AbortController().signal);
  const timer = setTimeout(() => attempt.abort(), timeout);
  try {
    const response = await fetch(`/api/v1${path}`, {
      method,
      headers: headersOf(request),
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: attempt.signal,
    });
    if (!response.ok) {
      const { error, details } = await response.json();
      throw await Refusal.from(error, response.status, details).worded;
    }
    if (response.status === 204) return undefined;
    return request.blob ? await response.blob() : translateNames(await response.json());
  } catch (error) {
    if (error instanceof Refusal || signal?.aborted) throw error;
    // This includes a proxy's own error page, which isn't JSON.
    throw new Refusal("unreachable", t("ui.errors.unreachable"));
  } finally {
    clearTimeout(timer);
    // This takes its listener off the caller's signal.
    attempt.abort();
  }
}

/**
 * Makes a room or a seat. It retries under one key, so a lost reply never makes a second.
 * @param {string} path
 * @param {object} body
 * @param {string} [token]
 * @returns {Promise<any>}
 */
export async function create(path, body, token) {
  const key = randomId();
  for (let attempt = 1; ; attempt++) {
    try {
      return await api(path, { body, token, key });
    } catch (error) {
      if (attempt === ATTEMPTS || !(error instanceof Refusal && error.passing)) throw error;
      await sleep(backoff(attempt));
    }
  }
}

/**
 * @param {string} key A room's code or watch id.
 * @param {string} [token]
 * @returns {Promise<import("../lib/protocol.js").Room>}
 */
export async function readRoom(key, token) {
  /** @type {import("../lib/protocol.js").Room[]} */
  const messages = await api(`/rooms/${key}`, { token });
  const room = messages.find((message) => message.type === "room");
  if (!room) throw new Refusal("try_again", t("ui.errors.roomNotReady"));
  return room;
}

/** @param {Request} request */
function headersOf({ body, token, key }) {
  // Another site's page can't add a header, so this shows the hub that the cookies are meant.
  const headers = new Headers({ "X-Requested-With": "Recess" });
  if (body && !(body instanceof Blob)) headers.set("Content-Type", "application/json");
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (key) headers.set("Idempotency-Key", key);
  return headers;
}
