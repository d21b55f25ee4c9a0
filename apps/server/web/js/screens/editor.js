// Setting up a position. The server makes each change, and says what is wrong with the result.

/** @import { DraftEdit, DraftInfo, Labelled, PublishedRules, ServerInfo } from "../protocol.js" */

import { EditableBoard } from "../board/editable-board.js";
import { colourName, marbleIcon } from "../board/marble.js";
import { api } from "../net/api.js";
import { startGame } from "../net/start-game.js";
import { openStudy } from "../study/open.js";
import { button, field, repeatingButton, select } from "../ui/controls.js";
import { copyBox } from "../ui/copy-box.js";
import { ask } from "../ui/dialog.js";
import { el, fill, redraw } from "../ui/dom.js";
import { clearFailure, setTitle, showFailure } from "../ui/feedback.js";
import { InOrder } from "../ui/in-order.js";
import { loadLevels, opponentMenu } from "../ui/levels.js";
import { say } from "../words/say.js";

const ERASER = 0;

class Editor {
  /** The seat whose marble a click puts down. */
  #brush = 1;
  #slot = el("div", "board-slot");
  #verdict = el("p", { class: "small", role: "status" });
  #brushes = el("div", { class: "row brushes", role: "group", "aria-label": say("editor-marble") });
  #seats = el("div", "stack");
  #rules = el("div", "stack");
  #ways = el("div", "row");
  #changes = new InOrder();
  #board = new EditableBoard((hole) => this.#choose(hole).catch(showFailure));

  /**
   * @param {DraftInfo} draft
   * @param {PublishedRules} rules
   * @param {ServerInfo} server
   */
  constructor(draft, rules, server) {
    this.draft = draft;
    this.rules = rules;
    this.server = server;
    const kind = "small";
    const tools = el(
      "div",
      "row",
      button(say("editor-clear"), () => this.#edit({ type: "clear" }), { kind }),
      button(say("editor-reset"), () => this.#edit({ type: "reset" }), { kind }),
      button(say("editor-position-text"), () => this.#showText(), { kind }),
    );
    this.element = el(
      "div",
      "table editor",
      el("section", "stage", this.#slot, el("div", "card move-bar", this.#brushes, this.#verdict)),
      el(
        "section",
        "card stack editor-form",
        el("h1", "", say("editor-title")),
        tools,
        this.#seats,
        this.#rules,
        this.#ways,
      ),
    );
    this.#draw();
  }

  /** @param {DraftEdit} edit */
  #edit(edit) {
    clearFailure();
    return this.#changes.add(async () => {
      const draft = await api.draft({
        rules: this.draft.rules,
        position: this.draft.position,
        edit,
      });
      if (draft.rules !== this.rules.rules) {
        this.rules = await api.rules(draft.rules);
        this.#brush = 1;
      }
      this.draft = draft;
      this.#draw();
    });
  }

  /** @param {string} hole */
  #choose(hole) {
    const seat = this.#brush;
    return this.#edit(seat === ERASER ? { type: "erase", hole } : { type: "toggle", hole, seat });
  }

