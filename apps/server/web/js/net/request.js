// Asking the server. Every address is relative, so that the page works under a sub-path.

/** @import { Failure } from "../protocol.js" */

import { recall } from "../storage.js";
import { toast } from "../ui/feedback.js";
import { language, say } from "../words/say.js";

/**
 * @typedef {object} Options
 * @property {object} [body]
 * @property {Record<string, string>} [headers]
 * @property {AbortSignal} [signal]
 * @property {string} [token] In place of this browser's own.
 * @property {number} [workMs] How long the server may take over it, on top of the journey.
 */

/**
 * How long to wait for an answer, and then before asking again. A lost request is soon made good,
 * and a link that is only slow gets longer each time.
 * @typedef {{ deadlineMs: number, pauseMs: number }} Attempt
 */

/** @type {Attempt[]} */
const FEW_RETRIES = [
  { deadlineMs: 4000, pauseMs: 300 },
  { deadlineMs: 8000, pauseMs: 1000 },
];
/** @type {Attempt[]} */
const MANY_RETRIES = [
  { deadlineMs: 4000, pauseMs: 500 },
  { deadlineMs: 4000, pauseMs: 1000 },
  { deadlineMs: 6000, pauseMs: 2000 },
  { deadlineMs: 8000, pauseMs: 4000 },
  { deadlineMs: 8000, pauseMs: 4000 },
  { deadlineMs: 8000, pauseMs: 4000 },
];
const LAST_DEADLINE_MS = 20_000;
const SINGLE_DEADLINE_MS = 6000;

/** The server's own refusal, as against a failure to reach it. */
class Refusal extends Error {
  /** @param {Failure} failure */
  constructor(failure) {
    super(failure.message);
    this.code = failure.error;
  }
}

/**
 * @param {unknown} error
 * @param {string} code
 */
export function isRefusal(error, code) {
  return error instanceof Refusal && error.code === code;
}

/** @param {string} path */
export function address(path) {
  return new URL(path, document.baseURI).href;
}

/**
 * @param {string} path Below `api/`.
 * @param {Record<string, string>} [query]
 */
export function socketAddress(path, query) {
  const parameters = new URLSearchParams({ ...query, lang: language() });
  return address(`api/${path}?${parameters}`).replace(/^http/, "ws");
}

/** @param {number} millis */
export function pause(millis) {
  return new Promise((resolve) => setTimeout(resolve, millis));
}

/** @param {Options} options */
function headersFor(options) {
  const headers = new Headers(options.headers);
  headers.set("Accept-Language", language());
  const token = options.token ?? recall("identity")?.token;
  if (token) {
    headers.set("Authorization", `Bearer ${token}`);
  }
  if (options.body) {
    headers.set("Content-Type", "application/json");
  }
  return headers;
}

/**
 * The deadline covers the answer's body too.
 * @param {string} method
 * @param {string} path
 * @param {Options} options
 * @param {number} deadlineMs
 */
async function exchange(method, path, options, deadlineMs) {
  const { body, signal, workMs = 0 } = options;
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, deadlineMs + workMs);
  signal?.addEventListener("abort", abort);
  if (signal?.aborted) {
    abort();
  }
  try {
    const response = await fetch(address(`api/${path}`), {
      method,
      headers: headersFor(options),
      body: JSON.stringify(body),
      cache: "no-store",
      // Under the page's own `no-referrer`, some browsers send "null" as the origin.
      referrerPolicy: "strict-origin",
      signal: controller.signal,
    });
    return { ok: response.ok, json: await response.json() };
  } catch {
    return { ok: false, json: null };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}

/**
 * Asks once, and resolves to the server's JSON.
 * @param {string} method
 * @param {string} path Below `api/`.
 * @param {Options} [options]
 */
export async function requestOnce(method, path, options = {}, deadlineMs = SINGLE_DEADLINE_MS) {
  const { ok, json } = await exchange(method, path, options, deadlineMs);
  if (ok && json) {
    return json;
  }
  if (json?.error) {
    throw new Refusal(json);
  }
  throw new Error(say("page-unreachable"));
}

/**
 * @param {string} method
 * @param {string} path
 * @param {Options} options
 * @param {Attempt[]} retries
 */
async function requestUntilAnswered(method, path, options, retries) {
  for (const { deadlineMs, pauseMs } of retries) {
    try {
      return await requestOnce(method, path, options, deadlineMs);
    } catch (error) {
      const isFinal = error instanceof Refusal && error.code !== "unavailable";
      if (isFinal || options.signal?.aborted) {
        throw error;
      }
      await pause(pauseMs);
    }
  }
  return requestOnce(method, path, options, LAST_DEADLINE_MS);
}

/**
 * Asks something that is safe to repeat, a few times if need be, and says so if that takes long.
 * @param {string} method
 * @param {string} path Below `api/`.
 * @param {Options} [options]
 */
export async function request(method, path, options = {}) {
  const slowMs = FEW_RETRIES[0].deadlineMs + (options.workMs ?? 0);
  const timer = setTimeout(() => toast(say("page-server-slow")), slowMs);
  try {
    return await requestQuietly(method, path, options);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Like `request`, for what the page asks by itself.
 * @param {string} method
 * @param {string} path Below `api/`.
 * @param {Options} [options]
 */
export function requestQuietly(method, path, options = {}) {
  return requestUntilAnswered(method, path, options, FEW_RETRIES);
}

/**
 * Posts something that the server does only once, for long enough to outlast a restart.
 * @param {string} path Below `api/`.
 * @param {Options} [options]
 */
export function deliver(path, options = {}) {
  return requestUntilAnswered("POST", path, options, MANY_RETRIES);
}
