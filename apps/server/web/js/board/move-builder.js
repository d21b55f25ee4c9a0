// A move in the making. The server says what is possible; this only remembers what has been chosen.
// The scripts in tests/selection keep it in step with the apps' own machine.

/** @import { Board, ChoiceInfo, ChoicesInfo } from "../protocol.js" */

import { InOrder } from "../ui/in-order.js";

/**
 * @typedef {object} Turn
 * @property {Board} board
 * @property {(path: string[]) => Promise<ChoicesInfo>} choices Fails if the path is not allowed.
 * @property {(move: string) => Promise<unknown>} play
 */

/**
 * @typedef {object} Chain
 * @property {string[]} path The picked marble's hole, then each that it has hopped to.
 * @property {ChoicesInfo} [choices] Missing until the server has answered.
 */

/**
 * A hole, or a way to find it once the choices before have been answered.
 * @typedef {string | (() => string | undefined)} Aim
 */

/** @param {Aim} aim */
function holeOf(aim) {
  return typeof aim === "string" ? aim : aim();
}

export class MoveBuilder {
  /**
   * Null while the player may not move.
   * @type {Turn | null}
   */
  turn = null;
  sending = false;
  /**
   * The chain as it stood after each choice, the latest last.
   * @type {Chain[]}
   */
  #history = [];
  /**
   * A whole move that waits to be confirmed.
   * @type {ChoiceInfo | null}
   */
  #preview = null;
  /** Input that waits for the server. It is replaced when what waits no longer makes sense. */
  #queue = new InOrder();
  #onNextTurn = () => {};

  /** @param {{ onChange: () => void, onFailure: (error: unknown) => void }} listeners */
  constructor({ onChange, onFailure }) {
    this.onChange = onChange;
    this.onFailure = onFailure;
  }

