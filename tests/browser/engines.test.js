// A whole short game in the two engines that are not Chromium's.

/** @import { Engine } from "./engines.js" */

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launchFirefox, launchWebKit } from "./engines.js";
import { NEARLY_OVER } from "./harness.js";
import { Server } from "./server.js";

const MY_TURN = ".move-bar.to-move";

/** @type {Server} */
let server;
before(async () => {
  server = await Server.start();
});
after(() => server?.stop());

/** @param {string} name */
function hole(name) {
  return `[data-hole="${name}"]`;
}

/**
 * @param {Engine} browser
 * @param {string} name
 * @param {string} colour
 */
function marbleOn(browser, name, colour) {
  return browser.text(`${hole(name)}[aria-label^="${name}, ${colour} marble"]`);
}

/** @param {Engine} browser */
async function playAsGuest(browser) {
  const game = await server.host("Ada", { start: NEARLY_OVER, seats: ["open", "me"] });
  await browser.open(game.link);
  await browser.type("dialog input", "Ben");
  await browser.click("dialog [type=submit]");
  await browser.text(`body:not(:has(dialog)) ${MY_TURN}`);

  await browser.click(hole("j12"));
  await browser.click(hole("k13"));
  await marbleOn(browser, "k13", "Red");
  await game.play("m7-l6");
  await marbleOn(browser, "l6", "Blue");
  await browser.drag(hole("k13"), hole("j14"));

  assert.match(await browser.text('[aria-label="Result"]:not([hidden]) h2'), /You win/);
  assert.deepEqual(await game.moves(), ["j12-k13", "m7-l6", "k13-j14"]);
  const paint = await browser.evaluate('getComputedStyle(document.querySelector(".glass")).fill');
  assert.equal(paint, "rgb(221, 75, 26)");

  await browser.open(server.url);
  assert.match(await browser.text('[aria-label="Your games"] a'), /Ben/);
}

for (const [name, launch] of Object.entries({ Firefox: launchFirefox, WebKit: launchWebKit })) {
  test(`a guest joins, plays and wins in ${name}`, async (context) => {
    const browser = await launch();
    context.after(browser.close);
    await playAsGuest(browser);
  });
}
