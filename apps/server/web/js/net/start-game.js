// Making a game and going to it.

/** @import { GameRequest } from "../protocol.js" */

import { recall, remember } from "../storage.js";
import { field } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { goTo } from "../ui/navigation.js";
import { say } from "../words/say.js";
import { api } from "./api.js";
import { ensureIdentity, ensureName } from "./identity.js";
import { freshKey } from "./keys.js";
import { address, isRefusal } from "./request.js";

/** Stands for a level in a game's seats, until the game is made. */
export const MATCH_ME = "match";

/**
 * The idempotency key of each game that has been asked for, by its settings. Success leaves the
 * page, so asking for the same again can only be a repeat.
 * @type {Map<string, string>}
 */
const idempotencyKeys = new Map();

/** @type {Promise<void> | null} */
let starting = null;

/** @param {string} id */
export function gameLink(id) {
  return address(`g/${id}`);
}

/** @param {GameRequest} game */
function idempotencyKeyOf(game) {
  const settings = JSON.stringify(game);
  const key = idempotencyKeys.get(settings) ?? freshKey();
  idempotencyKeys.set(settings, key);
  return key;
}

/**
 * @param {GameRequest} game
 * @param {string} key Empty for none.
 */
async function createAndOpen(game, key) {
  const { id } = await api.create({ ...game, key: key || undefined }, idempotencyKeyOf(game));
  remember("serverKey", key);
  await goTo(gameLink(id));
}

/** @param {GameRequest} game */
function askForKey(game) {
  const input = el("input", { type: "password", required: true, autocomplete: "off" });
  return ask({
    title: say("page-key-heading"),
    body: [el("p", "muted", say("page-key-help")), field(say("app-server-key"), input)],
    accept: say("app-start-game"),
    onAccept: () => createAndOpen(game, input.value),
  });
}

/**
 * The game, with the level that suits me wherever it asks for that.
 * @param {GameRequest} game
 */
async function matchedToMe(game) {
  if (!game.seats.includes(MATCH_ME)) {
    return game;
  }
  const [record, rules] = await Promise.all([
    api.myRecord(),
    game.rules ? api.rules(game.rules) : null,
  ]);
  const { value } = rules?.capture ? record.matched_capture_level : record.matched_level;
  return { ...game, seats: game.seats.map((seat) => (seat === MATCH_ME ? value : seat)) };
}

/**
 * Asks only for what is still missing: a name, or the server's key.
 * @param {GameRequest} wanted
 */
async function prepareAndCreate(wanted) {
  if (wanted.seats.includes("open")) {
    const hasName = await ensureName();
    if (!hasName) {
      return;
    }
  } else {
    await ensureIdentity();
  }
  const game = await matchedToMe(wanted);
  try {
    await createAndOpen(game, recall("serverKey"));
  } catch (error) {
    if (!isRefusal(error, "key_needed")) {
      throw error;
    }
    await askForKey(game);
  }
}

/**
 * Makes the game and goes to it. A press while another is under way joins that one.
 * @param {GameRequest} game
 */
export function startGame(game) {
  starting ??= prepareAndCreate(game).finally(() => {
    starting = null;
  });
  return starting;
}
