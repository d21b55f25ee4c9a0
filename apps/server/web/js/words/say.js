// Every word on the page comes from here, and so from the catalogue in crates/words.

/** @import { Variables } from "./catalogue.js" */

import { recall } from "../storage.js";
import { Catalogue } from "./catalogue.js";

/** @type {Catalogue | undefined} */
let catalogue;
/** @type {[code: string, name: string][]} */
let offered = [];

/** Must finish before anything is said, so no module may say anything while it loads. */
export async function loadWords() {
  const chosen = recall("language");
  const headers = new Headers(chosen ? { "Accept-Language": chosen } : {});
  const response = await fetch(new URL("assets/words.json", document.baseURI), { headers });
  if (!response.ok) {
    throw new Error(`${response.url}: ${response.status}`);
  }
  // Left as a SyntaxError, a proxy's page in place of the words would be blamed on an old browser.
  const words = await response.json().catch(() => {
    throw new Error(`${response.url}: not JSON`);
  });
  catalogue = new Catalogue(words);
  offered = words.languages;
  document.documentElement.lang = words.language;
  // The server worded these for the browser's language, which may not be the one that was chosen.
  for (const element of document.querySelectorAll("[data-words]")) {
    element.textContent = catalogue.format(element.getAttribute("data-words") ?? "", {});
  }
}

/** The code of the language in use, which the server is asked to answer in. */
export function language() {
  return document.documentElement.lang;
}

export function languages() {
  return offered;
}

/**
 * A message in words. Write the id and the object out at each call: a test reads them from the
 * source, and checks them against the catalogue.
 * @type {(id: string, variables?: Variables) => string}
 */
export const say = (id, variables = {}) => catalogue?.format(id, variables) ?? id;
