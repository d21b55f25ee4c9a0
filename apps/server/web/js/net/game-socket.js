// A game's WebSocket, which is opened again whenever it fails.

/** @import { ClientMessage, PublishedGame, ServerFrame } from "../protocol.js" */

import { recall } from "../storage.js";
import { socketAddress } from "./request.js";

const OPENING_MS = 15_000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

/**
 * The whole game, from the first `kept` moves of an earlier copy and what has changed since.
 * @param {PublishedGame} earlier
 * @param {number} kept
 * @param {PublishedGame} changes
 * @returns {PublishedGame}
 */
function continued(earlier, kept, changes) {
  return {
    ...changes,
    moves: earlier.moves.slice(0, kept).concat(changes.moves),
    movers: earlier.movers.slice(0, kept).concat(changes.movers),
    rounds: earlier.rounds.slice(0, kept).concat(changes.rounds),
  };
}

export class GameSocket {
  /** Whether the server has spoken on the present socket. */
  isLive = false;
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  /**
   * The game as the present socket last showed it, which its changes go on from.
   * @type {PublishedGame | null}
   */
  #lastCopy = null;
  #retryMs = FIRST_RETRY_MS;
  #url;
  #onFrame;
  #onLoss;

  /**
   * @param {string} id
   * @param {(frame: ServerFrame) => void} onFrame
   * @param {() => void} onLoss
   */
  constructor(id, onFrame, onLoss) {
    this.#url = socketAddress(`games/${id}/ws`, { changes: "true" });
    this.#onFrame = onFrame;
    this.#onLoss = onLoss;
  }

  /** Replaces the present socket, if there is one. */
  open() {
    this.#close();
    this.#socket = new WebSocket(this.#url);
    this.#socket.onopen = () => this.#greet();
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onclose = () => this.giveUp();
    this.#timer = setTimeout(() => this.giveUp(), OPENING_MS);
  }

  /** Closes the present socket, and opens another after a while. */
  giveUp() {
    this.#close();
    this.#timer = setTimeout(() => this.open(), this.#retryMs);
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
    this.#onLoss();
  }

  ping() {
    this.#send({ type: "ping" });
  }

  /** Tells the server who is listening, so that the others see them as present. */
  #greet() {
    const token = recall("identity")?.token;
    if (token) {
      this.#send({ type: "hello", token });
    }
  }

  /** @param {ClientMessage} message */
  #send(message) {
    this.#socket?.send(JSON.stringify(message));
  }

  /** @param {ServerFrame} frame */
  #receive(frame) {
    clearTimeout(this.#timer);
    this.isLive = true;
    this.#retryMs = FIRST_RETRY_MS;
    if (frame.type === "changes" && this.#lastCopy) {
      this.#show(continued(this.#lastCopy, frame.kept, frame.game));
    } else if (frame.type === "game") {
      this.#show(frame.game);
    } else {
      this.#onFrame(frame);
    }
  }

  /** @param {PublishedGame} game */
  #show(game) {
    this.#lastCopy = game;
    this.#onFrame({ type: "game", game });
  }

  #close() {
    clearTimeout(this.#timer);
    this.isLive = false;
    this.#lastCopy = null;
    if (this.#socket) {
      this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = null;
    }
  }
}
