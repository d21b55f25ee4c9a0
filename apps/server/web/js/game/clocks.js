// The seats' times between one message from the server and the next. They are counted on a timer
// that setting the device's clock does not move.

/** @import { PublishedGame } from "../protocol.js" */

export class Clocks {
  #game;
  #setAt = performance.now();
  /** @type {number | null} */
  #heldAt = null;

  /** @param {PublishedGame} game */
  constructor(game) {
    this.#game = game;
  }

  /** @param {PublishedGame} game */
  set(game) {
    // A second copy of the same reading is only older, and would give back time.
    const isRepeat =
      game.sequence === this.#game.sequence &&
      game.seats.every((seat, index) => seat.time_left === this.#game.seats[index].time_left);
    this.#game = game;
    if (!isRepeat) {
      this.#setAt = performance.now();
      this.#heldAt = null;
    }
  }

  /**
   * Stops the count while there is no telling whether the server's goes on.
   * @param {boolean} isHeld
   */
  hold(isHeld) {
    if (isHeld) {
      this.#heldAt ??= performance.now();
    } else {
      this.#heldAt = null;
    }
  }

  /**
   * Null in a game without a clock.
   * @param {number} seat
   * @returns {{ left: number, state: "stopped" | "running" | "held" } | null}
   */
  read(seat) {
    const { seats, turn, clock_running } = this.#game;
    const reported = seats[seat - 1].time_left;
    if (typeof reported !== "number") {
      return null;
    }
    if (!clock_running || turn !== seat) {
      return { left: reported, state: "stopped" };
    }
    const spent = (this.#heldAt ?? performance.now()) - this.#setAt;
    return { left: reported - spent, state: this.#heldAt === null ? "running" : "held" };
  }
}
