// A reverse proxy with a bad line: it can stall all traffic, and lose or repeat requests.

/** @import { IncomingMessage, ServerResponse } from "node:http" */
/** @import { AddressInfo } from "node:net" */
/** @import { Duplex } from "node:stream" */
/** @import { TestContext } from "node:test" */

import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { buffer } from "node:stream/consumers";

const SUB_PATH = "/games/starhop/";

/**
 * What becomes of a request. Whatever is lost leaves the browser waiting, whatever is cut closes
 * the connection, and a repeat reaches the server twice.
 * @typedef {"pass" | "lose request" | "lose answer" | "cut request" | "cut answer" | "repeat"} Fate
 */

/** @typedef {{ method: string, path: string, body: string }} Sent */

export class BadLine {
  /** The page's address. Nothing is served outside it. */
  url = "";
  /**
   * The requests that have reached the server.
   * @type {Sent[]}
   */
  delivered = [];
  /** @type {(sent: Sent) => Fate} */
  fateOf = () => "pass";
  /** Resolves when traffic may flow. */
  #flowing = Promise.resolve();
  #target;
  #hasSockets;

  /**
   * @param {string} target The server's address.
   * @param {boolean} hasSockets
   */
  constructor(target, hasSockets) {
    this.#target = new URL(target);
    this.#hasSockets = hasSockets;
  }

  /**
   * A proxy that lasts until the test ends.
   * @param {TestContext} context
   * @param {string} target
   */
  static async start(context, target, { hasSockets = true } = {}) {
    const line = new BadLine(target, hasSockets);
    const proxy = createServer((incoming, outgoing) => {
      line.#forward(incoming, outgoing).catch(() => outgoing.destroy());
    });
    proxy.on("upgrade", (incoming, socket) => line.#tunnel(incoming, socket));
    proxy.listen(0, "127.0.0.1");
    await once(proxy, "listening");
    context.after(() => {
      proxy.close();
      proxy.closeAllConnections();
    });
    const { port } = /** @type {AddressInfo} */ (proxy.address());
    line.url = `http://127.0.0.1:${port}${SUB_PATH}`;
    return line;
  }

  /** Holds all traffic, and closes nothing, until the function that this returns is called. */
  stall() {
    let resume = () => {};
    this.#flowing = new Promise((resolve) => {
      resume = resolve;
    });
    return resume;
  }

  /** Ends a stall as a phone does that changes network: whatever was held up stays so for good. */
  changeNetwork() {
    this.#flowing = Promise.resolve();
  }

  /**
   * Gives the next requests that match these fates, in order, and passes all others.
   * @param {string} method
   * @param {RegExp} path
   * @param {Fate[]} fates Emptied as they are met.
   */
  spoil(method, path, fates) {
    this.fateOf = (sent) => {
      const matches = sent.method === method && path.test(sent.path);
      return (matches && fates.shift()) || "pass";
    };
  }

  /**
   * @param {IncomingMessage} incoming
   * @param {ServerResponse} outgoing
   */
  async #forward(incoming, outgoing) {
    if (!incoming.url?.startsWith(SUB_PATH)) {
      outgoing.writeHead(404).end();
      return;
    }
    const sent = {
      method: incoming.method ?? "GET",
      path: incoming.url.slice(SUB_PATH.length),
      body: String(await buffer(incoming)),
    };
    const fate = this.fateOf(sent);
    await this.#flowing;
    const reachesServer = fate !== "lose request" && fate !== "cut request";
    const answer = reachesServer ? await this.#deliver(incoming, sent) : null;
    if (fate === "repeat") {
      await this.#deliver(incoming, sent);
    }
    await this.#flowing;
    if (fate === "cut request" || fate === "cut answer") {
      outgoing.destroy();
    } else if (answer && fate !== "lose answer") {
      outgoing.writeHead(answer.status, answer.headers).end(answer.body);
    }
  }

  /**
   * @param {IncomingMessage} incoming
   * @param {Sent} sent
   */
  async #deliver({ headers }, sent) {
    this.delivered.push(sent);
    const options = { method: sent.method, headers, agent: false };
    const forwarded = request(`${this.#target}${sent.path}`, options).end(sent.body);
    const [answer] = await once(forwarded, "response");
    return { status: answer.statusCode, headers: answer.headers, body: await buffer(answer) };
  }

  /**
   * @param {IncomingMessage} incoming
   * @param {Duplex} browser
   */
  #tunnel(incoming, browser) {
    if (!this.#hasSockets || !incoming.url?.startsWith(SUB_PATH)) {
      browser.destroy();
      return;
    }
    const server = connect(Number(this.#target.port), this.#target.hostname);
    const lines = [`GET /${incoming.url.slice(SUB_PATH.length)} HTTP/1.1`];
    for (const [name, value] of Object.entries(incoming.headers)) {
      lines.push(`${name}: ${value}`);
    }
    server.write(`${lines.join("\r\n")}\r\n\r\n`);
    Promise.race([this.#carry(browser, server), this.#carry(server, browser)])
      .catch(() => {})
      .finally(() => {
        browser.destroy();
        server.destroy();
      });
  }

  /**
   * @param {Duplex} from
   * @param {Duplex} to
   */
  async #carry(from, to) {
    for await (const bytes of from) {
      await this.#flowing;
      to.write(bytes);
    }
    await this.#flowing;
  }
}
