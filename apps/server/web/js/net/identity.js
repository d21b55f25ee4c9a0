// Who this browser plays as: a name and a secret token.

import { recall, remember } from "../storage.js";
import { field } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { toast } from "../ui/feedback.js";
import { address, api, Refusal } from "./api.js";

/** Lets someone play the computer before they have given a name. */
const UNNAMED = "Guest";
const PRIVATE_LINK_MARK = "#me=";

export const myId = () => recall("identity")?.id;

export function myName() {
  const name = recall("identity")?.name ?? UNNAMED;
  return name === UNNAMED ? "" : name;
}

export const privateLink = () => address(PRIVATE_LINK_MARK + recall("identity")?.token);

/** @param {string} name */
export async function setName(name) {
  const known = recall("identity");
  if (!known) remember("identity", { ...(await api.register(name)), name });
  else if (known.name !== name) remember("identity", { ...known, ...(await api.rename(name)) });
}

export async function ensureIdentity() {
  if (!myId()) await setName(UNNAMED);
}

export const nameInput = () =>
  el("input", {
    value: myName(),
    required: true,
    maxlength: 40,
    autocomplete: "nickname",
    enterkeyhint: "go",
  });

/** Asks for a name before meeting other people. Resolves to whether there is one. */
export async function ensureName() {
  if (myName()) return true;
  const input = nameInput();
  return ask({
    title: "What should friends call you?",
    body: [field("Your name", input)],
    accept: "Continue",
    onAccept: () => setName(input.value.trim()),
  });
}

/** Picks up a name changed on another device, and forgets a token that the server no longer knows. */
export async function checkIdentity() {
  const known = recall("identity");
  if (!known) return;
  try {
    remember("identity", { ...known, ...(await api.profile(known.token)) });
  } catch (error) {
    if (error instanceof Refusal && error.code === "unauthorized") remember("identity", null);
  }
}

export async function adoptPrivateLink() {
  if (!location.hash.startsWith(PRIVATE_LINK_MARK)) return;
  const token = location.hash.slice(PRIVATE_LINK_MARK.length);
  history.replaceState(null, "", location.pathname);
  const profile = await api.profile(token);
  const known = recall("identity");
  if (known && known.id !== profile.id) {
    const warning = `This browser plays as ${known.name} now. Without that player's private link, their games will be out of reach.`;
    if (
      !(await ask({
        title: `Play as ${profile.name}?`,
        body: [el("p", "", warning)],
        accept: "Switch",
      }))
    )
      return;
  }
  remember("identity", { ...profile, token });
  toast(`You are playing as ${profile.name}.`);
}
