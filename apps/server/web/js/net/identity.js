// Who this browser plays as: a name and a secret token.

/** @import { Profile } from "../protocol.js" */

import { recall, remember } from "../storage.js";
import { field } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { toast } from "../ui/feedback.js";
import { say } from "../words/say.js";
import { api } from "./api.js";
import { address, isRefusal } from "./request.js";

const PRIVATE_LINK_MARK = "#me=";
const LONGEST_NAME = 40;

export function myId() {
  return recall("identity")?.id;
}

/** Empty until the player has chosen one. */
function chosenName() {
  const identity = recall("identity");
  if (!identity || identity.name === recall("standInName")) {
    return "";
  }
  return identity.name;
}

export function privateLink() {
  return address(PRIVATE_LINK_MARK + recall("identity")?.token);
}

/** @param {string} name */
export async function setName(name) {
  const known = recall("identity");
  if (!known) {
    const credentials = await api.register(name);
    remember("identity", { ...credentials, name });
  } else if (known.name !== name) {
    const profile = await api.rename(name);
    remember("identity", { ...known, ...profile });
  }
}

/** Lets someone play the computer before they have given a name. */
export async function ensureIdentity() {
  if (myId()) {
    return;
  }
  const name = say("app-guest-name");
  remember("standInName", name);
  await setName(name);
}

export function nameInput() {
  return el("input", {
    value: chosenName(),
    required: true,
    maxlength: LONGEST_NAME,
    autocomplete: "nickname",
    enterkeyhint: "go",
  });
}

/** Asks for a name before meeting other people. Resolves to whether there is one. */
export async function ensureName() {
  if (chosenName()) {
    return true;
  }
  const input = nameInput();
  return ask({
    title: say("page-name-question"),
    body: [field(say("app-your-name"), input)],
    accept: say("page-name-continue"),
    onAccept: () => setName(input.value.trim()),
  });
}

/** Picks up a name changed on another device, and forgets a token that the server has lost. */
export async function checkIdentity() {
  const known = recall("identity");
  if (!known) {
    return;
  }
  try {
    const profile = await api.profile(known.token);
    remember("identity", { ...known, ...profile });
  } catch (error) {
    if (isRefusal(error, "unauthorized")) {
      remember("identity", null);
    }
  }
}

/**
 * Resolves to whether this browser may become the player, asking first if it is someone else.
 * @param {Profile} profile
 */
async function maySwitchTo(profile) {
  const known = recall("identity");
  if (!known || known.id === profile.id) {
    return true;
  }
  return ask({
    title: say("page-switch-question", { name: profile.name }),
    body: [el("p", "", say("page-switch-warning", { name: known.name }))],
    accept: say("page-switch-accept"),
  });
}

export async function adoptPrivateLink() {
  if (!location.hash.startsWith(PRIVATE_LINK_MARK)) {
    return;
  }
  const token = location.hash.slice(PRIVATE_LINK_MARK.length);
  history.replaceState(null, "", location.pathname);
  const profile = await api.profile(token);
  if (await maySwitchTo(profile)) {
    remember("identity", { ...profile, token });
    toast(say("page-switch-done", { name: profile.name }));
  }
}
