// Nothing but the player's own choice costs them their games.

/** @import { AddressInfo } from "node:net" */
/** @import { TestContext } from "node:test" */
/** @import { Page } from "playwright-core" */

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { harness } from "./harness.js";
import { button, myTurn } from "./player.js";
import { eraseStorage, myGames, playAs, visit } from "./returning.js";

const rig = harness();

/** A page that plays as Ada, who has a game. */
async function adasPage() {
  const game = await rig.server.host("Ada");
  const page = await rig.newPage();
  await playAs(page, `${rig.server.url}/`, game.token);
  return page;
}

/**
 * Makes a new player and a game on the wrong data, and leaves the server running on it.
 * @param {TestContext} context
 * @param {Page} page
 */
async function playOnWrongData(context, page) {
  await rig.server.restart(join(rig.server.data, `wrong-${crypto.randomUUID()}`));
  context.after(() => rig.server.restart());
  await visit(page, `${rig.server.url}/`);
  await button(page, "Play the computer").waitFor();
  assert.equal(await myGames(page).count(), 0);
  await button(page, "Play the computer").click();
  await myTurn(page).waitFor();
}

/**
 * An empty page on another port of the same host, which shares its cookies.
 * @param {TestContext} context
 * @param {Page} page
 */
async function visitNeighbour(context, page) {
  const site = createServer((_, outgoing) => outgoing.end("A neighbour"));
  site.listen(0, "127.0.0.1");
  await once(site, "listening");
  context.after(() => site.close().closeAllConnections());
  const { port } = /** @type {AddressInfo} */ (site.address());
  await page.goto(`http://127.0.0.1:${port}/`);
}

test("a spell on the wrong data, even with a new player there, costs no games", async (context) => {
  const page = await adasPage();
  await playOnWrongData(context, page);
  await rig.server.restart();
  await visit(page, `${rig.server.url}/`);
  await myGames(page).getByText("Ada").waitFor();
});

test("the cookie outlives both erased storage and the wrong data", async (context) => {
  const page = await adasPage();
  await eraseStorage(page);
  await playOnWrongData(context, page);
  await eraseStorage(page);
  await rig.server.restart();
  await visit(page, `${rig.server.url}/`);
  await myGames(page).getByText("Ada").waitFor();
});

test("a page that was opened on the wrong data makes no new player on the right one", async () => {
  const page = await adasPage();
  await rig.server.restart(join(rig.server.data, "wrong"));
  await page.reload();
  await page.getByText("This server does not know Ada any more").waitFor();
  await rig.server.restart();
  await button(page, "Play the computer").click();
  await page.getByRole("list", { name: "Players" }).getByText("Ada").waitFor();
});

test("a game's page on the wrong data says so, and finds the game by itself", async () => {
  const page = await adasPage();
  await myGames(page).getByRole("link").click();
  await myTurn(page).waitFor();
  await rig.server.restart(join(rig.server.data, "wrong"));
  try {
    await page.reload();
    await page.getByText("it may be running on other data").waitFor();
  } finally {
    await rig.server.restart();
  }
  await myTurn(page).waitFor();
});

test("another player's private link asks first, and can be undone", async () => {
  const page = await adasPage();
  const bens = await rig.server.host("Ben");
  const link = `${rig.server.url}/#me=${bens.token}`;
  await visit(page, link);
  await button(page, "Cancel").click();
  await myGames(page).getByText("Ada").waitFor();

  await visit(page, link);
  await button(page, "Switch").click();
  await myGames(page).getByText("Ben").waitFor();
  await button(page, "Settings").click();
  await page.getByText("Switch player", { exact: true }).click();
  await button(page, "Play as Ada").click();
  await myGames(page).getByText("Ada").waitFor();
});

test("a private link that the server does not know changes nothing", async () => {
  const page = await adasPage();
  await visit(page, `${rig.server.url}/#me=0123abcd`);
  await page.getByText("does not know the player of that private link").waitFor();
  await myGames(page).getByText("Ada").waitFor();
});

test("a page on another port can neither read the cookie nor replace it", async (context) => {
  const page = await adasPage();
  const before = await page.context().cookies();
  const intruder = await rig.server.host("Eve");
  await visitNeighbour(context, page);
  const outcomes = await page.evaluate(
    async ([url, token]) => {
      const asked = { credentials: /** @type {const} */ ("include") };
      const headers = { "Starhop-Page": "/" };
      const body = JSON.stringify({ tokens: [token] });
      const attempts = await Promise.allSettled([
        fetch(`${url}/api/recovery`, { ...asked, method: "POST" }),
        fetch(`${url}/api/recovery`, { ...asked, method: "POST", headers }),
        fetch(`${url}/api/recovery`, { ...asked, method: "PUT", headers, body }),
      ]);
      return attempts.map((attempt) => attempt.status);
    },
    [rig.server.url, intruder.token],
  );
  assert.deepEqual(outcomes, ["rejected", "rejected", "rejected"]);
  assert.deepEqual(await page.context().cookies(), before);
});

test("a planted cookie replaces nobody", async () => {
  const page = await adasPage();
  const [own] = await page.context().cookies();
  const intruder = await rig.server.host("Eve");
  await page.context().addCookies([{ ...own, path: "/", value: intruder.token, httpOnly: false }]);
  await page.reload();
  await myGames(page).getByText("Ada").waitFor();

  await eraseStorage(page);
  await page.reload();
  await page.getByText("Played here before?").waitFor();
  await button(page, "Settings").click();
  assert.equal(await myGames(page).count(), 0);
  await page.getByText("Switch player", { exact: true }).click();
  await button(page, "Play as Ada").click();
  await myGames(page).getByText("Ada").waitFor();
});

test("a name of invisible characters is refused with a reason", async () => {
  const page = await rig.newPage();
  await page.goto((await rig.server.host("Ada")).link);
  await page.getByLabel("Your name").fill("\u200b\u3164");
  await button(page, "Join the game").click();
  await page.getByRole("alert").getByText("character that can be seen").waitFor();
});
