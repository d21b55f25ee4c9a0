import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./accessibility.js";
import { harness, PHONE } from "./harness.js";
import { button, ending, myTurn, playMove } from "./player.js";
import { dialog } from "./table.js";

const rig = harness();
const PASSWORD = "correct horse";

/** @typedef {import("playwright-core").Page} Page */

/**
 * Opens a form by its button, fills it in and sends it.
 * @param {Page} page
 * @param {string} name
 * @param {Record<string, string>} fields
 */
async function sendForm(page, name, fields) {
  await button(page, name).first().click();
  for (const [label, value] of Object.entries(fields)) {
    await dialog(page).getByLabel(label).fill(value);
  }
  await button(dialog(page), name).click();
}

/**
 * @param {string} name
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
async function member(name, options) {
  const page = await rig.newPage(options);
  await page.goto(`${rig.server.url}/#/account`);
  await sendForm(page, "Create an account", { Username: name, password: PASSWORD });
  await page.locator(".codes li").nth(7).waitFor();
  await button(page, "Done").click();
  await page.getByRole("heading", { name }).waitFor();
  return page;
}

test("two members are paired with one press each, and the result reaches the leaderboard", async () => {
  const ada = await member("Ada");
  const ben = await member("Ben", PHONE);
  await assertAccessible(ben, "the account");
  for (const page of [ada, ben]) {
    await page.goto(rig.server.url);
    await page.getByRole("button", { name: /^5m/ }).click();
  }
  await Promise.all([ada.waitForURL(/\/g\//), ben.waitForURL(/\/g\//)]);
  await ada.locator(".rating", { hasText: "1500?" }).nth(1).waitFor();
  const [first, second] = (await myTurn(ada).isVisible()) ? [ada, ben] : [ben, ada];
  for (const [page, move] of /** @type {const} */ ([
    [first, "j4-k5"],
    [second, "j14-k13"],
  ])) {
    await myTurn(page).waitFor();
    await page.getByPlaceholder(/j4-k5/).fill(move);
    await page.keyboard.press("Enter");
  }
  await myTurn(first).waitFor();
  assert.ok(await button(ada, "Take back").isDisabled());
  await sendForm(ben, "Resign", {});
  await ending(ada).getByText("Ada is now rated 1662").waitFor();

  await ben.goto(`${rig.server.url}/#/leaderboard`);
  await ben.getByRole("link", { name: /Ada/ }).click();
  await ben.getByText("0 won, 0 drawn, 1 lost").waitFor();
  await assertAccessible(ben, "a profile");
});

test("a challenge and a turn show in the title, and lead to the next game", async () => {
  const cy = await member("Cy");
  const di = await member("Di");
  await cy.goto(`${rig.server.url}/#/play`);
  await assertAccessible(cy, "the pools");
  await sendForm(cy, "Challenge", { "Their username": "di" });
  await di.getByText("A challenge from Cy").waitFor();
  assert.match(await di.title(), /^\(1\)/);
  await di.getByRole("link", { name: "Next game (1)" }).click();
  await button(di, "Take a seat").click();
  await di.locator(".player.mine").waitFor();

  const [first, second] = (await myTurn(di).isVisible()) ? [di, cy] : [cy, di];
  await second.goto(rig.server.url);
  await playMove(first, "j4-k5");
  await second.getByRole("region", { name: "Your games" }).getByText("Your turn").waitFor();
  await second.getByRole("link", { name: "Next game (1)" }).click();
  await myTurn(second).waitFor();
});

test("signing in brings a guest's game along, and signing out leaves no way back in", async () => {
  await member("Eve");
  const page = await rig.newPage();
  await page.goto(rig.server.url);
  await button(page, "Play the computer").click();
  await myTurn(page).waitFor();
  await page.goto(`${rig.server.url}/#/account`);
  await sendForm(page, "Sign in", { Username: "Eve", Password: "wrong" });
  await dialog(page).getByText("The username or the password is wrong").waitFor();
  await dialog(page).getByLabel("Password").fill(PASSWORD);
  await button(dialog(page), "Sign in").click();
  await button(page, "Sign it out").waitFor();
  await page.goto(rig.server.url);
  await page.getByRole("region", { name: "Your games" }).getByText("Eve and").waitFor();

  await page.goto(`${rig.server.url}/#/account`);
  await button(page, "Sign out").click();
  await page.getByText("Have an account?").waitFor();
  await page.reload();
  await page.getByText("Have an account?").waitFor();
});

test("alone on the server, the computer is offered, also where sockets are blocked", async () => {
  const page = await rig.newPage();
  await page.routeWebSocket(/news/, (socket) => socket.close());
  await page.goto(`${rig.server.url}/#/play/6`);
  await page.getByRole("button", { name: /^3m/ }).click();
  await dialog(page).getByLabel("Your name").fill("Flo");
  await button(page, "Continue").click();
  await page.getByRole("link", { name: "Looking for a game" }).waitFor();
  await button(page, "Play the computer").click();
  await myTurn(page).waitFor();
  assert.equal(await page.locator(".player").count(), 6);
});

test("the page can be installed, and its worker shows what is pushed to it", async () => {
  const page = await rig.newPage({ permissions: ["notifications"] });
  await page.goto(rig.server.url);
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  for (const { src } of JSON.parse(data ?? "").icons) {
    const icon = await page.request.get(`${rig.server.url}/${src}`);
    assert.equal(icon.headers()["content-type"], "image/png");
  }

  /** @type {Promise<string>} */
  const registered = new Promise((resolve) => {
    devtools.on("ServiceWorker.workerVersionUpdated", ({ versions }) => {
      const active = versions.find(({ status }) => status === "activated");
      if (active) {
        resolve(active.registrationId);
      }
    });
  });
  await devtools.send("ServiceWorker.enable");
  await page.evaluate(() => navigator.serviceWorker.register("service-worker.js").then(() => {}));
  await devtools.send("ServiceWorker.deliverPushMessage", {
    origin: rig.server.url,
    registrationId: await registered,
    data: JSON.stringify({ text: "Your turn", game: "ab12" }),
  });
  const title = await page.evaluate(async () => {
    const worker = await navigator.serviceWorker.ready;
    for (let tries = 0; tries < 100; tries += 1) {
      const [shown] = await worker.getNotifications();
      if (shown) {
        return shown.title;
      }
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    return null;
  });
  assert.equal(title, "Your turn");
});
