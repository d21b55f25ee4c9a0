// One server and one Chromium for a file of tests. Any script error or policy violation fails the test.

import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { launchChromium, myTurn } from "./player.js";
import { Server } from "./server.js";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Red gets home by j12-k13 and k13-j14; Blue is further behind, on m7. */
export const NEARLY_OVER =
  "1/11/111/.111/............./....1......./.........../........../........./........../.....2...../............/............./.222/222/22/2 1";

export function harness(...serverFlags) {
  let browser;
  let problems = [];
  const rig = {
    server: null,

    /** A page in a browser profile of its own. */
    async newPage(options) {
      const context = await browser.newContext({ reducedMotion: "reduce", ...options });
      const page = await context.newPage();
      page.on("pageerror", (error) => problems.push(error.stack));
      page.on(
        "console",
        (line) => line.text().includes("Content Security Policy") && problems.push(line.text()),
      );
      return page;
    },

    /** A new game, and its host's page with the first move to make. */
    async hostPage(settings, options) {
      const game = await rig.server.host("Ada", settings);
      const page = await rig.newPage(options);
      await page.goto(`${rig.server.url}/#me=${game.token}`);
      await page.getByRole("region", { name: "Your games" }).getByRole("link").click();
      await myTurn(page).waitFor();
      return { game, page };
    },
  };
  before(async () => {
    rig.server = await Server.start(...serverFlags);
    browser = await launchChromium();
  });
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    const seen = problems;
    problems = [];
    assert.deepEqual(seen, []);
  });
  after(async () => {
    await browser?.close();
    await rig.server?.stop();
  });
  return rig;
}
