// Keeps a game up to date: by WebSocket where one works, and by long polling whenever none does.

/** @import { ClientMessage, PublishedGame, ServerFrame } from "../protocol.js" */

import { recall } from "../storage.js";
import { api } from "./api.js";
import { longPoll } from "./long-poll.js";
import { address } from "./request.js";

/** @typedef {"live" | "polling" | "reconnecting"} Connection */

const OPENING_MS = 3000;
/** Two missed heartbeats. */
const SILENCE_MS = 45_000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

/**
 * Tells the server who is listening, so that the others see them as present.
 * @param {WebSocket} socket
 */
function greet(socket) {
  const token = recall("identity")?.token;
  if (!token) {
    return;
  }
  /** @type {ClientMessage} */
  const hello = { type: "hello", token };
  socket.send(JSON.stringify(hello));
}

export class LiveFeed {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {AbortController | null} */
  #polling = null;
  #timer = 0;
  #retryMs = FIRST_RETRY_MS;

  /**
   * @param {string} id
   * @param {(connection: Connection, game?: PublishedGame) => void} report
   */
  constructor(id, report) {
    this.id = id;
    this.report = report;
    // A phone that slept may hold a socket that only looks open.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) {
        this.connect();
      }
    });
    addEventListener("online", () => this.connect());
    addEventListener("offline", () => this.#fallBack());
  }

  /** Connects afresh, as whoever this browser now is. */
  connect() {
    this.#hangUp();
    const url = address(`api/games/${this.id}/ws`).replace(/^http/, "ws");
    const socket = new WebSocket(url);
    socket.onopen = () => greet(socket);
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#fallBack();
    this.#socket = socket;
    this.#schedule(OPENING_MS, () => {
      this.#poll();
      this.#schedule(SILENCE_MS, () => this.#fallBack());
    });
  }

  /** @param {ServerFrame} frame */
  #receive(frame) {
    this.#schedule(SILENCE_MS, () => this.#fallBack());
    this.#stopPolling();
    this.#retryMs = FIRST_RETRY_MS;
    this.report("live", frame.type === "game" ? frame.game : undefined);
  }

  #hangUp() {
    if (!this.#socket) {
      return;
    }
    this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #fallBack() {
    this.#hangUp();
    this.#poll();
    this.#schedule(this.#retryMs, () => this.connect());
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
  }

  #poll() {
    if (this.#polling) {
      return;
    }
    this.#polling = new AbortController();
    const { signal } = this.#polling;
    longPoll(
      (sequence) => api.game(this.id, sequence, signal),
      signal,
      (game) => {
        if (game) {
          this.report("polling", game);
        } else {
          this.report("reconnecting");
        }
      },
    );
  }

  #stopPolling() {
    this.#polling?.abort();
    this.#polling = null;
  }

  /**
   * Replaces whatever was scheduled before.
   * @param {number} millis
   * @param {() => void} action
   */
  #schedule(millis, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, millis);
  }
}
