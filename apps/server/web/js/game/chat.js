// Talk at the table.

/** @import { PublishedChatLine } from "../protocol.js" */
/** @import { Session } from "./session.js" */

import { marbleIcon } from "../board/marble.js";
import { api } from "../net/api.js";
import { el, fill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { say } from "../words/say.js";
import { ChatBox } from "./chat-box.js";
import { hasCompany, playerName } from "./sides.js";

/** How far from the end of the log a reader still counts as following it, in pixels. */
const NEAR_THE_END = 16;

export class ChatPanel {
  #log = el("div", {
    class: "chat-log scrolling",
    role: "log",
    tabindex: 0,
    "aria-label": say("page-chat-log"),
    "data-empty": say("page-chat-empty"),
  });
  /** For the tray: the latest line, until the reader has had it in view. */
  preview = el("div", "notice-slot");
  #newest = 0;
  /** The `chat_count` that has been asked about. It also counts lines that I may not read. */
  #askedUpTo = 0;
  /** @type {PublishedChatLine[]} */
  #unread = [];
  /** Watches the last line of the log. */
  #lookout = new IntersectionObserver((entries) => this.#noteSight(entries));

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    const box = new ChatBox(session, () => this.#scrollToEnd());
    const title = say("page-chat");
    this.element = el(
      "section",
      { class: "card panel chat", "aria-label": title },
      el("div", "panel-heading", el("h2", "", title), box.audience),
      this.#log,
      ...box.forms,
    );
    session.watch(() => {
      const lineCount = session.game.chat_count;
      this.element.hidden = lineCount === 0 && !hasCompany(session.game, session.mySeats);
      if (lineCount < this.#askedUpTo) {
        this.#startAgain();
      }
      if (lineCount > this.#askedUpTo) {
        this.#askedUpTo = lineCount;
        this.#catchUp();
      }
    });
  }

  /** A server that was restored from a backup has fewer lines, and uses their numbers again. */
  #startAgain() {
    this.#askedUpTo = 0;
    this.#newest = 0;
    this.#unread = [];
    fill(this.#log);
    fill(this.preview);
  }

  async #catchUp() {
    const chat = await api.chat(this.session.game.id).catch(() => null);
    if (!chat) {
      // The next update asks again.
      this.#askedUpTo = this.#newest;
      return;
    }
    const lines = chat.lines.filter((line) => line.number > this.#newest);
    if (lines.length === 0) {
      return;
    }
    const { scrollHeight, scrollTop, clientHeight } = this.#log;
    const isFollowing = scrollHeight - scrollTop - clientHeight < NEAR_THE_END;
    for (const line of lines) {
      this.#append(line);
    }
    if (isFollowing) {
      this.#scrollToEnd();
    }
  }

  /** @param {PublishedChatLine} line */
  #append(line) {
    const marble = marbleIcon(line.seat, this.session.teams);
    const row = el("p", line.for_partners ? "for-partners" : "", marble, ...this.#wordsOf(line));
    this.#log.append(row);
    this.#newest = line.number;
    // Whoever answers has read what came before, which matters after a reload.
    if (this.#isMine(line)) {
      this.#unread = [];
    } else {
      this.#unread.push(line);
    }
    this.#lookout.disconnect();
    this.#lookout.observe(row);
  }

  /**
   * A line names the seat that its speaker had then, which may have changed hands since.
   * @param {PublishedChatLine} line
   */
  #isFromItsSeat({ seat, name }) {
    return this.session.seat(seat).name === name;
  }

  /** @param {PublishedChatLine} line */
  #isMine(line) {
    const { session } = this;
    if (this.#isFromItsSeat(line)) {
      return session.mySeats.includes(line.seat);
    }
    return session.mySeats.some((seat) => session.seat(seat).name === line.name);
  }

  /** @param {PublishedChatLine} line */
  #wordsOf(line) {
    // A seat's label tells namesakes apart.
    const { game } = this.session;
    const speaker = this.#isFromItsSeat(line) ? playerName(game, line.seat) : line.name;
    const words = [el("bdi", "speaker", speaker), " "];
    if (line.for_partners) {
      words.push(el("span", "tag secret", icon("lock"), say("page-chat-for-partners")), " ");
    }
    return [...words, el("bdi", "", line.text)];
  }

  /** @param {IntersectionObserverEntry[]} entries */
  #noteSight(entries) {
    const last = this.#log.lastElementChild;
    if (entries.some((entry) => entry.target === last && entry.isIntersecting)) {
      this.#unread = [];
    }
    const latest = this.#unread.at(-1);
    fill(this.preview, latest && this.#previewOf(latest));
  }

  /** @param {PublishedChatLine} line */
  #previewOf(line) {
    const count = this.#unread.length;
    return el(
      "button",
      {
        type: "button",
        class: "card notice new-chat",
        name: "new-chat",
        onclick: () => this.#open(),
      },
      icon("chat"),
      el("span", "name", ...this.#wordsOf(line)),
      el("span", "tag urgent", say("page-chat-unread", { count })),
    );
  }

  #open() {
    this.#scrollToEnd();
    this.element.scrollIntoView({ block: "nearest" });
    this.#log.focus({ preventScroll: true });
  }

  #scrollToEnd() {
    this.#log.scrollTop = this.#log.scrollHeight;
  }
}
