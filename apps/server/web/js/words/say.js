// Every word on the page comes from here, and so from the catalogue in crates/words.

/** @import { Variables } from "./catalogue.js" */

import { Catalogue } from "./catalogue.js";

/** @type {Catalogue | undefined} */
let catalogue;

/** Must finish before anything is said, so no module may say anything while it loads. */
export async function loadWords() {
  const response = await fetch(new URL("assets/words.json", document.baseURI));
  if (!response.ok) {
    throw new Error(`${response.url}: ${response.status}`);
  }
  // Left as a SyntaxError, a proxy's page in place of the words would be blamed on an old browser.
  const words = await response.json().catch(() => {
    throw new Error(`${response.url}: not JSON`);
  });
  catalogue = new Catalogue(words);
}

/**
 * A message in words. Write the id and the object out at each call: a test reads them from the
 * source, and checks them against the catalogue.
 * @type {(id: string, variables?: Variables) => string}
 */
export const say = (id, variables = {}) => catalogue?.format(id, variables) ?? id;