  /** @param {number} seat */
  #seatName(seat) {
    return this.rules.capture ? say("name-numbered", { seat }) : colourName(seat);
  }

  #draw() {
    const { draft, rules } = this;
    this.#board.draw(this.#slot, draft.position, rules);
    this.#verdict.textContent = draft.problem ?? say("editor-ready");
    this.#verdict.classList.toggle("problem", Boolean(draft.problem));
    this.#drawBrushes();
    redraw(this.#seats, [draft.turn, draft.counts, rules.rules], () => this.#seatFields());
    redraw(this.#rules, rules.rules, () => this.#ruleFields());
    redraw(this.#ways, Boolean(draft.problem), () => this.#wayButtons());
  }

  #drawBrushes() {
    const { teams } = this.rules.shape;
    const marbles = this.draft.counts.map((count, index) => {
      const label = say("editor-seat-count", { name: this.#seatName(index + 1), count });
      return this.#brushButton(index + 1, label, marbleIcon(index + 1, teams), String(count));
    });
    const neutral = this.#brushButton(1, say("editor-marble"), marbleIcon("o", teams));
    const eraser = this.#brushButton(ERASER, say("editor-eraser"), say("editor-eraser"));
    fill(this.#brushes, ...(this.rules.capture ? [neutral] : marbles), eraser);
  }

  /**
   * @param {number} brush
   * @param {string} label
   * @param {(Node | string)[]} content
   */
  #brushButton(brush, label, ...content) {
    const onclick = () => {
      this.#brush = brush;
      this.#drawBrushes();
    };
    const pressed = String(brush === this.#brush);
    const attributes = {
      type: "button",
      name: `brush-${brush}`,
      "aria-label": label,
      "aria-pressed": pressed,
      onclick,
    };
    return el("button", attributes, ...content);
  }

  #seatFields() {
    const { counts, turn } = this.draft;
    const seats = counts.map((_, index) => ({
      value: String(index + 1),
      label: this.#seatName(index + 1),
    }));
    const label = say("editor-to-move");
    const menu = select(label, seats, String(turn), (seat) =>
      this.#edit({ type: "turn", seat: Number(seat) }),
    );
    if (!this.rules.capture) {
      return [field(label, menu)];
    }
    const bins = counts.map((count, index) => {
      const bin = say("editor-seat-count", { name: seats[index].label, count });
      return repeatingButton(bin, () => this.#edit({ type: "bin", seat: index + 1 }), {
        kind: "small",
      });
    });
    const taken = el("span", "muted small", say("editor-taken"));
    return [
      field(label, menu),
      el("div", { class: "row", title: say("editor-one-more") }, taken, ...bins),
    ];
  }

  /**
   * @param {string} title
   * @param {Labelled[]} choices Each one's value is the whole of the rules that it leads to.
   */
  #ruleField(title, choices, chosen = this.rules.rules) {
    return field(
      title,
      select(title, choices, chosen, (rules) => this.#edit({ type: "rules", rules })),
    );
  }

  #ruleFields() {
    const { presets, preset, options } = this.rules;
    const inForce = presets[this.server.presets.findIndex(({ value }) => value === preset)];
    const fields = options.map(({ title, choices }) => this.#ruleField(title, choices));
    return [
      this.#ruleField(say("setup-preset"), presets, inForce.value),
      el(
        "details",
        "",
        el("summary", "", say("page-setup-options")),
        el("div", "field-grid", ...fields),
      ),
    ];
  }

  #wayButtons() {
    const disabled = Boolean(this.draft.problem);
    const study = () => openStudy({ rules: this.draft.rules, position: this.draft.position });
    return [
      button(say("editor-study"), study, { kind: "primary", icon: "branch", disabled }),
      button(say("editor-play"), () => this.#askForPlayers(), { icon: "play", disabled }),
    ];
  }

  async #askForPlayers() {
    const { rules, position, turn, counts } = this.draft;
    const label = say("page-editor-against");
    const menu = opponentMenu(label, () => {});
    menu.prepend(
      el("option", { value: "open" }, say("setup-sitter-friend")),
      el("option", { value: "me" }, say("page-editor-here")),
    );
    const body = [field(label, menu), el("p", "muted small", say("page-editor-you-move"))];
    if (await ask({ title: say("editor-play"), body, accept: say("app-start-game") })) {
      const seats = counts.map((_, index) => (index + 1 === turn ? "me" : menu.value));
      await startGame({ rules, start: position, seats });
    }
  }

  #showText() {
    const input = el("input", { required: true, autocomplete: "off" });
    return ask({
      title: say("editor-position-text"),
      body: [
        copyBox(say("editor-position-text"), this.draft.position),
        field(say("page-editor-paste"), input),
      ],
      accept: say("page-editor-use"),
      onAccept: () => this.#edit({ type: "paste", text: input.value }),
    });
  }
}

/**
 * @param {string} id A study to take the position from, or empty for the usual start.
 * @param {string} place
 */
async function firstDraft(id, place) {
  if (!id) {
    return api.draft({ rules: "classic" });
  }
  const [{ rules }, { board }] = await Promise.all([api.study(id), api.spot(id, place)]);
  return api.draft({ rules, position: board.position });
}

/**
 * @param {string} id
 * @param {string} place
 */
export async function editorScreen(id, place) {
  setTitle(say("editor-title"));
  const [draft, server] = await Promise.all([firstDraft(id, place), api.server(), loadLevels()]);
  return new Editor(draft, await api.rules(draft.rules), server).element;
}
