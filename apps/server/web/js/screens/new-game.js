// Setting up a game. The server supplies every choice of rules, and its wording.

/** @import { Labelled, OptionInfo, RulesInfo, ServerInfo } from "../protocol.js" */
/** @import { Setup } from "../storage.js" */
/** @import { Child } from "../ui/dom.js" */

import { boardPicture } from "../board/artwork.js";
import { colourName, marbleIcon } from "../board/marble.js";
import { SOLITAIRE } from "../game/solitaire.js";
import { api } from "../net/api.js";
import { startGame } from "../net/start-game.js";
import { recall, remember } from "../storage.js";
import { button, field, select, toggle } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { clearFailure, setTitle, showFailure } from "../ui/feedback.js";
import { InOrder } from "../ui/in-order.js";
import { say } from "../words/say.js";

/** The one option that the page knows by name, since it stands with the seats. */
const PLAYERS_OPTION = "players";
/** The form's first preset. It guards against a rival's stalling, and would cut a solitaire short. */
const USUAL_PRESET = "tournament";

/**
 * @param {string} title
 * @param {Child[]} content
 */
function group(title, ...content) {
  return el(
    "section",
    { class: "card stack", "aria-label": title },
    el("h2", "", title),
    ...content,
  );
}

class SetupForm {
  #presets = el("div", "presets");
  #options = el("div", "field-grid");
  #seats = el("div", "field-grid");
  #preview = el("div", "stack preview");
  #changes = new InOrder();
  #failedChanges = 0;
  /** Whether the usual preset has given way to solitaire's, and should return with the rivals. */
  #isPresetSetAside = false;

  /**
   * @param {ServerInfo} server
   * @param {RulesInfo} rules
   */
  constructor(server, rules) {
    this.server = server;
    this.rules = rules;
    /** @type {Setup} */
    this.setup = structuredClone(recall("setup"));
    const fineTuning = el(
      "details",
      "",
      el("summary", "", say("page-setup-options")),
      this.#options,
    );
    const form = el(
      "div",
      "stack",
      el("h1", "", say("app-new-game")),
      group(say("page-setup-rules"), this.#presets, fineTuning),
      group(say("option-players"), this.#seats),
      group(say("page-setup-table"), this.#clockField(), this.#lobbyToggle()),
    );
    const start = button(say("app-start-game"), () => this.#start(), {
      kind: "primary large",
      icon: "play",
    });
    this.element = el("div", "page setup", form, el("div", "stack summary", this.#preview, start));
    this.#adopt(rules);
    this.#draw();
  }

  /**
   * Each change builds on the server's answer to the one before.
   * @param {() => Promise<RulesInfo>} lookUp
   */
  async #change(lookUp) {
    clearFailure();
    this.#preview.setAttribute("aria-busy", "true");
    await this.#changes.add(async () => {
      try {
        this.#adopt(await lookUp());
      } catch (error) {
        this.#failedChanges += 1;
        showFailure(error);
      }
    });
    // Drawn any sooner, the form would undo the choices that are still waiting.
    if (this.#changes.unfinished === 0) {
      this.#draw();
    }
  }

  /** @param {RulesInfo} rules */
  #adopt(rules) {
    const { setup } = this;
    const becomesSolitaire = rules.seats.length === 1 && setup.seats.length > 1;
    const holders = becomesSolitaire ? ["me"] : setup.seats;
    this.rules = rules;
    setup.rules = rules.rules;
    setup.seats = rules.seats.map((_, index) => holders[index] ?? recall("level"));
  }

  #draw() {
    const { rules, setup } = this;
    this.#preview.removeAttribute("aria-busy");

