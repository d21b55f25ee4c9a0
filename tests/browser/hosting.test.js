import { once } from "node:events";
import { createServer, request } from "node:http";
import { test } from "node:test";
import { harness } from "./harness.js";
import { button, marbleOn, myTurn, playMove } from "./player.js";

const KEY = "open sesame";
const SUB_PATH = "/games/starhop/";

const rig = harness("--create-key", KEY);

/** A reverse proxy that serves nothing outside its sub-path, and knows nothing of WebSockets. */
async function startProxy(context) {
  const proxy = createServer((incoming, outgoing) => {
    if (!incoming.url.startsWith(SUB_PATH)) return outgoing.writeHead(404).end();
    const { upgrade: _, ...headers } = incoming.headers;
    const forwarded = request(`${rig.server.url}/${incoming.url.slice(SUB_PATH.length)}`, {
      method: incoming.method,
      headers,
    });
    forwarded.on("response", (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
    );
    forwarded.on("error", () => outgoing.destroy());
    incoming.pipe(forwarded);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  context.after(() => proxy.close().closeAllConnections());
  return `http://127.0.0.1:${proxy.address().port}${SUB_PATH}`;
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