  /** The holes chosen so far, without any preview. */
  get #chain() {
    return this.#history.at(-1)?.path ?? [];
  }

  get #choices() {
    return this.#history.at(-1)?.choices;
  }

  /** The move on show. */
  get path() {
    return this.#preview?.path ?? this.#chain;
  }

  /** Where the marble in hand is. */
  get tip() {
    return this.path.at(-1);
  }

  get captures() {
    return this.#preview?.captures ?? this.#choices?.captures ?? [];
  }

  get canStop() {
    if (this.sending) {
      return false;
    }
    return this.#preview?.can_stop ?? this.#choices?.can_stop ?? false;
  }

  get isPreview() {
    return this.#preview !== null;
  }

  get destinations() {
    if (this.sending) {
      return [];
    }
    return this.#choices?.next ?? [];
  }

  /** Marbles that can be picked up. In mid-chain there are none, lest a slip lose the chain. */
  get movable() {
    if (!this.turn || this.sending || this.#chain.length > 1) {
      return [];
    }
    return this.turn.board.movable;
  }

  /** @param {string | undefined} hole */
  choiceTo(hole) {
    return this.destinations.find((choice) => choice.to === hole);
  }

  /** @param {Turn | null} turn */
  begin(turn) {
    // Input that followed my own move was meant for the next turn. Any other was for this one.
    if (!this.sending) {
      this.#dropWaitingInput();
    }
    this.turn = turn;
    this.#putDown();
    this.#onNextTurn();
  }

  /**
   * @param {Aim} aim
   * @param {{ confirmFirst?: boolean }} [options] Whether a whole move waits for `confirm`.
   */
  choose(aim, { confirmFirst = false } = {}) {
    this.#inOrder(async (turn) => {
      const hole = holeOf(aim);
      if (hole) {
        await this.#choose(turn, hole, confirmFirst);
      }
    });
  }

  /**
   * Takes a marble in hand, unless it is there already.
   * @param {string} hole
   */
  pickUp(hole) {
    this.#inOrder(async (turn) => {
      if (hole !== this.tip && this.movable.includes(hole)) {
        await this.#pickUp(turn, hole);
      }
    });
  }

  /**
   * Lets go of the marble in hand over a hole. Unlike a choice, this never takes another.
   * @param {string} from Where it was dragged from.
   * @param {Aim} aim
   * @param {{ confirmFirst: boolean }} options
   */
  drop(from, aim, { confirmFirst }) {
    this.#inOrder(async (turn) => {
      const hole = holeOf(aim);
      if (hole && hole !== from && from === this.tip) {
        await this.#goTo(turn, hole, confirmFirst);
      }
    });
  }

  confirm() {
    this.#inOrder((turn) => this.#send(turn));
  }

  cancel() {
    this.#inOrder(() => this.#putDown());
  }

  takeBack() {
    this.#inOrder(() => {
      if (this.#preview) {
        this.#preview = null;
      } else {
        this.#history.pop();
      }
    });
  }

  /** Resolves when everything asked so far has been done. */
  settled() {
    return this.#queue.idle();
  }

  #dropWaitingInput() {
    this.#queue = new InOrder();
  }

  #putDown() {
    this.sending = false;
    this.#history = [];
    this.#preview = null;
  }

  /**
   * Quick clicks wait for the server's answer to the one before.
   * @param {(turn: Turn) => unknown} action
   */
  #inOrder(action) {
    if (!this.turn) {
      return;
    }
    const queue = this.#queue;
    queue.add(async () => {
      if (queue !== this.#queue || !this.turn) {
        return;
      }
      try {
        await action(this.turn);
      } catch (error) {
        if (queue === this.#queue) {
          this.onFailure(error);
        }
      }
      this.onChange();
    });
  }

  /**
   * @param {Turn} turn
   * @param {string} hole
   * @param {boolean} confirmFirst
   */
  async #choose(turn, hole, confirmFirst) {
    const chain = this.#chain;
    if (this.choiceTo(hole)) {
      await this.#goTo(turn, hole, confirmFirst);
    } else if (hole === chain.at(-1)) {
      await this.#chooseAgain(turn, confirmFirst);
    } else if (this.movable.includes(hole)) {
      await this.#pickUp(turn, hole);
    } else if (chain.length > 0) {
      await this.#goTo(turn, hole, confirmFirst);
    }
  }

  /**
   * The marble is lifted at once, lest a slow link invite a second click that would put it down.
   * @param {Turn} turn
   * @param {string} hole
   */
  async #pickUp(turn, hole) {
    this.#history = [{ path: [hole] }];
    this.#preview = null;
    this.onChange();
    try {
      await this.#setChain(turn, [hole]);
    } catch (error) {
      if (this.turn === turn) {
        this.#putDown();
      }
      throw error;
    }
  }

  /**
   * Takes the marble in hand on to a hole, or back to one that it has been in.
   * @param {Turn} turn
   * @param {string} hole
   * @param {boolean} confirmFirst
   */
  async #goTo(turn, hole, confirmFirst) {
    const chain = this.#chain;
    const choice = this.choiceTo(hole);
    if (choice) {
      await this.#follow(turn, choice, confirmFirst);
    } else if (chain.includes(hole)) {
      await this.#setChain(turn, chain.slice(0, chain.lastIndexOf(hole) + 1));
    } else {
      // The server's refusal says why the marble cannot go there.
      await turn.choices([...chain, hole]);
    }
  }

  /**
   * A second click puts the marble down, or ends its chain there.
   * @param {Turn} turn
   * @param {boolean} confirmFirst
   */
  async #chooseAgain(turn, confirmFirst) {
    if (this.#chain.length === 1) {
      this.#putDown();
    } else if (confirmFirst) {
      this.#preview = null;
    } else {
      await this.#send(turn);
    }
  }

  /**
   * @param {Turn} turn
   * @param {ChoiceInfo} choice
   * @param {boolean} confirmFirst
   */
  async #follow(turn, choice, confirmFirst) {
    const isOneHop = choice.path.length === this.#chain.length + 1;
    const goesOn = !choice.can_stop || (isOneHop && choice.continues);
    if (goesOn) {
      await this.#setChain(turn, choice.path);
      return;
    }
    this.#preview = choice;
    if (!confirmFirst) {
      await this.#send(turn);
    }
  }

  /**
   * @param {Turn} turn
   * @param {string[]} path
   */
  async #setChain(turn, path) {
    const choices = await turn.choices(path);
    if (this.turn !== turn) {
      return;
    }
    this.#history = this.#history.filter((chain) => chain.path.length < path.length);
    this.#history.push({ path, choices });
    this.#preview = null;
  }

  /** @param {Turn} turn */
  async #send(turn) {
    if (!this.canStop) {
      return;
    }
    this.sending = true;
    this.onChange();
    /** @type {Promise<void>} */
    const nextTurn = new Promise((resolve) => {
      this.#onNextTurn = resolve;
    });
    const answered = turn.play(this.path.join("-")).catch((error) => {
      this.#dropWaitingInput();
      this.onFailure(error);
    });
    // The socket may bring the next turn long before the answer comes.
    await Promise.race([answered, nextTurn]);
    if (this.turn === turn) {
      this.#putDown();
    }
  }
}
