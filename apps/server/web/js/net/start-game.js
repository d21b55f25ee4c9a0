// Making a game and going to it.

import { recall, remember } from "../storage.js";
import { field } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { address, api, Refusal } from "./api.js";
import { ensureIdentity, ensureName } from "./identity.js";

/** @param {string} id */
export const gameLink = (id) => address(`g/${id}`);

/** @param {NewGame} game @param {string} key */
async function createAndOpen(game, key) {
  const { id } = await api.create({ ...game, key: key || undefined });
  remember("serverKey", key);
  location.assign(gameLink(id));
}

/** @param {NewGame} game */
function askForKey(game) {
  const input = el("input", { type: "password", required: true, autocomplete: "off" });
  return ask({
    title: "This server needs a key",
    body: [
      el("p", "muted", "Ask whoever runs it. Joining a game needs no key."),
      field("Server key", input),
    ],
    accept: "Start the game",
    onAccept: () => createAndOpen(game, input.value),
  });
}

/** Asks only for what is still missing: a name, or the server's key. @param {NewGame} game */
export async function startGame(game) {
  if (game.seats.includes("open") && !(await ensureName())) return;
  await ensureIdentity();
  try {
    await createAndOpen(game, recall("serverKey"));
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "key_needed")) throw error;
    await askForKey(game);
  }
}
