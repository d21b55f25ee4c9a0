// A game's WebSocket, which is opened again whenever it fails.

/** @import { ClientMessage, ServerFrame } from "../protocol.js" */

import { recall } from "../storage.js";
import { address } from "./request.js";

const OPENING_MS = 15_000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

export class GameSocket {
  /** Whether the server has spoken on the present socket. */
  isLive = false;
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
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
    this.#url = address(`api/games/${id}/ws`).replace(/^http/, "ws");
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
    this.#onFrame(frame);
  }

  #close() {
    clearTimeout(this.#timer);
    this.isLive = false;
    if (this.#socket) {
      this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = null;
    }
  }
}
