// Carries out what a button of the server's pages asks for.

/** @import { PortalForm, PortalInput, PortalRequest, PortalSequel } from "../protocol.js" */

import { api } from "../net/api.js";
import { checkIdentity, ensureIdentity, ensureName, switchTo } from "../net/identity.js";
import { dropToken } from "../net/keyring.js";
import { gameLink } from "../net/start-game.js";
import { awaitSummons } from "../nudges/nudges.js";
import { button, field, select } from "../ui/controls.js";
import { copyBox } from "../ui/copy-box.js";
import { ask } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { toast } from "../ui/feedback.js";
import { goTo } from "../ui/navigation.js";
import { say } from "../words/say.js";

/** What tells a password manager its part. */
const ATTRIBUTES = {
  text: { autocomplete: "off" },
  username: { autocomplete: "username", autocapitalize: "none", spellcheck: "false" },
  password: { type: "password", autocomplete: "current-password" },
  new_password: { type: "password", autocomplete: "new-password" },
};

/**
 * A field, and how to read it.
 * @param {PortalInput} input
 */
function controlFor({ name, label, kind, choices }) {
  if (kind === "choice") {
    const numbered = choices.map((choice, index) => ({
      value: String(index),
      label: choice.label,
    }));
    const menu = select(label, numbered, "0");
    return { name, element: field(label, menu), read: () => choices[menu.selectedIndex].value };
  }
  const box = el("input", { name, required: true, ...ATTRIBUTES[kind] });
  return { name, element: field(label, box), read: () => box.value };
}

/**
 * Resolves to the server's answer, or to null if the form was closed.
 * @param {PortalForm} form
 * @param {(fields: object) => Promise<any>} send
 */
async function fillIn({ title, note, inputs, accept }, send) {
  const controls = inputs.map(controlFor);
  let answer = null;
  await ask({
    title,
    body: [note && el("p", "muted", note), ...controls.map(({ element }) => element)],
    accept,
    onAccept: async () => {
      answer = await send(Object.fromEntries(controls.map(({ name, read }) => [name, read()])));
    },
  });
  return answer;
}

/**
 * @param {string} file
 * @param {string} text
 */
function download(file, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  el("a", { href, download: file }).click();
}

/**
 * @param {string} words
 * @param {string[]} codes
 */
function showCodes(words, codes) {
  const title = say("portal-codes-title");
  const save = () =>
    download("starhop-recovery-codes.txt", `${document.baseURI}\n${codes.join("\n")}\n`);
  const shown =
    codes.length === 1
      ? [copyBox(say("portal-recovery-code"), codes[0])]
      : [
          el("ol", "codes", ...codes.map((code) => el("li", "", code))),
          button(say("page-download"), save, { icon: "download" }),
        ];
  return ask({
    title,
    body: [el("p", "muted", words), ...shown],
    accept: say("page-done"),
    decline: null,
  });
}

/**
 * @param {PortalSequel} sequel
 * @param {any} answer Whatever the route gives.
 */
async function carryOut(sequel, answer) {
  switch (sequel.type) {
    case "tell":
      return toast(sequel.words);
    case "open":
      return location.assign(`#/${sequel.path}${answer.id}`);
    case "await":
      return location.hash === `#/${sequel.path}` ? null : location.assign(`#/${sequel.path}`);
    case "game":
      awaitSummons(false);
      return goTo(gameLink(answer.id));
    case "sign_in":
      await switchTo(answer);
      return toast(sequel.words);
    case "sign_out":
      dropToken();
      return checkIdentity();
    case "codes":
      // A new account has a new name.
      checkIdentity();
      return showCodes(sequel.words, answer.recovery_codes);
    case "download":
      return download(sequel.file, JSON.stringify(answer, null, 2));
    default:
      return null;
  }
}

/**
 * Resolves once it is done, or given up.
 * @param {PortalRequest} request
 */
export async function perform({ method, path, body, form, sequel }) {
  const meetsPeople = sequel.type === "await" || sequel.type === "game";
  if (meetsPeople && !(await ensureName())) {
    return;
  }
  /** @param {object} fields */
  async function send(fields) {
    if (sequel.type !== "sign_in" && sequel.type !== "open") {
      await ensureIdentity();
    }
    if (sequel.type === "await") {
      awaitSummons(true);
    }
    return api.named(method, path, { .../** @type {object} */ (body), ...fields });
  }
  const answer = form ? await fillIn(form, send) : await send({});
  if (answer) {
    await carryOut(sequel, answer);
  }
}
