// The page behind nginx, on https and under a sub-path.

import assert from "node:assert/strict";
import { test } from "node:test";
import { harness } from "./harness.js";
import { startNginx } from "./nginx.js";
import { joinByLink, marbleOn, playMove } from "./player.js";
import { eraseStorage, myGames, playAs } from "./returning.js";

const SELF_SIGNED = { ignoreHTTPSErrors: true };
const A_YEAR_IN_SECONDS = 365 * 24 * 60 * 60;
/** Chromium takes every name under `localhost` for this machine. */
const DOMAIN = "home.localhost";

const rig = harness("--trusted-proxy", "127.0.0.1");

test("a guest joins and plays over a secure socket, and is known after a week away", async (context) => {
  const home = `https://localhost:${await startNginx(context, rig.server.url)}/hop/`;
  const game = await rig.server.host("Ada");
  const page = await rig.newPage(SELF_SIGNED);
  /** @type {string[]} */
  const frames = [];
  page.on("websocket", (socket) => {
    socket.on("framereceived", ({ payload }) => frames.push(`${socket.url()} ${payload}`));
  });
  await joinByLink(page, `${home}g/${game.id}`, "Ben");
  await game.play("j4-k5");
  await playMove(page, "p14-o13");

  await eraseStorage(page);
  await page.reload();
  await game.play("k5-l6");
  await playMove(page, "o13-n12");
  await game.play("l6-k7");
  await marbleOn(page, "k7", "Red").waitFor();
  assert.ok(frames.some((frame) => /^wss:.*\/hop\/api\/games\/.*j4-k5/.test(frame)));
});

test("the token's cookie is secure, hidden from scripts and sent to one route", async (context) => {
  const home = `https://localhost:${await startNginx(context, rig.server.url)}/hop/`;
  const { token } = await rig.server.host("Ada");
  const page = await rig.newPage(SELF_SIGNED);
  await playAs(page, home, token);

  const cookies = await page.context().cookies();
  const holders = cookies.filter(({ value }) => value.includes(token));
  assert.deepEqual(
    holders.map(({ path }) => path),
    ["/hop/api/recovery"],
  );
  for (const { secure, httpOnly, sameSite, expires } of cookies) {
    assert.deepEqual([secure, httpOnly, sameSite], [true, true, "Strict"]);
    assert.ok(expires > Date.now() / 1000 + A_YEAR_IN_SECONDS);
  }

  await page.context().clearCookies();
  const renewed = page.waitForResponse(`${home}api/recovery`);
  await page.reload();
  await renewed;
  await eraseStorage(page);
  await page.reload();
  await myGames(page).getByText("Ada").waitFor();
});

test("a cookie that a sibling sub-domain plants is passed over", async (context) => {
  const port = await startNginx(context, rig.server.url);
  const home = `https://games.${DOMAIN}:${port}/hop/`;
  const ada = await rig.server.host("Ada");
  const eve = await rig.server.host("Eve");
  const page = await rig.newPage(SELF_SIGNED);
  await playAs(page, home, ada.token);
  await eraseStorage(page);

  const own = await page.context().cookies();
  await page.goto(`https://blog.${DOMAIN}:${port}/hop/healthz`);
  for (const { name, path } of own) {
    const planted = `${name}=${eve.token}; Domain=${DOMAIN}; Path=${path}; Secure`;
    await page.evaluate((line) => Reflect.set(document, "cookie", line), planted);
  }
  const all = await page.context().cookies();
  assert.equal(all.length, own.length + 1, "the browser should let only the seal be ours alone");

  await page.goto(home);
  await myGames(page).getByText("Ada").waitFor();
});
