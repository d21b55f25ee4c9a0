// Setting up a game. The server supplies every choice and its wording.

import { boardPicture } from "../board/artwork.js";
import { colourName, marbleIcon } from "../board/marble.js";
import { api } from "../net/api.js";
import { startGame } from "../net/start-game.js";
import { recall, remember } from "../storage.js";
import { button, field, guarded, select, toggle } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { setTitle } from "../ui/feedback.js";

/** @param {string} title @param {import("../ui/dom.js").Child[]} content */
const group = (title, ...content) =>
  el("section", { class: "card stack", "aria-label": title }, el("h2", "", title), ...content);

class SetupForm {
  #presets = el("div", "presets");
  #options = el("div", "field-grid");
  #seats = el("div", "field-grid");
  #preview = el("div", "stack preview");
  #lookups = 0;

  /** @param {ServerInfo} server @param {RulesInfo} rules */
  constructor(server, rules) {
    this.server = server;
    this.rules = rules;
    this.setup = structuredClone(recall("setup"));
    this.element = el(
      "div",
      "page setup",
      el(
        "div",
        "stack",
        el("h1", "", "New game"),
        group(
          "Rules",
          this.#presets,
          el("details", "", el("summary", "", "Fine-tune the rules"), this.#options),
        ),
        group("Players", this.#seats),
        group("Table", ...this.#tableFields()),
      ),
      el(
        "div",
        "stack summary",
        this.#preview,
        button("Start the game", () => this.#start(), { kind: "primary large", icon: "play" }),
      ),
    );
    this.#draw();
  }

  /** @param {string} text @param {number} [players] */
  async #changeRules(text, players) {
    const lookup = ++this.#lookups;
    const rules = await api.rules(text, players);
    if (lookup !== this.#lookups) return;
    this.rules = rules;
    this.#draw();
  }

  #draw() {
    const { rules, setup } = this;
    setup.rules = rules.rules;
    setup.seats = rules.seats.map((_, index) => setup.seats[index] ?? recall("level"));
    const [players, ...options] = rules.options.map((option) => this.#optionField(option));
    fill(this.#presets, ...this.server.presets.map((preset) => this.#presetButton(preset)));
    fill(this.#options, ...options);
    players.classList.add("whole-row");
    fill(this.#seats, players, ...setup.seats.map((_, index) => this.#seatField(index)));
    fill(
      this.#preview,
      boardPicture(rules.start, rules.seats),
      el("strong", "", rules.summary),
      rules.caution && el("p", { class: "problem", role: "status" }, rules.caution),
    );
  }

  /** @param {Labelled} preset */
  #presetButton({ value, label, description }) {
    const onclick = guarded(() => this.#changeRules(value, this.setup.seats.length));
    const attributes = {
      type: "button",
      class: "preset",
      name: value,
      "aria-pressed": String(value === this.rules.preset),
      onclick,
    };
    return el(
      "button",
      attributes,
      el("strong", "", label),
      el("span", "muted small", description),
    );
  }

  /** @param {OptionInfo} option */
  #optionField({ name, title, current, choices }) {
    const chosen = choices.find(({ label }) => label === current)?.value;
    return field(
      name === "players" ? "How many" : title,
      select(title, choices, chosen, (rules) => this.#changeRules(rules)),
    );
  }

  /** @param {number} index */
  #seatField(index) {
    const seat = index + 1;
    const holders = [
      { value: "me", label: "Me, on this device" },
      { value: "open", label: "A friend, by link" },
      ...this.server.levels.map((value) => ({ value, label: `Computer (${value})` })),
    ];
    const menu = select(`Seat ${seat}`, holders, this.setup.seats[index], (holder) => {
      this.setup.seats[index] = holder;
    });
    return field(el("span", "row", marbleIcon(seat), `Seat ${seat}: ${colourName(seat)}`), menu);
  }

  #tableFields() {
    const clocks = [{ value: "", label: "No clock" }, ...this.server.clocks];
    const clock = select("Clock", clocks, this.setup.clock, (value) => {
      this.setup.clock = value;
    });
    const listed = toggle(
      "List in the lobby, for anyone to join or watch",
      this.setup.listed,
      (on) => {
        this.setup.listed = on;
      },
    );
    return [field("Clock", clock), listed];
  }

  #start() {
    const { rules, seats, clock, listed } = this.setup;
    remember("setup", this.setup);
    return startGame({
      rules,
      seats,
      clock: clock || undefined,
      visibility: listed ? "public" : "private",
    });
  }
}

export async function newGameScreen() {
  setTitle("New game");
  const [server, rules] = await Promise.all([api.server(), api.rules(recall("setup").rules)]);
  return new SetupForm(server, rules).element;
}
