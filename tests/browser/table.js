// A table of players who act through the API, any of whom can also open the page.

/** @import { BrowserContextOptions, Page } from "playwright-core" */
/** @import { GameCommand, NewGame, PublishedGame } from "../../apps/server/web/js/protocol.js" */
/** @import { harness } from "./harness.js" */

import { HostedGame } from "./server.js";

/** @typedef {ReturnType<typeof harness>} Rig */

export const NAMES = ["Ada", "Ben", "Cleo", "Dmitri", "Esperanza", "Farid"];

export class Table {
  /**
   * @param {Rig} rig
   * @param {HostedGame} game
   * @param {string[]} tokens By seat.
   */
  constructor(rig, game, tokens) {
    this.rig = rig;
    this.game = game;
    this.tokens = tokens;
  }

  /**
   * The first of the names hosts, and the others join in order.
   * @param {Rig} rig
   * @param {string[]} names
   * @param {Partial<NewGame>} [settings]
   */
  static async seat(rig, names, settings) {
    const [host, ...guests] = names;
    const seats = settings?.seats ?? ["me", ...guests.map(() => "open")];
    const rules = `tournament,players=${seats.length}`;
    const game = await rig.server.host(host, { rules, seats, ...settings });
    const table = new Table(rig, game, [game.token]);
    for (const name of guests) {
      await table.join(name);
    }
    return table;
  }

  /**
   * The same players, under the same numbers, in another game.
   * @param {string} id
   */
  withGame(id) {
    const game = new HostedGame(this.rig.server, id, this.game.token);
    return new Table(this.rig, game, this.tokens);
  }

  /** @param {string} name */
  async join(name) {
    const { token } = await this.rig.server.call("players", { name });
    await this.rig.server.call(`games/${this.game.id}/join`, {}, token);
    this.tokens.push(token);
  }

  /**
   * @param {number} seat
   * @param {GameCommand} command
   * @returns {Promise<PublishedGame>}
   */
  command(seat, command) {
    return this.rig.server.call(`games/${this.game.id}/commands`, command, this.tokens[seat - 1]);
  }

  /**
   * @param {number} seat
   * @param {"draw" | "takeback"} kind
   */
  async offer(seat, kind) {
    const { revision, offers } = await this.game.state();
    await this.command(seat, { type: "offer", kind, revision, offers });
  }

  /**
   * Declines or withdraws the standing offer.
   * @param {number} seat
   */
  async refuse(seat) {
    const { offers } = await this.game.state();
    await this.command(seat, { type: "answer", offer: offers, accept: false });
  }

  /**
   * Plays each move for whoever's turn it is.
   * @param {string[]} moves
   */
  async play(...moves) {
    for (const move of moves) {
      const { revision, turn } = await this.game.state();
      const token = this.tokens[(turn ?? 1) - 1] ?? this.game.token;
      await this.rig.server.call(`games/${this.game.id}/moves`, { revision, move }, token);
    }
  }

  /**
   * The home page, in the browser of a seat's player.
   * @param {number} seat
   * @param {BrowserContextOptions} [options]
   */
  async home(seat, options) {
    const page = await this.rig.newPage(options);
    await page.goto(`${this.rig.server.url}/#me=${this.tokens[seat - 1]}`);
    await page.locator(".hero").waitFor();
    return page;
  }

  /**
   * The game, in the browser of a seat's player.
   * @param {number} seat
   * @param {BrowserContextOptions} [options]
   */
  async open(seat, options) {
    const page = await this.home(seat, options);
    await page.goto(this.game.link);
    await page.locator(".prompt").waitFor();
    return page;
  }

  /** The game, in the browser of someone whom the server does not know. */
  async visit() {
    const page = await this.rig.newPage();
    await page.goto(this.game.link);
    await page.locator(".prompt").waitFor();
    return page;
  }
}

/** @param {Page} page */
export function tray(page) {
  return page.locator(".tray");
}

/** @param {Page} page */
export function dialog(page) {
  return page.getByRole("dialog");
}

/**
 * @param {Page} page
 * @param {number} seat
 */
export function card(page, seat) {
  return page.locator(".player").nth(seat - 1);
}

/**
 * Reloads a game's page, which from then on sees each game as `edit` leaves it. This is for states
 * that a real server takes minutes, or a full disk, to reach.
 * @param {Page} page
 * @param {(game: PublishedGame) => void} edit
 */
export async function reloadEdited(page, edit) {
  await page.route(/\/api\/games\/[^/?]+(\?.*)?$/, async (route) => {
    const response = await route.fetch().catch(() => null);
    const json = await response?.json().catch(() => null);
    if (json) {
      edit(json);
      await route.fulfill({ json });
    }
  });
  await page.routeWebSocket(/./, (socket) => {
    socket.connectToServer().onMessage((message) => {
      const frame = JSON.parse(String(message));
      if (frame.game) {
        edit(frame.game);
      }
      socket.send(JSON.stringify(frame));
    });
  });
  await page.reload();
  await page.locator(".prompt").waitFor();
}

/**
 * Holds the page's commands back until the function that this resolves to is called.
 * @param {Page} page
 */
export async function holdCommands(page) {
  let release = () => {};
  /** @type {Promise<void>} */
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/commands", async (route) => {
    await released;
    await route.continue();
  });
  return release;
}
