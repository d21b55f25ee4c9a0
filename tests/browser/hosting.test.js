/** @import { IncomingMessage, ServerResponse } from "node:http" */
/** @import { AddressInfo } from "node:net" */
/** @import { TestContext } from "node:test" */

import { once } from "node:events";
import { createServer, request } from "node:http";
import { test } from "node:test";
import { harness } from "./harness.js";
import { button, marbleOn, myTurn, playMove } from "./player.js";

const KEY = "open sesame";
const SUB_PATH = "/games/starhop/";

const rig = harness("--create-key", KEY);

/**
 * Serves nothing outside the sub-path, and knows nothing of WebSockets.
 * @param {IncomingMessage} incoming
 * @param {ServerResponse} outgoing
 */
function forward(incoming, outgoing) {
  if (!incoming.url?.startsWith(SUB_PATH)) {
    outgoing.writeHead(404).end();
    return;
  }
  const path = incoming.url.slice(SUB_PATH.length);
  const headers = { ...incoming.headers };
  delete headers.upgrade;
  const forwarded = request(`${rig.server.url}/${path}`, { method: incoming.method, headers });
  forwarded.on("response", (answer) => {
    outgoing.writeHead(answer.statusCode ?? 502, answer.headers);
    answer.pipe(outgoing);
  });
  forwarded.on("error", () => outgoing.destroy());
  incoming.pipe(forwarded);
}

/**
 * Resolves to the page's address behind a reverse proxy, which lasts until the test ends.
 * @param {TestContext} context
 */
async function startProxy(context) {
  const proxy = createServer(forward);
  proxy.listen(0, "127.0.0.1");
  await once(proxy, "listening");
  context.after(() => {
    proxy.close();
    proxy.closeAllConnections();
  });
  const { port } = /** @type {AddressInfo} */ (proxy.address());
  return `http://127.0.0.1:${port}${SUB_PATH}`;
}

test("a server with a key, under a proxy's sub-path, asks for the key and plays", async (context) => {
  const home = await startProxy(context);
  const page = await rig.newPage();
  await page.goto(home);
  await button(page, "Play the computer").click();
  await page.getByLabel("Server key").fill("a guess");
  await button(page, "Start the game").click();
  await page.getByRole("alert").getByText("needs its key").waitFor();
  await page.getByLabel("Server key").fill(KEY);
  await button(page, "Start the game").click();

  await playMove(page, "j4-k5");
  await marbleOn(page, "k5", "Red").waitFor();
  await myTurn(page).waitFor();
  await page.getByRole("link", { name: "Starhop" }).click();
  await page.waitForURL(`${home}#/`);
  await page.getByRole("region", { name: "Your games" }).getByText("Your turn").waitFor();
});
