// Following something on the server without a WebSocket.

import { pause } from "./request.js";

const RETRY_MS = 1000;

/**
 * Asks again and again for whatever follows the last answer, until `signal` aborts.
 * @template {{ sequence: number }} T
 * @param {(sequence: number | undefined) => Promise<T>} next
 * @param {AbortSignal} signal
 * @param {(answer: T | null) => void} onAnswer Gets null for a failure.
 */
export async function longPoll(next, signal, onAnswer) {
  let sequence = /** @type {number | undefined} */ (undefined);
  while (true) {
    const answer = await next(sequence).catch(() => null);
    if (signal.aborted) {
      return;
    }
    sequence = answer?.sequence;
    onAnswer(answer);
    if (!answer) {
      await pause(RETRY_MS);
    }
  }
}
