// What stands in for a screen that cannot be shown.

/** @import { Child } from "../ui/dom.js" */

import { marbleIcon } from "../board/marble.js";
import { api } from "../net/api.js";
import { isForgotten } from "../net/identity.js";
import { pause } from "../net/request.js";
import { button, link } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { reasonOf, setTitle } from "../ui/feedback.js";
import { say } from "../words/say.js";

const RETRY_MS = 3000;

/**
 * @param {string} heading
 * @param {string} text
 * @param {Child[]} ways The buttons that lead on.
 */
function notice(heading, text, ...ways) {
  setTitle(heading);
  const strays = el("div", { class: "row strays", "aria-hidden": "true" });
  strays.append(...[1, 2, 3].map((seat) => marbleIcon(seat, [])));
  return el(
    "section",
    "card failure",
    strays,
    el("h1", "", heading),
    el("p", "muted", text),
    el("div", "row", ...ways),
  );
}

/**
 * @param {unknown} error
 * @param {() => unknown} retry
 */
export function failureScreen(error, retry) {
  return notice(
    say("page-failure-heading"),
    reasonOf(error),
    button(say("page-failure-retry"), retry, { kind: "primary" }),
    link(say("page-failure-home"), "#/"),
  );
}

/**
 * Loads the page afresh, which also finds the player again, once the server has the game.
 * @param {string} id
 * @param {AbortSignal} signal
 */
async function reloadOnceFound(id, signal) {
  while (!signal.aborted) {
    await pause(RETRY_MS);
    const game = await api.pollGame(id, undefined, signal).catch(() => null);
    if (game) {
      location.reload();
      return;
    }
  }
}

/**
 * @param {string} id
 * @param {AbortSignal} signal Aborts when the screen is left.
 */
export function noSuchGameScreen(id, signal) {
  const mayBeElsewhere = isForgotten();
  if (mayBeElsewhere) {
    reloadOnceFound(id, signal);
  }
  return notice(
    say("page-no-game-heading"),
    mayBeElsewhere ? say("page-game-maybe-elsewhere") : say("page-no-game-help"),
    link(say("page-failure-home"), "#/", { kind: "primary" }),
    link(say("app-new-game"), "#/new"),
  );
}

export function noSuchPageScreen() {
  return notice(
    say("page-no-page-heading"),
    say("page-no-page-help"),
    link(say("page-failure-home"), "#/", { kind: "primary" }),
    link(say("page-learn"), "#/learn"),
  );
}
