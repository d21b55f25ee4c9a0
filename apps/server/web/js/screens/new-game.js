// Setting up a game. The server supplies every choice of rules, and its wording.

/** @import { Labelled, OptionInfo, PublishedRules, ServerInfo, TeamInfo } from "../protocol.js" */
/** @import { Setup } from "../storage.js" */

import { boardPicture } from "../board/artwork.js";
import { colourName, marbleIcons } from "../board/marble.js";
import { SOLITAIRE } from "../game/solitaire.js";
import { api } from "../net/api.js";
import { MATCH_ME, startGame } from "../net/start-game.js";
import { recall, remember } from "../storage.js";
import { card } from "../ui/card.js";
import { button, field, select, toggle } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { clearFailure, setTitle, showFailure } from "../ui/feedback.js";
import { InOrder } from "../ui/in-order.js";
import { allLevels, loadLevels } from "../ui/levels.js";
import { andList } from "../words/phrases.js";
import { say } from "../words/say.js";
import { headStartField, isPerson, offeredHeadStarts, startWith } from "./head-start.js";
import { TablePicker } from "./table-picker.js";

/** The one option that the page knows by name, since it stands with the seats. */
const PLAYERS_OPTION = "players";
/** The form's first preset. It guards against a rival's stalling, and would cut a solitaire short. */
const USUAL_PRESET = "tournament";

class SetupForm {
  #presets = el("div", "presets");
  #options = el("div", "field-grid");
  #seats = el("div", "field-grid");
  #terms = el("div", "stack");
  #preview = el("div", "stack preview");
  #changes = new InOrder();
  #failedChanges = 0;
  /** It is not remembered, since the next game may be with someone else. */
  #headStart = "";
  /** Whether the usual preset has given way to solitaire's, and should return with the rivals. */
  #isPresetSetAside = false;

  /**
   * @param {ServerInfo} server
   * @param {PublishedRules} rules
   */
  constructor(server, rules) {
    this.server = server;
    this.rules = rules;
    /** @type {Setup} */
    this.setup = structuredClone(recall("setup"));
    this.tables = new TablePicker(rules.tables, (name) =>
      this.#change(() => this.#rulesOfTable(name)),
    );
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
      card(say("page-setup-kind"), this.tables.element),
      card(say("page-setup-rules"), this.#presets, fineTuning),
      card(say("option-players"), this.#seats, this.#terms),
      card(say("page-setup-table"), this.#clockField(), this.#lobbyToggle()),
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
   * @param {() => Promise<PublishedRules>} lookUp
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

  /** @param {PublishedRules} rules */
  #adopt(rules) {
    const { setup } = this;
    const becomesSolitaire = rules.seats.length === 1 && setup.seats.length > 1;
    const holders = becomesSolitaire ? ["me"] : setup.seats;
    this.rules = rules;
    setup.rules = rules.rules;
    setup.setsEach = rules.tables.some((table) => table.current && table.sets_each);
    const players = setup.setsEach ? rules.shape.teams : rules.seats;
    setup.seats = players.map((_, index) => holders[index] ?? recall("level"));
  }

  #draw() {
    const { rules } = this;
    this.#preview.removeAttribute("aria-busy");
    this.tables.show(rules.tables);

    const presets = this.server.presets.map((preset) => this.#presetButton(preset));
    fill(this.#presets, ...presets);

    const others = rules.options.filter((option) => option.name !== PLAYERS_OPTION);
    fill(this.#options, ...others.map((option) => this.#optionField(option.title, option)));

    fill(this.#seats, ...this.#playerFields());
    this.#drawTerms();
  }

  /** What depends on who plays: a head start between people, and a rating against the computer. */
  #drawTerms() {
    const { seats } = this.setup;
    const people = seats.filter(isPerson);
    const isAlone = seats.length > 1 && people.length === 1 && people[0] === "me";
    const rated = seats.includes(MATCH_ME) ? say("setup-rated-and-matched") : say("setup-rated");
    const hasPartner = this.rules.shape.teams.length > 0 && !this.setup.setsEach;
    const terms = hasPartner ? say("unrated-partnered") : rated;
    const headStarts = offeredHeadStarts(this.rules, seats);
    const headStart =
      headStarts.length > 0 &&
      headStartField(headStarts, this.#headStart, (value) => {
        this.#headStart = value;
        this.#drawPreview();
      });
    fill(this.#terms, headStart, isAlone && el("p", "muted small", terms), ...this.#ratingFields());
    this.#terms.hidden = !this.#terms.hasChildNodes();
    this.#drawPreview();
  }

  /** Whether the game is between me and people who are yet to come. */
  #offersRating() {
    const { seats } = this.setup;
    const open = seats.filter((seat) => seat === "open");
    return open.length > 0 && open.length === seats.length - 1 && seats.includes("me");
  }

  #ratingFields() {
    if (!this.#offersRating()) {
      return [];
    }
    const help = el(
      "p",
      { class: "muted small", hidden: !this.setup.rated },
      say("setup-rated-among-people"),
    );
    const control = toggle(say("page-setup-rated"), Boolean(this.setup.rated), (isOn) => {
      this.setup.rated = isOn;
      help.hidden = !isOn;
    });
    return [control, help];
  }

  /** Undefined for the usual one. */
  #startingPosition() {
    return startWith(offeredHeadStarts(this.rules, this.setup.seats), this.#headStart);
  }

  #drawPreview() {
    const { rules } = this;
    fill(
      this.#preview,
      boardPicture(this.#startingPosition() ?? rules.start, rules),
      el("strong", "", rules.summary),
      rules.caution && el("p", { class: "problem", role: "status" }, rules.caution),
    );
  }

  /** @param {string} text */
  #lookUp(text) {
    return api.rules(text, { setsEach: this.setup.setsEach });
  }

  /** @param {string} name */
  async #rulesOfTable(name) {
    const { tables } = this.#presetReturns() ? await api.rules(USUAL_PRESET) : this.rules;
    const table = tables.find((table) => table.name === name) ?? tables[0];
    return api.rules(table.rules, { setsEach: table.sets_each });
  }

  /** @param {string} preset */
  #rulesOfPreset(preset) {
    this.#isPresetSetAside = false;
    const index = this.server.presets.findIndex(({ value }) => value === preset);
    return this.#lookUp(this.rules.presets[index].value);
  }

