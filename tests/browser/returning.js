// What someone who comes back to the page does, and what their browser does meanwhile.

/** @import { Page } from "playwright-core" */

/** @param {Page} page */
export function myGames(page) {
  return page.getByRole("region", { name: "Your games" });
}

/**
 * Loads the page afresh, even if only the fragment differs.
 * @param {Page} page
 * @param {string} url
 */
export async function visit(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
}

/**
 * Opens a private link, and waits until the cookie has the token.
 * @param {Page} page
 * @param {string} home The page's address.
 * @param {string} token Of a player who has a game.
 */
export async function playAs(page, home, token) {
  await page.goto(`${home}#me=${token}`);
  await myGames(page).waitFor();
}

/**
 * What Safari does after a week without a visit.
 * @param {Page} page
 */
export function eraseStorage(page) {
  return page.evaluate(() => localStorage.clear());
}
