// A move in the making. The server says what is possible; this only remembers what has been chosen.

/**
 * @typedef {object} Turn
 * @property {Board} board
 * @property {(path: string[]) => Promise<ChoicesInfo>} choices Fails if the path is not allowed.
 * @property {(move: string) => Promise<unknown>} play
 */

export class MoveBuilder {
  /** Null while the player may not move. @type {Turn | null} */
  turn = null;
  /** The picked marble, then the chain after each choice. @type {{ path: string[], choices: ChoicesInfo }[]} */
  #stages = [];
  /** A whole move that waits to be confirmed. @type {ChoiceInfo | null} */
  #preview = null;
  sending = false;
  #queue = Promise.resolve();

  /** @param {() => void} onChange @param {(error: unknown) => void} onFailure */
  constructor(onChange, onFailure) {
    this.onChange = onChange;
    this.onFailure = onFailure;
  }

  get #stage() {
    return this.#stages.at(-1);
  }

  get path() {
    return this.#preview?.path ?? this.#stage?.path ?? [];
  }

  get captures() {
    return (this.#preview ?? this.#stage?.choices)?.captures ?? [];
  }

  get canStop() {
    return !this.sending && Boolean((this.#preview ?? this.#stage?.choices)?.can_stop);
  }

  get isPreview() {
    return this.#preview !== null;
  }

  get destinations() {
    return this.sending ? [] : (this.#stage?.choices.next ?? []);
  }

  /** Marbles that can be picked up. In mid-chain there are none, so that a slip does not lose the chain. */
  get movable() {
    return this.sending || (this.#stage?.path.length ?? 0) > 1
      ? []
      : (this.turn?.board.movable ?? []);
  }

  /** @param {Turn | null} turn */
  begin(turn) {
    this.turn = turn;
    this.#stages = [];
    this.#preview = null;
    this.sending = false;
  }

  /** @param {string} hole @param {boolean} careful Whether a move must be confirmed before it is played. */
  choose(hole, careful) {
    this.#inOrder(async (turn) => {
      const chain = this.#stage?.path ?? [];
      const choice = this.destinations.find(({ to }) => to === hole);
      if (choice) return this.#follow(turn, choice, careful);
      if (chain.length > 1 && hole === chain.at(-1)) {
        if (careful) this.#preview = null;
        else await this.#send(turn);
      } else if (chain.length === 1 && hole === chain[0]) this.begin(turn);
      else if (chain.includes(hole))
        await this.#extend(turn, chain.slice(0, chain.lastIndexOf(hole) + 1));
      else if (this.movable.includes(hole)) await this.#extend(turn, [hole]);
      // The server's refusal says why the marble cannot go there.
      else if (chain.length > 0) await turn.choices([...chain, hole]);
    });
  }

  confirm() {
    this.#inOrder((turn) => this.#send(turn));
  }

  cancel() {
    this.#inOrder((turn) => this.begin(turn));
  }

  takeBack() {
    this.#inOrder(() => {
      if (this.#preview) this.#preview = null;
      else this.#stages.pop();
    });
  }

  /** Resolves when everything asked so far has been done. */
  settled() {
    return this.#queue;
  }

  /** Quick clicks wait for the server's answer to the one before. @param {(turn: Turn) => unknown} action */
  #inOrder(action) {
    const { turn } = this;
    if (!turn || this.sending) return;
    this.#queue = this.#queue
      .then(() => this.turn === turn && action(turn))
      .catch(this.onFailure)
      .then(this.onChange);
  }

  /** @param {Turn} turn @param {ChoiceInfo} choice @param {boolean} careful */
  async #follow(turn, choice, careful) {
    const isOneHop = choice.path.length === (this.#stage?.path.length ?? 0) + 1;
    if (!choice.can_stop || (isOneHop && choice.continues)) return this.#extend(turn, choice.path);
    this.#preview = choice;
    if (!careful) await this.#send(turn);
  }

  /** @param {Turn} turn @param {string[]} path */
  async #extend(turn, path) {
    const choices = await turn.choices(path);
    if (this.turn !== turn) return;
    this.#stages = [
      ...this.#stages.filter((stage) => stage.path.length < path.length),
      { path, choices },
    ];
    this.#preview = null;
  }

  /** @param {Turn} turn */
  async #send(turn) {
    if (!this.canStop) return;
    this.sending = true;
    this.onChange();
    try {
      await turn.play(this.path.join("-"));
    } finally {
      if (this.turn === turn) this.begin(turn);
    }
  }
}
