// One online game as this tab sees it. The panels watch it and act through it.

/** @import { Connection } from "../net/live.js" */
/** @import { Board, GameCommand, PublishedGame, RulesInfo, ServerInfo } from "../protocol.js" */

import { colourName } from "../board/marble.js";
import { api } from "../net/api.js";
import { myId } from "../net/identity.js";
import { LiveFeed } from "../net/live.js";

/** @typedef {{ better: string, played?: string, reason: string }} Advice */

/**
 * The permissions that the page has a use for.
 * @typedef {"move" | "hint" | "undo" | "offer_draw" | "accept" | "decline" | "resign" | "review"
 *   | "rematch" | "chat" | "join"} Act
 */

/** @param {PublishedGame} game */
function mySeatsIn(game) {
  const me = myId();
  const seats = [];
  for (const [index, { player }] of game.seats.entries()) {
    if (me && player === me) {
      seats.push(index + 1);
    }
  }
  return seats;
}

/**
 * What the server says that I may do.
 * @param {PublishedGame} game
 */
function allowedIn(game) {
  const { permissions } = game;
  const [seat] = mySeatsIn(game);
  if (seat) {
    return permissions.seats[seat - 1];
  }
  return game.host === myId() ? permissions.host : permissions.visitor;
}

export class Session {
  /** @type {Connection} */
  connection = "live";
  /**
   * An earlier position that is being looked at.
   * @type {{ index: number, board: Board } | null}
   */
  past = null;
  /**
   * A hint, or a turning point of the review.
   * @type {Advice | null}
   */
  advice = null;
  receivedAt = Date.now();
  /** @type {(() => void)[]} */
  #watchers = [];
  #latestLookup = 0;

  /**
   * @param {PublishedGame} game
   * @param {RulesInfo} rules
   * @param {ServerInfo} server
   * @param {Board} start
   */
  constructor(game, rules, server, start) {
    this.game = game;
    this.rules = rules;
    this.server = server;
    this.start = start;
    this.feed = new LiveFeed(game.id, (connection, update) => {
      this.connection = connection;
      if (update) {
        this.#take(update);
      }
      this.#notify();
    });
  }

  /** @param {string} id */
  static async open(id) {
    const [game, server, start] = await Promise.all([
      api.game(id),
      api.server(),
      api.position(id, 0),
    ]);
    const rules = await api.rules(game.rules);
    const session = new Session(game, rules, server, start);
    session.feed.connect();
    return session;
  }

  get mySeats() {
    return mySeatsIn(this.game);
  }

  /** @param {Act} act */
  may(act) {
    return allowedIn(this.game).may.includes(act);
  }

  /** The seats that I may give to the computer. */
  get replaceableSeats() {
    return allowedIn(this.game).replace;
  }

  /** Whether I am still in the game, which is so for as long as I may resign from it. */
  get isPlaying() {
    return this.may("resign");
  }

  /** How many moves lead to the position on the board. */
  get shownIndex() {
    return this.past?.index ?? this.game.moves.length;
  }

  get shownBoard() {
    return this.past?.board ?? this.game.board;
  }

  /** @param {number} seat Counted from 1. */
  seat(seat) {
    return this.game.seats[seat - 1];
  }

  /** @param {number} seat */
  nameOf(seat) {
    const { kind, name } = this.seat(seat);
    return kind === "open" ? colourName(seat) : name;
  }

  /**
   * Calls `watcher` now and after every change.
   * @param {() => void} watcher
   */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher();
  }

  #notify() {
    for (const watcher of this.#watchers) {
      watcher();
    }
  }

  /**
   * Keeps a game from the server, unless a newer one has already come.
   * @param {PublishedGame} game
   */
  #take(game) {
    if (game.sequence < this.game.sequence) {
      return;
    }
    if (game.revision !== this.game.revision) {
      // Someone whose turn has come must not be left looking at the past while their clock runs.
      const isMyTurn = allowedIn(game).may.includes("move");
      const isTakenBack = this.shownIndex >= game.moves.length;
      if (isMyTurn || isTakenBack) {
        this.past = null;
      }
      this.advice = null;
    }
    this.game = game;
    this.receivedAt = Date.now();
  }

  /** @param {Promise<PublishedGame>} request */
  async #send(request) {
    const game = await request;
    this.#take(game);
    this.#notify();
    return game;
  }

  /**
   * Shows the position after `index` moves.
   * @param {number} index
   * @param {Advice | null} [advice]
   */
  async lookAt(index, advice = null) {
    this.#latestLookup += 1;
    const lookup = this.#latestLookup;
    let past = null;
    if (index < this.game.moves.length) {
      const board = await api.position(this.game.id, index);
      past = { index, board };
    }
    if (lookup !== this.#latestLookup) {
      return;
    }
    this.past = past;
    this.advice = advice;
    this.#notify();
  }

  /** @param {Advice | null} [advice] */
  lookAtLatest(advice = null) {
    return this.lookAt(this.game.moves.length, advice);
  }

  async join() {
    await this.#send(api.join(this.game.id));
    this.feed.connect();
  }

  /** @param {string} move */
  play(move) {
    return this.#send(api.move(this.game.id, this.game.revision, move));
  }

  /**
   * Resolves to the server's answer.
   * @param {GameCommand} command
   */
  command(command) {
    return this.#send(api.command(this.game.id, command));
  }

  /**
   * Makes an offer, or agrees to the standing one.
   * @param {"draw" | "takeback"} type
   */
  offer(type) {
    return this.command({ type, revision: this.game.revision });
  }

  async hint() {
    const { id, revision } = this.game;
    const { move, reason } = await api.hint(id);
    if (revision === this.game.revision) {
      await this.lookAtLatest({ better: move, reason });
    }
  }
}
