// Where a line of chat is typed, for everyone or for partners.

/** @import { Session } from "./session.js" */

import { freshKey } from "../net/keys.js";
import { recall, remember } from "../storage.js";
import { lineForm } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { andList } from "../words/phrases.js";
import { say } from "../words/say.js";
import { partnerIds, partnerNames } from "./sides.js";

const LONGEST_LINE = 300;
/** For how many games the choice of partners outlasts a reload. */
const GAMES_REMEMBERED = 30;

/**
 * Each audience has a form of its own, so a secret that waits or comes back cannot reach everyone.
 * @param {Session} session
 * @param {"chat" | "partner_chat"} type
 * @param {() => void} onSend
 */
function chatForm(session, type, onSend) {
  /**
   * The keys of the lines that failed, by their text. It may be only the answer that was lost.
   * @type {Map<string, string>}
   */
  const failedKeys = new Map();
  /** My partners when the draft was begun, so that it never reaches a former rival. */
  let meantFor = partnerIds(session.game, session.mySeats);
  /**
   * @param {string} text
   * @param {boolean} isRetry
   */
  async function send(text, isRetry) {
    onSend();
    const to = meantFor;
    meantFor = partnerIds(session.game, session.mySeats);
    const key = (isRetry && failedKeys.get(text)) || freshKey();
    try {
      await session.command(type === "chat" ? { type, text, key } : { type, text, key, to });
      failedKeys.delete(text);
    } catch (error) {
      failedKeys.set(text, key);
      throw error;
    }
  }
  const form = lineForm({
    label: say("app-chat-prompt"),
    action: type === "chat" ? say("page-chat-send") : say("page-chat-send-partners"),
    maxlength: LONGEST_LINE,
    onSend: send,
  });
  const input = /** @type {HTMLInputElement} */ (form.querySelector("input"));
  session.watch(() => {
    if (input.value === "") {
      meantFor = partnerIds(session.game, session.mySeats);
    }
  });
  return { form, input };
}

export class ChatBox {
  #open;
  /** Null without teams. */
  #secret;
  #toEveryone = this.#radio(false);
  #toPartners = this.#radio(true);
  /** For the panel's heading. */
  audience = el(
    "div",
    { class: "audience", role: "radiogroup", "aria-label": say("page-chat-audience") },
    el("label", "", this.#toEveryone, say("page-chat-everyone")),
    el("label", "", this.#toPartners, icon("lock"), say("page-chat-partners")),
  );

  /**
   * @param {Session} session
   * @param {() => void} onSend
   */
  constructor(session, onSend) {
    this.session = session;
    this.#open = chatForm(session, "chat", onSend);
    this.#secret = session.teams.length > 0 ? chatForm(session, "partner_chat", onSend) : null;
    this.#secret?.form.classList.add("for-partners");
    this.forms = [this.#open.form, this.#secret?.form];
    this.#toPartners.checked = recall("partnerChats").includes(session.game.id);
    this.#toEveryone.checked = !this.#toPartners.checked;
    session.watch(() => this.#draw());
  }

  /** @param {boolean} isSecret */
  #radio(isSecret) {
    return el("input", { type: "radio", name: "audience", onchange: () => this.#choose(isSecret) });
  }

  /** @param {boolean} isSecret */
  #choose(isSecret) {
    const { id } = this.session.game;
    const others = recall("partnerChats").filter((game) => game !== id);
    remember("partnerChats", isSecret ? [...others, id].slice(-GAMES_REMEMBERED) : others);
    // A draft follows only in the direction that can give nothing away.
    if (isSecret && this.#secret?.input.value === "") {
      this.#secret.input.value = this.#open.input.value;
      this.#open.input.value = "";
    }
    this.#draw();
  }

  /** If the last partner leaves, the choice stays as it is until the player changes it. */
  #draw() {
    const { session } = this;
    const isSecret = this.#toPartners.checked;
    const mayChat = session.may("chat");
    this.audience.hidden = !mayChat || !(isSecret || session.may("partner_chat"));
    this.#open.form.hidden = !mayChat || isSecret;
    if (!this.#secret) {
      return;
    }
    const { form, input } = this.#secret;
    form.hidden = !mayChat || !isSecret;
    const names = partnerNames(session.game, session.mySeats);
    input.placeholder =
      session.may("partner_chat") && names.length > 0
        ? say("page-chat-to-partners", { names: andList(names) })
        : say("page-chat-no-partner");
    input.setAttribute("aria-label", input.placeholder);
  }
}
