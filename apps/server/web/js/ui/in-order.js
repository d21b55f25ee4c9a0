// Makes quick input wait for the server's answer to the input before it.

export class InOrder {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  /** How many tasks have not finished, counting the one under way. */
  unfinished = 0;

  /**
   * Runs `task` once the earlier ones have succeeded or failed.
   * @template T
   * @param {() => T | Promise<T>} task
   * @returns {Promise<T>}
   */
  add(task) {
    this.unfinished += 1;
    const result = this.#last.then(task).finally(() => {
      this.unfinished -= 1;
    });
    this.#last = Promise.allSettled([result]);
    return result;
  }

  /** Resolves when no task is left, counting those that are added meanwhile. */
  async idle() {
    while (this.unfinished > 0) {
      await this.#last;
    }
  }
}
