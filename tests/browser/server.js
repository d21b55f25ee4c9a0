// A real starhop-server on a free port, with a data folder of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const BINARY =
  process.env.STARHOP_SERVER ??
  fileURLToPath(new URL("../../target/debug/starhop-server", import.meta.url));
const WEB_ROOT = process.env.STARHOP_WEB_ROOT ? ["--web-root", process.env.STARHOP_WEB_ROOT] : [];

export class Server {
  static async start(...flags) {
    const server = new Server();
    server.flags = flags;
    server.data = await mkdtemp(join(tmpdir(), "starhop-browser-"));
    await server.launch();
    return server;
  }

  /** Launching again after `kill` keeps the address and the games. */
  async launch() {
    const listen = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const flags = [
      "--listen",
      listen,
      "--data",
      this.data,
      "--no-rate-limits",
      ...WEB_ROOT,
      ...this.flags,
    ];
    this.process = spawn(BINARY, flags, { stdio: ["ignore", "pipe", "ignore"] });
    await once(this.process, "spawn");
    this.exited = once(this.process, "exit");
    for await (const line of createInterface({ input: this.process.stdout })) {
      this.url = line.match(/^listening on (\S+)/)?.[1];
      if (this.url) return;
    }
    throw new Error(`${BINARY} ended before it was listening`);
  }

  async kill() {
    this.process.kill("SIGKILL");
    await this.exited;
  }

  async stop() {
    await this.kill();
    await rm(this.data, { recursive: true });
  }

  /** A GET, or a POST if there is a body. */
  async call(path, body, token) {
    const response = await fetch(`${this.url}/api/${path}`, {
      method: body ? "POST" : "GET",
      headers: {
        "Content-Type": "application/json",
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
    return response.json();
  }

  /** Makes a game as a new player, who then plays through the API. */
  async host(name, settings) {
    const { token } = await this.call("players", { name });
    const { id } = await this.call("games", { seats: ["me", "open"], ...settings }, token);
    const state = () => this.call(`games/${id}`);
    const play = async (move) =>
      this.call(`games/${id}/moves`, { revision: (await state()).revision, move }, token);
    return { token, link: `${this.url}/g/${id}`, state, play };
  }
}
