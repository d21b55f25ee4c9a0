// Keeps a game up to date: by WebSocket where one works, and by long polling whenever none does.

import { recall } from "../storage.js";
import { address, api, pause } from "./api.js";

/** @typedef {"live" | "polling" | "reconnecting"} Connection */

const OPENING_MS = 3000;
/** Two missed heartbeats. */
const SILENCE_MS = 45_000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;
const POLL_RETRY_MS = 2000;

/**
 * Asks again and again for whatever follows the last answer, until `signal` aborts.
 * @template {{ sequence: number }} T
 * @param {(sequence: number | undefined) => Promise<T>} next
 * @param {AbortSignal} signal
 * @param {(answer: T | null) => void} onAnswer Gets null for a failure.
 */
export async function longPoll(next, signal, onAnswer) {
  let sequence = /** @type {number | undefined} */ (undefined);
  for (;;) {
    const answer = await next(sequence).catch(() => null);
    if (signal.aborted) return;
    sequence = answer?.sequence;
    onAnswer(answer);
    if (!answer) await pause(POLL_RETRY_MS);
  }
}

export class LiveFeed {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {AbortController | null} */
  #polling = null;
  #timer = 0;
  #retryMs = FIRST_RETRY_MS;

  /** @param {string} id @param {(connection: Connection, game?: OnlineGame) => void} report */
  constructor(id, report) {
    this.id = id;
    this.report = report;
    // A phone that slept may hold a socket that only looks open.
    document.addEventListener("visibilitychange", () => document.hidden || this.connect());
    addEventListener("online", () => this.connect());
    addEventListener("offline", () => this.#fallBack());
  }

  /** Connects afresh, as whoever this browser now is. */
  connect() {
    this.#hangUp();
    const socket = new WebSocket(address(`api/games/${this.id}/ws`).replace(/^http/, "ws"));
    this.#socket = socket;
    this.#after(OPENING_MS, () => {
      this.#poll();
      this.#after(SILENCE_MS, () => this.#fallBack());
    });
    socket.onopen = () => {
      const token = recall("identity")?.token;
      if (token) socket.send(JSON.stringify({ type: "hello", token }));
    };
    socket.onmessage = (event) => {
      this.#after(SILENCE_MS, () => this.#fallBack());
      this.#stopPolling();
      this.#retryMs = FIRST_RETRY_MS;
      this.report("live", JSON.parse(event.data).game);
    };
    socket.onclose = () => this.#fallBack();
  }

  #hangUp() {
    if (!this.#socket) return;
    this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #fallBack() {
    this.#hangUp();
    this.#poll();
    this.#after(this.#retryMs, () => this.connect());
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
  }

  #poll() {
    if (this.#polling) return;
    this.#polling = new AbortController();
    const { signal } = this.#polling;
    longPoll(
      (sequence) => api.game(this.id, sequence, signal),
      signal,
      (game) => (game ? this.report("polling", game) : this.report("reconnecting")),
    );
  }

  #stopPolling() {
    this.#polling?.abort();
    this.#polling = null;
  }

  /** @param {number} millis @param {() => void} action */
  #after(millis, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, millis);
  }
}
