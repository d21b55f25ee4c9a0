// Making a game and going to it.

/** @import { NewGame } from "../protocol.js" */

import { recall, remember } from "../storage.js";
import { field } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { say } from "../words/say.js";
import { api } from "./api.js";
import { ensureIdentity, ensureName } from "./identity.js";
import { address, isRefusal } from "./request.js";

/** @param {string} id */
export function gameLink(id) {
  return address(`g/${id}`);
}

/**
 * @param {NewGame} game
 * @param {string} key Empty for none.
 */
async function createAndOpen(game, key) {
  const { id } = await api.create({ ...game, key: key || undefined });
  remember("serverKey", key);
  location.assign(gameLink(id));
}

/** @param {NewGame} game */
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
 * Asks only for what is still missing: a name, or the server's key.
 * @param {NewGame} game
 */
export async function startGame(game) {
  if (game.seats.includes("open")) {
    const hasName = await ensureName();
    if (!hasName) {
      return;
    }
  }
  await ensureIdentity();
  try {
    await createAndOpen(game, recall("serverKey"));
  } catch (error) {
    if (!isRefusal(error, "key_needed")) {
      throw error;
    }
    await askForKey(game);
  }
}
