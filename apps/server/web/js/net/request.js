// Asking the server. Every address is relative, so that the page works under a sub-path.

/** @import { Failure } from "../protocol.js" */

import { recall } from "../storage.js";
import { say } from "../words/say.js";

/** Longer than the server holds a long poll. */
const TIMEOUT_MS = 35_000;
const RESEND_DELAYS_MS = [500, 1000, 2000, 4000, 8000];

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

/** @param {number} millis */
export function pause(millis) {
  return new Promise((resolve) => setTimeout(resolve, millis));
}

/**
 * @param {string} url
 * @param {RequestInit} options
 */
async function fetchJson(url, options) {
  try {
    const response = await fetch(url, options);
    return { ok: response.ok, json: await response.json() };
  } catch {
    return { ok: false, json: null };
  }
}

/**
 * Resolves to the server's JSON.
 * @param {string} method
 * @param {string} path Below `api/`.
 * @param {{ body?: object, signal?: AbortSignal, token?: string }} [options]
 */
export async function request(method, path, options = {}) {
  const { body, signal } = options;
  const token = options.token ?? recall("identity")?.token;
  const headers = new Headers();
  if (token) {
    headers.set("Authorization", `Bearer ${token}`);
  }
  if (body) {
    headers.set("Content-Type", "application/json");
  }
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  const { ok, json } = await fetchJson(address(`api/${path}`), {
    method,
    headers,
    body: JSON.stringify(body),
    cache: "no-store",
    signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
  });
  if (ok && json) {
    return json;
  }
  if (json?.error) {
    throw new Refusal(json);
  }
  throw new Error(say("page-unreachable"));
}

/**
 * Posts something that the server does only once, again and again until it arrives.
 * @param {string} path
 * @param {object} body
 */
export async function deliver(path, body) {
  for (const delay of RESEND_DELAYS_MS) {
    try {
      return await request("POST", path, { body });
    } catch (error) {
      const isFinal = error instanceof Refusal && error.code !== "unavailable";
      if (isFinal) {
        throw error;
      }
      await pause(delay);
    }
  }
  return request("POST", path, { body });
}
