// Puts messages into words, as crates/words does. The server has already parsed the Fluent.

/** @typedef {Record<string, string | number>} Variables */

/**
 * @typedef {object} Choice
 * @property {string} choose The variable that picks the variant.
 * @property {boolean} ordinal
 * @property {Record<string, Part[]>} variants
 * @property {string} default
 */

/** @typedef {string | { variable: string } | { message: string } | Choice} Part */

export class Catalogue {
  #messages;
  #cardinals;
  #ordinals;

  /** @param {{ language: string, messages: Record<string, Part[]> }} json */
  constructor({ language, messages }) {
    this.#messages = new Map(Object.entries(messages));
    this.#cardinals = new Intl.PluralRules(language);
    this.#ordinals = new Intl.PluralRules(language, { type: "ordinal" });
  }

  /**
   * A message that the catalogue lacks shows its id.
   * @param {string} id
   * @param {Variables} variables
   * @returns {string}
   */
  format(id, variables) {
    const parts = this.#messages.get(id);
    return parts ? this.#join(parts, variables) : id;
  }

  /**
   * @param {Part[]} parts
   * @param {Variables} variables
   * @returns {string}
   */
  #join(parts, variables) {
    return parts.map((part) => this.#wordsOf(part, variables)).join("");
  }

  /**
   * @param {Part} part
   * @param {Variables} variables
   */
  #wordsOf(part, variables) {
    if (typeof part === "string") {
      return part;
    }
    if ("variable" in part) {
      return String(variables[part.variable] ?? `{$${part.variable}}`);
    }
    if ("message" in part) {
      return this.format(part.message, variables);
    }
    const key = this.#variantFor(part, variables[part.choose]);
    return this.#join(part.variants[key], variables);
  }

  /**
   * The variant named by the value, or else by its plural form, or else the default.
   * @param {Choice} choice
   * @param {string | number} value
   */
  #variantFor(choice, value) {
    if (Object.hasOwn(choice.variants, value)) {
      return String(value);
    }
    if (typeof value === "number") {
      const rules = choice.ordinal ? this.#ordinals : this.#cardinals;
      const form = rules.select(value);
      if (Object.hasOwn(choice.variants, form)) {
        return form;
      }
    }
    return choice.default;
  }
}
