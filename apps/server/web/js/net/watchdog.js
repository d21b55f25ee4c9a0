// Noticing that the server has gone silent, which a browser does not do by itself for minutes.

const ANSWER_MS = 3000;

export class Watchdog {
  #timer = 0;
  #probe;
  #onSilence;

  /**
   * @param {() => void} probe Asks the server for a sign of life.
   * @param {() => void} onSilence
   */
  constructor(probe, onSilence) {
    this.#probe = probe;
    this.#onSilence = onSilence;
  }

  /**
   * Starts the watch afresh.
   * @param {number} quietMs How long the server may be quiet before it is asked.
   */
  restart(quietMs) {
    this.stop();
    this.#timer = setTimeout(() => {
      // Counted from the question, so that a timer that the browser held back raises no alarm.
      this.#timer = setTimeout(this.#onSilence, ANSWER_MS);
      this.#probe();
    }, quietMs);
  }

  stop() {
    clearTimeout(this.#timer);
  }
}
