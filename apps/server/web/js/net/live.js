// Keeps a game up to date: by WebSocket where one works, and by long polling whenever none does.

/** @import { PublishedGame, ServerFrame } from "../protocol.js" */

import { api } from "./api.js";
import { GameSocket } from "./game-socket.js";
import { checkIdentity, myId } from "./identity.js";
import { longPoll } from "./long-poll.js";
import { Watchdog } from "./watchdog.js";

/**
 * While `reconnecting`, the server is down or traffic has stalled, and the game shown may be old.
 * @typedef {"live" | "polling" | "reconnecting"} Connection
 */

const QUIET_MS = 2000;
/** Longer than the gap between the server's heartbeats, for when nobody is waiting on the game. */
const IDLE_QUIET_MS = 25_000;

export class LiveFeed {
  /** @type {Connection} */
  #connection = "live";
  /**
   * The last game that was reported.
   * @type {PublishedGame | null}
   */
  #latest = null;
  /** @type {AbortController | null} */
  #polling = null;
  #socket;
  #watchdog = new Watchdog(
    () => this.#probe(),
    () => this.#onSilence(),
  );

  /**
   * @param {string} id
   * @param {(connection: Connection, game?: PublishedGame) => void} report Never gets a game that
   * is older than the one before.
   */
  constructor(id, report) {
    this.id = id;
    this.report = report;
    this.#socket = new GameSocket(
      id,
      (frame) => this.#receive(frame),
      () => this.#poll(),
    );
    // A phone that slept may hold a socket that only looks open.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) {
        this.connect();
      }
    });
    addEventListener("online", () => this.connect());
    addEventListener("offline", () => this.#socket.giveUp());
  }

  /** Connects afresh, as whoever this browser now is. */
  connect() {
    this.#stopPolling();
    this.#socket.open();
    this.#watchdog.restart(QUIET_MS);
  }

  /**
   * Makes a request that the server answers with the game, and reports that unless it is outdated.
   * @param {() => Promise<PublishedGame>} ask
   */
  async send(ask) {
    const latestBefore = this.#latest;
    const game = await ask();
    // An answer is newer than whatever had come before the question, whatever its sequence says.
    const isNewest = this.#latest === latestBefore || game.sequence > (this.#latest?.sequence ?? 0);
    if (isNewest) {
      this.#show(game);
    }
    return game;
  }

  /** @param {ServerFrame} frame */
  #receive(frame) {
    this.#stopPolling();
    if (frame.type !== "game") {
      this.#show();
    } else if (this.#latest && frame.game.sequence < this.#latest.sequence) {
      // Either an answer overtook it, or the server has restarted with lower numbers.
      this.#refresh();
    } else {
      this.#show(frame.game);
    }
  }

  /**
   * Notes that the server has been heard from.
   * @param {PublishedGame} [game]
   */
  #show(game) {
    const before = this.#connection;
    this.#latest = game ?? this.#latest;
    if (this.#socket.isLive) {
      this.#connection = "live";
    } else if (this.#polling || before === "reconnecting") {
      this.#connection = "polling";
    }
    const isIdle = document.hidden || Boolean(this.#latest?.ended);
    this.#watchdog.restart(isIdle ? IDLE_QUIET_MS : QUIET_MS);
    if (game || this.#connection !== before) {
      this.report(this.#connection, game);
    }
    if (before === "reconnecting") {
      this.#recover();
    }
  }

  /** What ended a stall may have spent it on the way, and the server may have other data now. */
  async #recover() {
    const me = myId();
    this.#refresh();
    await checkIdentity();
    if (myId() !== me || !this.#socket.isLive) {
      this.#socket.open();
    }
  }

  /** A failure is left to the watchdog, which by then has heard nothing. */
  #refresh() {
    this.send(() => api.refreshGame(this.id)).catch(() => {});
  }

  #probe() {
    if (this.#socket.isLive) {
      this.#socket.ping();
    } else if (this.#polling) {
      this.#refresh();
    } else {
      this.#poll();
    }
  }

  #onSilence() {
    this.#showLoss();
    // A poll that is waiting may be on a connection that has died.
    this.#stopPolling();
    this.#poll();
    if (this.#socket.isLive) {
      this.#socket.giveUp();
    }
  }

  #showLoss() {
    this.#watchdog.stop();
    this.#connection = "reconnecting";
    this.report(this.#connection);
  }

  #poll() {
    if (this.#polling) {
      return;
    }
    this.#polling = new AbortController();
    const { signal } = this.#polling;
    longPoll(
      (sequence) => this.send(() => api.pollGame(this.id, sequence, signal)),
      signal,
      (game) => {
        if (!game) {
          this.#showLoss();
        }
      },
    );
  }

  #stopPolling() {
    this.#polling?.abort();
    this.#polling = null;
  }
}
