// Every screen and dialog outside a game, through axe-core in both themes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./accessibility.js";
import { harness, UPRIGHT_PHONE } from "./harness.js";
import { button, hole, playMove, prompt } from "./player.js";

const rig = harness();

test("the check fails on text that is too faint in one theme only", async () => {
  const page = await rig.newPage();
  await page.goto(`${rig.server.url}/#/nowhere`);
  await page.getByRole("heading").evaluate((heading) => {
    heading.style.color = "#333";
  });
  await assert.rejects(assertAccessible(page, "faint text"), /:\ndark: color-contrast/);
});

for (const [device, options] of Object.entries({ laptop: {}, phone: UPRIGHT_PHONE })) {
  test(`home and the new-game form, on a ${device}`, async () => {
    const page = await rig.newPage(options);
    await page.goto(rig.server.url);
    await button(page, "Play the computer").waitFor();
    await assertAccessible(page, "home, for a newcomer");

    const game = await rig.server.host("Ada", { visibility: "public" });
    await page.goto(`${rig.server.url}/#me=${game.token}`);
    await page.getByRole("region", { name: "Your games" }).waitFor();
    await page.getByRole("region", { name: "Lobby" }).getByRole("link").first().waitFor();
    await assertAccessible(page, "home, with games");

    await page.goto(`${rig.server.url}/#/new`);
    await page.getByText("Fine-tune the rules").click();
    await page
      .getByRole("combobox", { name: "Players", exact: true })
      .selectOption("tournament,players=5");
    await page.getByRole("combobox", { name: "Seat 5" }).waitFor();
    await assertAccessible(page, "the new-game form");
  });

  test(`a lesson, a puzzle and the list of them, on a ${device}`, async () => {
    const page = await rig.newPage(options);
    const { answer } = await rig.server.call("exercises/chain", { moves: [] });
    const [start, firstHop] = answer[0].split("-");
    await page.goto(`${rig.server.url}/#/learn/chain`);
    await hole(page, start).click();
    await page.locator(".destination").first().waitFor();
    await assertAccessible(page, "a lesson, with a marble in hand");
    await button(page, "Cancel").click();
    await playMove(page, `${start}-${firstHop}`);
    await button(page, "Try again").waitFor();
    await assertAccessible(page, "a failed lesson");
    await button(page, "Try again").click();
    await playMove(page, answer[0]);
    await prompt(page, "Solved!").waitFor();
    await assertAccessible(page, "a solved lesson");

    await page.getByRole("link", { name: "Learn", exact: true }).click();
    await page.getByText("Warm-up").first().click();
    await assertAccessible(page, "the list of lessons and puzzles");
    await page.getByRole("link", { name: "Today's puzzle" }).click();
    await button(page, "Show me").click();
    await page.locator(".stage .trail.better").waitFor();
    await assertAccessible(page, "a puzzle, with its answer");
  });
}

test("the dialogs", async () => {
  const page = await rig.newPage(UPRIGHT_PHONE);
  await page.goto(rig.server.url);
  await button(page, "Invite a friend").click();
  await page.getByLabel("Your name").fill("\u200b");
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").getByRole("alert").getByText(/\w/).waitFor();
  await assertAccessible(page, "the question of a name, with a refusal");

  const keyNeeded = { status: 403, json: { error: "key_needed", message: "a key is needed" } };
  await page.route("**/api/games", (route) => route.fulfill(keyNeeded));
  await page.getByLabel("Your name").fill("Ada");
  await page.keyboard.press("Enter");
  await page.getByRole("dialog", { name: "This server needs a key" }).waitFor();
  await assertAccessible(page, "the question of a key");
  await button(page, "Cancel").click();

  await button(page, "Settings").click();
  for (const drawer of await page.locator("dialog summary").all()) {
    await drawer.click();
  }
  await assertAccessible(page, "the settings");

  const other = await rig.server.host("Ben");
  await page.goto(`${rig.server.url}/#me=${other.token}`);
  await page.getByRole("dialog", { name: /Ben/ }).waitFor();
  await assertAccessible(page, "the question of switching player");
});

test("the screens that say why there is nothing to show", async () => {
  const page = await rig.newPage();
  /**
   * @param {string} link
   * @param {string} name The screen's heading.
   */
  async function check(link, name) {
    await page.goto("about:blank");
    await page.goto(rig.server.url + link);
    await page.getByRole("heading", { name }).waitFor();
    await assertAccessible(page, name);
  }
  await check("/g/0123abcd", "There is no game at this link");
  await check("/#/nowhere", "There is nothing at this address");
  await page.route("**/api/**", (route) => route.abort());
  await check("/#/new", "This page could not be opened");
  await page.route("**/main.js", (route) => route.abort());
  await check("/", "Starhop could not be loaded");
  await page.addInitScript(() => Reflect.deleteProperty(AbortSignal, "timeout"));
  await check("/", "This browser is too old");
});