    const presets = this.server.presets.map((preset) => this.#presetButton(preset));
    fill(this.#presets, ...presets);

    const others = rules.options.filter((option) => option.name !== PLAYERS_OPTION);
    fill(this.#options, ...others.map((option) => this.#optionField(option.title, option)));

    const seatFields = setup.seats.map((_, index) => this.#seatField(index + 1));
    fill(this.#seats, this.#playersField(), ...seatFields);

    fill(
      this.#preview,
      boardPicture(rules.start, rules.seats),
      el("strong", "", rules.summary),
      rules.caution && el("p", { class: "problem", role: "status" }, rules.caution),
    );
  }

  /** @param {string} preset */
  #rulesOfPreset(preset) {
    this.#isPresetSetAside = false;
    return api.rules(preset, this.setup.seats.length);
  }

  /** @param {Labelled} preset */
  #presetButton({ value, label, description }) {
    const attributes = {
      type: "button",
      class: "preset",
      name: value,
      "aria-pressed": String(value === this.rules.preset),
      onclick: () => this.#change(() => this.#rulesOfPreset(value)),
    };
    return el(
      "button",
      attributes,
      el("strong", "", label),
      el("span", "muted small", description),
    );
  }

  /**
   * @param {string} label
   * @param {OptionInfo} option Each choice's value is the whole of the rules that it leads to.
   */
  #optionField(label, { name, title, choices }) {
    const menu = select(title, choices, this.rules.rules, (value) => {
      const chosen = choices.find((choice) => choice.value === value);
      return this.#change(() => this.#rulesWith(name, chosen));
    });
    return field(label, menu);
  }

  /**
   * The rules as they now stand, with one choice made. Its menu may have been drawn for earlier
   * rules, and then only its label is the same in both.
   * @param {string} name The option's.
   * @param {Labelled | undefined} chosen
   */
  async #rulesWith(name, chosen) {
    const option = this.rules.options.find((option) => option.name === name);
    const choice = option?.choices.find(({ label }) => label === chosen?.label);
    if (!choice) {
      throw new Error(say("page-setup-clash"));
    }
    return name === PLAYERS_OPTION ? this.#rulesForPlayers(choice.value) : api.rules(choice.value);
  }

  /** @param {string} text The rules in force, with another number of players. */
  async #rulesForPlayers(text) {
    if (text === `${USUAL_PRESET},${PLAYERS_OPTION}=1`) {
      this.#isPresetSetAside = true;
      return api.rules(SOLITAIRE.rules);
    }
    const rules = await api.rules(text);
    const presetReturns = this.#isPresetSetAside && this.rules.rules === SOLITAIRE.rules;
    this.#isPresetSetAside = false;
    return presetReturns ? api.rules(USUAL_PRESET, rules.seats.length) : rules;
  }

  #playersField() {
    const option = this.rules.options.find(({ name }) => name === PLAYERS_OPTION);
    if (!option) {
      return null;
    }
    const players = this.#optionField(say("page-setup-how-many"), option);
    players.classList.add("whole-row");
    return players;
  }

  /** @param {number} seat */
  #seatField(seat) {
    const holders = [
      { value: "me", label: say("page-setup-me") },
      { value: "open", label: say("page-setup-friend") },
    ];
    for (const level of this.server.levels) {
      holders.push({ value: level, label: say("page-setup-computer", { level }) });
    }
    const menu = select(
      say("page-setup-seat", { seat }),
      holders,
      this.setup.seats[seat - 1],
      (holder) => {
        this.setup.seats[seat - 1] = holder;
      },
    );
    const label = say("page-setup-seat-colour", { seat, colour: colourName(seat) });
    return field(el("span", "row", marbleIcon(seat), label), menu);
  }

  #clockField() {
    const label = say("setup-clock");
    const clocks = [{ value: "", label: say("page-setup-no-clock") }, ...this.server.clocks];
    const menu = select(label, clocks, this.setup.clock, (clock) => {
      this.setup.clock = clock;
    });
    return field(label, menu);
  }

  #lobbyToggle() {
    return toggle(say("page-setup-listed"), this.setup.listed, (isOn) => {
      this.setup.listed = isOn;
    });
  }

  async #start() {
    const failedBefore = this.#failedChanges;
    await this.#changes.idle();
    // The rules are then not those that were asked for, and the player has been told why.
    if (this.#failedChanges > failedBefore) {
      return;
    }
    const { rules, seats, clock, listed } = this.setup;
    if (!this.#isPresetSetAside) {
      remember("setup", this.setup);
    }
    const visibility = listed ? "public" : "private";
    await startGame({ rules, seats, clock: clock || undefined, visibility });
  }
}

export async function newGameScreen() {
  setTitle(say("app-new-game"));
  const [server, rules] = await Promise.all([api.server(), api.rules(recall("setup").rules)]);
  return new SetupForm(server, rules).element;
}
