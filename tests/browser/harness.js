// One server and one Chromium for a file of tests. Any script error or policy violation fails the
// test.

/** @import { Browser, BrowserContextOptions } from "playwright-core" */
/** @import { NewGame } from "../../apps/server/web/js/protocol.js" */

import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { joinByLink, launchChromium, myTurn } from "./player.js";
import { Server } from "./server.js";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const UPRIGHT_PHONE = { ...PHONE, viewport: { width: 390, height: 720 } };
export const SIDEWAYS_PHONE = { ...PHONE, viewport: { width: 720, height: 390 } };

/** Red gets home by j12-k13 and k13-j14; Blue is further behind, on m7. */
export const NEARLY_OVER =
  "1/11/111/.111/............./....1......./.........../........../........./........../.....2...../............/............./.222/222/22/2 1";

class Rig {
  /** @type {Browser | undefined} */
  #browser;
  /** @type {Server | undefined} */
  #server;
  /** @type {string[]} */
  #problems = [];

  get server() {
    assert.ok(this.#server, "the server did not start");
    return this.#server;
  }

  /** @param {string[]} serverFlags */
  async start(serverFlags) {
    this.#server = await Server.start(...serverFlags);
    this.#browser = await launchChromium();
  }

  async closePages() {
    for (const context of this.#browser?.contexts() ?? []) {
      await context.close();
    }
  }

  async stop() {
    await this.#browser?.close();
    await this.#server?.stop();
  }

  /** What has gone wrong in any page since this was last asked. */
  takeProblems() {
    return this.#problems.splice(0);
  }

  /**
   * A page in a browser profile of its own.
   * @param {BrowserContextOptions} [options]
   */
  async newPage(options) {
    assert.ok(this.#browser, "the browser did not start");
    const context = await this.#browser.newContext({ reducedMotion: "reduce", ...options });
    const page = await context.newPage();
    page.on("pageerror", (error) => this.#problems.push(error.stack ?? error.message));
    page.on("console", (line) => {
      if (line.text().includes("Content Security Policy")) {
        this.#problems.push(line.text());
      }
    });
    return page;
  }

  /**
   * A new game, and its host's page with the first move to make.
   * @param {Partial<NewGame>} [settings]
   * @param {BrowserContextOptions} [options]
   */
  async hostPage(settings, options) {
    const game = await this.server.host("Ada", settings);
    const page = await this.newPage(options);
    await page.goto(`${this.server.url}/#me=${game.token}`);
    await page.getByRole("region", { name: "Your games" }).getByRole("link").click();
    await myTurn(page).waitFor();
    return { game, page };
  }

  /**
   * A new game, with the pages of its host and of a guest who has followed the invitation.
   * @param {Partial<NewGame>} [settings]
   */
  async twoPlayers(settings, guestName = "Ben") {
    const { game, page: host } = await this.hostPage(settings);
    const invitation = await host.getByLabel("Invitation link").inputValue();
    const guest = await this.newPage();
    await joinByLink(guest, invitation, guestName);
    return { game, host, guest };
  }
}

/** @param {string[]} serverFlags */
export function harness(...serverFlags) {
  const rig = new Rig();
  before(() => rig.start(serverFlags));
  afterEach(async () => {
    await rig.closePages();
    assert.deepEqual(rig.takeProblems(), []);
  });
  after(() => rig.stop());
  return rig;
}
