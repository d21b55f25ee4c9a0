// One online game as this tab sees it. The panels watch it and act through it.

/** @import { Connection } from "../net/live.js" */
/** @import { Board, GameCommand, PublishedGame, PublishedRules } from "../protocol.js" */

import { api } from "../net/api.js";
import { freshKey } from "../net/keys.js";
import { LiveFeed } from "../net/live.js";
import { loadLevels } from "../ui/levels.js";
import { Clocks } from "./clocks.js";
import { sidesWith } from "./sides.js";
import { allowedIn, myClaimsIn, mySeatsIn, seatsInPlay } from "./standpoint.js";

/** @typedef {{ better: string, played?: string, reason: string, ladder: string[] }} Advice */

/**
 * The permissions that the page has a use for.
 * @typedef {"move" | "hint" | "undo" | "offer_draw" | "accept" | "decline" | "resign" | "review"
 *   | "rematch" | "chat" | "partner_chat" | "join" | "leave" | "cancel" | "reclaim" | "consult"} Act
 */

/**
 * Whether the position after `index` moves of `before` is also an earlier position of `after`.
 * @param {PublishedGame} before
 * @param {PublishedGame} after
 * @param {number} index
 */
function staysInPast(before, after, index) {
  const leadingUp = before.moves.slice(0, index);
  return index < after.moves.length && leadingUp.every((move, at) => move === after.moves[at]);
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
  /** @type {Set<() => void>} */
  #watchers = new Set();
  #latestLookup = 0;

  /**
   * @param {PublishedGame} game
   * @param {PublishedRules} rules
   * @param {Board} start
   */
  constructor(game, rules, start) {
    this.game = game;
    this.rules = rules;
    this.start = start;
    this.clocks = new Clocks(game);
    this.feed = new LiveFeed(game.id, (connection, update) => {
      this.connection = connection;
      if (update) {
        this.#take(update);
      }
      this.clocks.hold(this.isCutOff);
      this.#notify();
    });
  }

  /** @param {string} id */
  static async open(id) {
    const [game, start] = await Promise.all([api.game(id), api.position(id, 0), loadLevels()]);
    const rules = await api.rules(game.rules, { setsEach: game.sets_each });
    const session = new Session(game, rules, start);
    session.feed.connect();
    return session;
  }

  /** Whether the game on screen may be out of date. */
  get isCutOff() {
    return this.connection === "reconnecting";
  }

  get mySeats() {
    return mySeatsIn(this.game);
  }

  /** Empty without teams. */
  get teams() {
    return this.game.teams ?? [];
  }

  /** Whether rivals take turns at this screen. Several seats of one side speak with one voice. */
  get isScreenShared() {
    return sidesWith(this.game, this.mySeats).length > 1;
  }

  /** The seats that are reserved for me, or that the computer plays for me. */
  get myClaims() {
    return myClaimsIn(this.game);
  }

  /** @param {Act} act */
  may(act) {
    return this.allowed.may.includes(act);
  }

  get allowed() {
    return allowedIn(this.game);
  }

  /** Those of my seats that are still in the game, beginning with the next to move. */
  get mySeatsInPlay() {
    const { mySeats } = this;
    return seatsInPlay(this.game).filter((seat) => mySeats.includes(seat));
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

  /**
   * No two seats are called the same.
   * @param {number} seat
   */
  nameOf(seat) {
    return this.game.labels[seat - 1];
  }

  /**
   * Calls `watcher` now and after every change.
   * @param {() => void} watcher
   * @param {AbortSignal} [signal] Ends the calls.
   */
  watch(watcher, signal) {
    this.#watchers.add(watcher);
    signal?.addEventListener("abort", () => this.#watchers.delete(watcher));
    watcher();
  }

  /**
   * Calls `listener` whenever `facts` gives something other than it did before.
   * @param {() => unknown} facts
   * @param {() => void} listener
   */
  onChangeOf(facts, listener) {
    let known = JSON.stringify(facts());
    this.watch(() => {
      const latest = JSON.stringify(facts());
      if (latest !== known) {
        known = latest;
        listener();
      }
    });
  }

  #notify() {
    for (const watcher of this.#watchers) {
      watcher();
    }
  }

  /** @param {PublishedGame} game */
  #take(game) {
    if (game.revision !== this.game.revision) {
      // Someone whose turn has come must not be left looking at the past while their clock runs.
      const isMyTurn = allowedIn(game).may.includes("move");
      if (isMyTurn || !staysInPast(this.game, game, this.shownIndex)) {
        this.past = null;
        this.#latestLookup += 1;
      }
      this.advice = null;
    }
    this.game = game;
    this.clocks.set(game);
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
    await this.feed.send(() => api.join(this.game.id));
    this.feed.connect();
  }

  /**
   * Takes a free seat, or moves to it.
   * @param {number} seat
   */
  async sit(seat) {
    const isNewcomer = this.mySeats.length === 0;
    await this.command({ type: "sit", seat, key: freshKey() });
    if (isNewcomer) {
      this.feed.connect();
    }
  }

  /** @param {string} move */
  play(move) {
    const { id, revision } = this.game;
    return this.feed.send(() => api.move(id, revision, move));
  }

  /**
   * Resolves to the server's answer.
   * @param {GameCommand} command
   */
  command(command) {
    return this.feed.send(() => api.command(this.game.id, command));
  }

  /**
   * Makes an offer. It never answers or replaces one that has been made meanwhile.
   * @param {"draw" | "takeback"} kind
   */
  offer(kind) {
    const { revision, offers } = this.game;
    return this.command({ type: "offer", kind, revision, offers });
  }

  async hint() {
    const { id, revision } = this.game;
    const { move, reason, ladder } = await api.hint(id);
    if (revision === this.game.revision) {
      await this.lookAtLatest({ better: move, reason, ladder });
    }
  }
}
