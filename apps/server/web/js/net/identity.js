// Who this browser plays as: a name and a secret token.

/** @import { Identity } from "../storage.js" */

import { recall, remember } from "../storage.js";
import { field } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { toast } from "../ui/feedback.js";
import { InOrder } from "../ui/in-order.js";
import { say } from "../words/say.js";
import { api } from "./api.js";
import { become, renewCookie, restoreFromCookie, spareTokens } from "./keyring.js";
import { address, isRefusal } from "./request.js";

const PRIVATE_LINK_MARK = "#me=";
const LONGEST_NAME = 40;

/** One change at a time, so that two presses cannot make two players. */
const changes = new InOrder();

export function myId() {
  return recall("identity")?.id;
}

/** Whether this browser has been a player, and the server knows none of its tokens. */
export function isForgotten() {
  return !myId() && spareTokens().some((spare) => !spare.isDoubtful);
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

/**
 * Resolves to null if the server does not know the token.
 * @param {string} token
 * @returns {Promise<Identity | null>}
 */
async function ownerOf(token) {
  try {
    return { ...(await api.profile(token)), token };
  } catch (error) {
    if (isRefusal(error, "unauthorized")) {
      return null;
    }
    throw error;
  }
}

/** The player of the last used spare token that the server knows. */
async function knownSpare() {
  for (const { token, isDoubtful } of spareTokens()) {
    const owner = isDoubtful ? null : await ownerOf(token);
    if (owner) {
      return owner;
    }
  }
  return null;
}

/**
 * Becomes whoever the server knows this browser as, which may be nobody. It fails unless the server
 * has answered, so that no new player is made in place of one who could not be checked.
 */
async function settle() {
  await restoreFromCookie();
  const former = recall("identity");
  const confirmed = former && (await ownerOf(former.token));
  const identity = confirmed ?? (await knownSpare());
  const hasChangedElsewhere = recall("identity")?.token !== former?.token;
  if (hasChangedElsewhere) {
    return;
  }
  become(identity);
  renewCookie();
  if (identity && !confirmed) {
    toast(say("page-switch-done", { name: identity.name }));
  } else if (former && !identity) {
    toast(say("page-identity-unknown", { name: former.name }));
  } else if (!identity && spareTokens().some((spare) => spare.isDoubtful)) {
    toast(say("page-identity-doubtful"));
  }
}

/** Picks up a name changed on another device, and a player whom the server has lost or found. */
export function checkIdentity() {
  // Whatever needs an identity checks again, and then says what is wrong.
  return changes.add(settle).catch(() => {});
}

/** @param {string} name */
async function register(name) {
  become({ ...(await api.register(name)), name });
  await renewCookie();
}

/** @param {string} name */
export function setName(name) {
  return changes.add(async () => {
    await settle();
    const known = recall("identity");
    if (!known) {
      await register(name);
    } else if (known.name !== name) {
      const renamed = await api.rename(name);
      become({ ...known, ...renamed });
      if (renamed.name === known.name) {
        toast(say("page-name-is-username", { name: known.name }));
      }
    }
  });
}

/** Lets someone play the computer before they have given a name. */
export function ensureIdentity() {
  return changes.add(async () => {
    await settle();
    if (!myId()) {
      const name = say("app-guest-name");
      remember("standInName", name);
      await register(name);
    }
  });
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

/** Asks for a name before meeting other people. Resolves to whether there is a player with one. */
export async function ensureName() {
  await changes.add(settle);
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

/** The other players on this server whom this browser can be. */
export async function otherPlayers() {
  const owners = await Promise.all(spareTokens().map(({ token }) => ownerOf(token)));
  return owners.filter((owner) => owner !== null);
}

/** @param {Identity} identity */
export async function switchTo(identity) {
  become(identity);
  await renewCookie();
}

/**
 * Resolves to whether this browser may become the player, asking first if it is someone else.
 * @param {Identity} identity
 */
async function maySwitchTo(identity) {
  const known = recall("identity");
  if (!known || known.id === identity.id) {
    return true;
  }
  return ask({
    title: say("page-switch-question", { name: identity.name }),
    body: [el("p", "", say("page-switch-warning", { name: known.name }))],
    accept: say("page-switch-accept"),
  });
}

export async function adoptPrivateLink() {
  if (!location.hash.startsWith(PRIVATE_LINK_MARK)) {
    return;
  }
  const token = location.hash.slice(PRIVATE_LINK_MARK.length);
  await changes.add(settle);
  const owner = await ownerOf(token);
  // Only now, so that a reload tries again if the server could not be reached.
  history.replaceState(null, "", location.pathname);
  if (!owner) {
    throw new Error(say("link-unknown-player"));
  }
  if (await maySwitchTo(owner)) {
    await switchTo(owner);
    toast(say("page-switch-done", { name: owner.name }));
  }
}