  /** Notes that a solitaire is being left, and says whether the usual preset is to come back. */
  #presetReturns() {
    const returns = this.#isPresetSetAside && this.rules.rules === SOLITAIRE.rules;
    this.#isPresetSetAside = false;
    return returns;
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
    return name === PLAYERS_OPTION
      ? this.#rulesForPlayers(choice.value)
      : this.#lookUp(choice.value);
  }

  /** @param {string} text The rules in force, with another number of players. */
  async #rulesForPlayers(text) {
    if (text === `${USUAL_PRESET},${PLAYERS_OPTION}=1`) {
      this.#isPresetSetAside = true;
      return api.rules(SOLITAIRE.rules);
    }
    const rules = await api.rules(text);
    const players = rules.seats.length;
    return this.#presetReturns() ? api.rules(USUAL_PRESET, { players }) : rules;
  }

  /** A table with teams has its number of players already. */
  #playerFields() {
    const { teams } = this.rules.shape;
    if (this.setup.setsEach) {
      return teams.map((team, index) => this.#setsField(index + 1, team));
    }
    if (teams.length > 0) {
      return teams.map((team) => this.#teamFields(team));
    }
    const seatFields = this.setup.seats.map((_, index) => this.#seatField(index + 1));
    return [this.#countField(), ...seatFields];
  }

  #countField() {
    const option = this.rules.options.find(({ name }) => name === PLAYERS_OPTION);
    if (!option) {
      return null;
    }
    const players = this.#optionField(say("page-setup-how-many"), option);
    players.classList.add("whole-row");
    return players;
  }

  /** @param {TeamInfo} team */
  #teamFields({ label, seats }) {
    return el(
      "div",
      { class: "stack team-fields", role: "group", "aria-label": label },
      el("strong", "", label),
      ...seats.map((seat) => this.#seatField(seat)),
    );
  }

  /** @param {number} seat */
  #seatField(seat) {
    const label = say("page-setup-seat-colour", { seat, colour: colourName(seat) });
    const menu = this.#holderMenu(say("page-setup-seat", { seat }), seat - 1);
    return field(el("span", "row", marbleIcons([seat], this.rules.shape.teams), label), menu);
  }

  /**
   * @param {number} number The player's.
   * @param {TeamInfo} team
   */
  #setsField(number, { seats }) {
    const colours = andList(seats.map(colourName));
    const label = say("page-setup-player-colours", { number, colours });
    const menu = this.#holderMenu(say("page-setup-player", { number }), number - 1);
    const sets = field(el("span", "row", marbleIcons(seats, this.rules.shape.teams), label), menu);
    sets.classList.add("whole-row");
    return sets;
  }

  /**
   * @param {string} name
   * @param {number} index In the setup's `seats`.
   */
  #holderMenu(name, index) {
    const holders = [
      { value: "me", label: say("page-setup-me") },
      { value: "open", label: say("page-setup-friend") },
    ];
    holders.push({
      value: MATCH_ME,
      label: say("page-setup-computer", { level: say("page-match-me") }),
    });
    for (const { value, label } of allLevels()) {
      holders.push({ value, label: say("page-setup-computer", { level: label }) });
    }
    return select(name, holders, this.setup.seats[index], (holder) => {
      // The menu may have been drawn for a larger table than the one that has just been adopted.
      if (index < this.setup.seats.length) {
        this.setup.seats[index] = holder;
        this.#drawTerms();
      }
    });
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
    const start = this.#startingPosition();
    const rated = this.#offersRating() && this.setup.rated;
    await startGame({ rules, seats, clock: clock || undefined, visibility, start, rated });
  }
}

export async function newGameScreen() {
  setTitle(say("app-new-game"));
  const { rules: text, setsEach } = recall("setup");
  const [server, rules] = await Promise.all([
    api.server(),
    api.rules(text, { setsEach }),
    loadLevels(),
  ]);
  return new SetupForm(server, rules).element;
}
