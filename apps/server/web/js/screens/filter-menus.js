// The menus beside a list of games that narrow it. The server says what there is to choose.

/** @import { Narrowing } from "../net/api.js" */
/** @import { FilterChoices, Labelled } from "../protocol.js" */

import { select } from "../ui/controls.js";
import { el, redraw } from "../ui/dom.js";
import { say } from "../words/say.js";

/** @typedef {keyof Narrowing} Facet */

/** A shorter list needs no narrowing. */
const FEWEST_GAMES = 2;

/** @returns {{ facet: Facet, title: string, any: string }[]} */
function facets() {
  return [
    { facet: "result", title: say("page-filter-result"), any: say("filter-any-result") },
    { facet: "opponent", title: say("page-filter-opponent"), any: say("filter-any-opponent") },
    { facet: "rules", title: say("page-filter-rules"), any: say("filter-any-rules") },
  ];
}

export class FilterMenus {
  /**
   * Each choice makes a new one.
   * @type {Narrowing}
   */
  narrowing = {};
  /**
   * Kept, since the games that a choice came from may leave the list.
   * @type {Map<Facet, Labelled | undefined>}
   */
  #chosen = new Map();

  /**
   * @param {string} list Its title.
   * @param {() => void} onChange
   */
  constructor(list, onChange) {
    this.onChange = onChange;
    const label = say("page-filter", { list });
    this.element = el("div", {
      class: "filters",
      role: "group",
      "aria-label": label,
      hidden: true,
    });
  }

  get narrows() {
    return Object.values(this.narrowing).some(Boolean);
  }

  /**
   * @param {FilterChoices} choices
   * @param {number} games How many are listed.
   */
  show(choices, games) {
    this.element.hidden = games < FEWEST_GAMES && !this.narrows;
    redraw(this.element, choices, () =>
      facets().map(({ facet, title, any }) => this.#menu(facet, title, any, choices[facet])),
    );
  }

  /**
   * @param {Facet} facet
   * @param {string} title
   * @param {string} any The label of the choice that narrows nothing.
   * @param {Labelled[]} offered
   */
  #menu(facet, title, any, offered) {
    const chosen = this.#chosen.get(facet);
    const isGone = chosen && !offered.some(({ value }) => value === chosen.value);
    const choices = isGone ? [...offered, chosen] : offered;
    return select(title, [{ value: "", label: any }, ...choices], chosen?.value ?? "", (value) => {
      this.#chosen.set(
        facet,
        choices.find((choice) => choice.value === value),
      );
      this.narrowing = { ...this.narrowing, [facet]: value };
      this.onChange();
    });
  }
}
