// Carries out what a button of the server's pages asks for.

/** @import { PortalRequest, PortalSequel } from "../protocol.js" */

import { api } from "../net/api.js";
import { checkIdentity, ensureIdentity, ensureName, switchTo } from "../net/identity.js";
import { dropToken } from "../net/keyring.js";
import { gameLink } from "../net/start-game.js";
import { awaitSummons } from "../nudges/nudges.js";
import { button } from "../ui/controls.js";
import { copyBox } from "../ui/copy-box.js";
import { ask } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { toast } from "../ui/feedback.js";
import { goTo } from "../ui/navigation.js";
import { say } from "../words/say.js";
import { fillIn } from "./form.js";

/** Searches, for which nobody needs to become a player. */
const OPEN_TO_ALL = ["people/find", "archive/page"];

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
    if (sequel.type !== "sign_in" && !OPEN_TO_ALL.includes(path)) {
      await ensureIdentity();
    }
    if (sequel.type === "await") {
      awaitSummons(true);
    }
    return api.named(method, path, { .../** @type {object} */ (body), ...fields });
  }
  const answer = form ? await fillIn(form, send) : await send({});
  if (answer && path.startsWith("tournaments")) {
    // A guest may have joined under a new name.
    checkIdentity();
  }
  if (answer) {
    await carryOut(sequel, answer);
  }
}
