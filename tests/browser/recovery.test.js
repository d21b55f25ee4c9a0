// The cookie exists for Safari, and browsers differ in what they tell a server of a page's origin.

import assert from "node:assert/strict";
import { test } from "node:test";
import { launchFirefox, launchWebKit } from "./engines.js";
import { Server } from "./server.js";

const MY_GAME = '[aria-label="Your games"] a';

for (const [name, launch] of Object.entries({ Firefox: launchFirefox, WebKit: launchWebKit })) {
  test(`a player outlives erased storage in ${name}`, async (context) => {
    const server = await Server.start();
    context.after(() => server.stop());
    const browser = await launch();
    context.after(browser.close);
    const { token } = await server.host("Ada");
    await browser.open(`${server.url}/#me=${token}`);
    await browser.text(MY_GAME);

    await browser.open(`${server.url}/healthz`);
    await browser.evaluate("localStorage.clear()");
    await browser.open(server.url);
    assert.match(await browser.text(MY_GAME), /Ada/);
  });
}
