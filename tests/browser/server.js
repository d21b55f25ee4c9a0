// A real starhop-server on a free port, with a data folder of its own.

/** @import { ChildProcess } from "node:child_process" */
/** @import { NewGame, PublishedGame } from "../../apps/server/web/js/protocol.js" */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const DEBUG_BUILD = fileURLToPath(new URL("../../target/debug/starhop-server", import.meta.url));
const BINARY = process.env.STARHOP_SERVER ?? DEBUG_BUILD;
const WEB_ROOT = process.env.STARHOP_WEB_ROOT;
const ANY_FREE_PORT = "127.0.0.1:0";

/** A game, played through the API by the player who made it. */
export class HostedGame {
  /**
   * @param {Server} server
   * @param {string} id
   * @param {string} token
   */
  constructor(server, id, token) {
    this.server = server;
    this.id = id;
    this.token = token;
    this.link = `${server.url}/g/${id}`;
  }

  /** @returns {Promise<PublishedGame>} */
  state() {
    return this.server.call(`games/${this.id}`);
  }

  async moves() {
    const { moves } = await this.state();
    return moves;
  }

  /** @param {string} move */
  async play(move) {
    const { revision } = await this.state();
    await this.server.call(`games/${this.id}/moves`, { revision, move }, this.token);
  }
}

export class Server {
  url = "";
  /** @type {ChildProcess | undefined} */
  #process;
  /** @type {Promise<unknown> | undefined} */
  #exited;

  /**
   * @param {string} data Its folder.
   * @param {string[]} flags
   */
  constructor(data, flags) {
    this.data = data;
    this.flags = flags;
  }

  /** @param {string[]} flags */
  static async start(...flags) {
    const data = await mkdtemp(join(tmpdir(), "starhop-browser-"));
    const server = new Server(data, flags);
    await server.launch();
    return server;
  }

  /**
   * Launching again after `kill` keeps the address and the games.
   * @param {string} data Another folder, for this run only.
   */
  async launch(data = this.data) {
    const listen = this.url ? new URL(this.url).host : ANY_FREE_PORT;
    const flags = ["--listen", listen, "--data", data, "--no-rate-limits", ...this.flags];
    if (WEB_ROOT) {
      flags.push("--web-root", WEB_ROOT);
    }
    const child = spawn(BINARY, flags, { stdio: ["ignore", "pipe", "ignore"] });
    await once(child, "spawn");
    this.#process = child;
    this.#exited = once(child, "exit");
    for await (const line of createInterface({ input: child.stdout })) {
      const url = line.match(/^listening on (\S+)/)?.[1];
      if (url) {
        this.url = url;
        return;
      }
    }
    throw new Error(`${BINARY} ended before it was listening`);
  }

  async kill() {
    this.#process?.kill("SIGKILL");
    await this.#exited;
  }

  /** @param {string} [data] Another folder, for this run only. */
  async restart(data) {
    await this.kill();
    await this.launch(data);
  }

  async stop() {
    await this.kill();
    await rm(this.data, { recursive: true });
  }

  /**
   * A GET, or a POST if there is a body.
   * @param {string} path Below `api/`.
   * @param {object} [body]
   * @param {string} [token]
   */
  async call(path, body, token) {
    const headers = new Headers({ "Content-Type": "application/json" });
    if (token) {
      headers.set("Authorization", `Bearer ${token}`);
    }
    const method = body ? "POST" : "GET";
    const response = await fetch(`${this.url}/api/${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    if (!response.ok) {
      throw new Error(`${path}: ${response.status} ${await response.text()}`);
    }
    return response.json();
  }

  /**
   * Makes a game as a new player.
   * @param {string} name
   * @param {Partial<NewGame>} [settings]
   */
  async host(name, settings) {
    const { token } = await this.call("players", { name });
    const { id } = await this.call("games", { seats: ["me", "open"], ...settings }, token);
    return new HostedGame(this, id, token);
  }
}
