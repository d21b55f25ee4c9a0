// One online game as this tab sees it. The panels watch it and act through it.

/** @import { Connection } from "../net/live.js" */

import { colourName } from "../board/marble.js";
import { api } from "../net/api.js";
import { myId } from "../net/identity.js";
import { LiveFeed } from "../net/live.js";

/** @typedef {{ better: string, played?: string, reason: string }} Advice */

export class Session {
  /** @type {Connection} */
  connection = "live";
  /** An earlier position that is being looked at. @type {{ index: number, board: Board } | null} */
  past = null;
  /** A hint, or a turning point of the review. @type {Advice | null} */
  advice = null;
  receivedAt = Date.now();
  /** @type {(() => void)[]} */
  #watchers = [];
  #lookups = 0;

  /** @param {OnlineGame} game @param {RulesInfo} rules @param {ServerInfo} server @param {Board} start */
  constructor(game, rules, server, start) {
    this.game = game;
    this.rules = rules;
    this.server = server;
    this.start = start;
    this.feed = new LiveFeed(game.id, (connection, update) => {
      this.connection = connection;
      this.#receive(update ?? this.game);
    });
  }

  /** @param {string} id */
  static async open(id) {
    const [game, server, start] = await Promise.all([
      api.game(id),
      api.server(),
      api.position(id, 0),
    ]);
    const session = new Session(game, await api.rules(game.rules), server, start);
    session.feed.connect();
    return session;
  }

  get mySeats() {
    const me = myId();
    return this.game.seats.flatMap((seat, index) => (seat.player === me ? [index + 1] : []));
  }

  /** Whether one of my seats is still in the game. */
  get isPlaying() {
    return (
      !this.game.ended && this.mySeats.some((seat) => this.game.seats[seat - 1].place === null)
    );
  }

  get isMyTurn() {
    return this.mySeats.includes(this.game.turn ?? 0);
  }

  get hasOpenSeat() {
    return !this.game.ended && this.game.seats.some(({ kind }) => kind === "open");
  }

  get hasOtherPeople() {
    const me = myId();
    return this.game.seats.some(({ kind, player }) => kind !== "computer" && player !== me);
  }

  /** How many moves lead to the position on the board. */
  get shownIndex() {
    return this.past?.index ?? this.game.moves.length;
  }

  get shownBoard() {
    return this.past?.board ?? this.game.board;
  }

  /** @param {number} seat */
  nameOf(seat) {
    const { kind, name } = this.game.seats[seat - 1];
    return kind === "open" ? colourName(seat) : name;
  }

  /** Calls `watcher` now and after every change. @param {() => void} watcher */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher();
  }

  #notify() {
    for (const watcher of this.#watchers) watcher();
  }

  /** @param {OnlineGame} game */
  #receive(game) {
    if (game !== this.game && game.sequence >= this.game.sequence) {
      if (game.revision !== this.game.revision) {
        // Someone whose turn has come must not be left looking at the past while their clock runs.
        const overtaken =
          this.shownIndex >= game.moves.length || this.mySeats.includes(game.turn ?? 0);
        if (overtaken) this.past = null;
        this.advice = null;
      }
      this.game = game;
      this.receivedAt = Date.now();
    }
    this.#notify();
  }

  /** Shows the position after `index` moves. @param {number} index @param {Advice | null} [advice] */
  async lookAt(index, advice = null) {
    const lookup = ++this.#lookups;
    const past =
      index < this.game.moves.length
        ? { index, board: await api.position(this.game.id, index) }
        : null;
    if (lookup !== this.#lookups) return;
    this.past = past;
    this.advice = advice;
    this.#notify();
  }

  async join() {
    this.#receive(await api.join(this.game.id));
    this.feed.connect();
  }

  /** @param {string} move */
  async play(move) {
    this.#receive(await api.move(this.game.id, this.game.revision, move));
  }

  /** Resolves to the server's answer. @param {GameCommand} command */
  async command(command) {
    const game = await api.command(this.game.id, command);
    this.#receive(game);
    return game;
  }

  /** Makes an offer, or agrees to the standing one. @param {"draw" | "takeback"} type */
  offer(type) {
    return this.command({ type, revision: this.game.revision });
  }

  async hint() {
    const { id, revision, moves } = this.game;
    const { move, reason } = await api.hint(id);
    if (revision === this.game.revision) await this.lookAt(moves.length, { better: move, reason });
  }
}
