/** @import { Page } from "playwright-core" */

import assert from "node:assert/strict";
import { cp, readdir } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { harness, UPRIGHT_PHONE } from "./harness.js";
import { assertInView } from "./player.js";
import { holdCommands, Table, tray } from "./table.js";

const rig = harness();

/** @param {Page} page */
function log(page) {
  return page.getByRole("log", { name: "What has been said" });
}

/**
 * @param {Page} page
 * @param {string} text
 */
async function type(page, text) {
  await page.getByLabel("Say something").fill(text);
  await page.keyboard.press("Enter");
}

test("on a slow link, every line is sent, in order", async () => {
  const table = await Table.seat(rig, ["Ada", "Ben"]);
  const page = await table.open(1);
  const release = await holdCommands(page);
  for (const text of ["one", "two", "three"]) {
    await type(page, text);
  }
  release();
  await log(page).getByText("three").waitFor();
  const lines = await log(page).locator("p").allTextContents();
  assert.deepEqual(lines, ["Ada one", "Ada two", "Ada three"]);
});

test("a line that is refused is handed back", async () => {
  const table = await Table.seat(rig, ["Ada", "Ben"]);
  const page = await table.open(1);
  const json = { error: "too_many", message: "too many chat lines" };
  await page.route("**/commands", (route) => route.fulfill({ status: 429, json }), { times: 1 });
  await type(page, "well played");
  await page.getByText("Too many chat lines").waitFor();
  assert.equal(await page.getByLabel("Say something").inputValue(), "well played");
  await page.keyboard.press("Enter");
  await log(page).getByText("well played").waitFor();
});

test("after a restore, lost lines go and new ones come", async (context) => {
  const table = await Table.seat(rig, ["Ada", "Ben"]);
  const { server } = rig;
  const backup = join(server.data, "backup");
  await table.command(2, { type: "chat", text: "kept" });
  await server.kill();
  for (const file of await readdir(server.data)) {
    await cp(join(server.data, file), join(backup, file));
  }
  await server.launch();
  const page = await table.open(1);
  await table.command(2, { type: "chat", text: "lost" });
  await log(page).getByText("lost").waitFor();

  await server.restart(backup);
  context.after(() => server.restart());
  await log(page).getByText("lost").waitFor({ state: "detached" });
  await table.command(2, { type: "chat", text: "new" });
  await log(page).getByText("new").waitFor();
  assert.deepEqual(await log(page).locator("p").allTextContents(), ["Ben kept", "Ben new"]);
});

test("new chat does not drag a reader to the bottom, but waits in the tray", async () => {
  const table = await Table.seat(rig, ["Ada", "Ben"]);
  for (let number = 1; number <= 30; number += 1) {
    await table.command(2, { type: "chat", text: `line ${number}` });
  }
  const page = await table.open(1);
  await assertInView(page, log(page).getByText("line 30"));
  await log(page).evaluate((element) => element.scrollTo(0, 0));
  await table.command(2, { type: "chat", text: "the latest" });
  const preview = tray(page).getByRole("button", { name: /the latest/ });
  await preview.waitFor();
  assert.equal(await log(page).evaluate((element) => element.scrollTop), 0);

  await preview.click();
  await preview.waitFor({ state: "detached" });
  await table.command(2, { type: "chat", text: "and one more" });
  await assertInView(page, log(page).getByText("and one more"));
});

test("on a phone, new lines are counted, and a tap goes to them", async () => {
  const table = await Table.seat(rig, ["Ada", "Ben"]);
  const page = await table.open(1, UPRIGHT_PHONE);
  await table.command(2, { type: "chat", text: "hello" });
  await table.command(2, { type: "chat", text: "are you there?" });
  const preview = tray(page).getByRole("button", { name: "Ben are you there? 2 new" });
  await preview.tap();
  await preview.waitFor({ state: "detached" });
  await assertInView(page, log(page), page.getByLabel("Say something"));
});

test("a line that is handed back though it arrived is not said twice", async () => {
  const table = await Table.seat(rig, ["Ada", "Ben"]);
  const page = await table.open(1);
  // A refusal stands in for a lost answer, which the page would take a minute to give up on.
  const json = { error: "too_many", message: "no answer" };
  await page.route(
    "**/commands",
    async (route) => {
      await route.fetch();
      await route.fulfill({ status: 429, json });
    },
    { times: 1 },
  );
  await type(page, "hello");
  await page.getByText("No answer").waitFor();
  await page.keyboard.press("Enter");
  await type(page, "hello");
  await type(page, "bye");
  await log(page).getByText("bye").waitFor();
  const lines = await log(page).locator("p").allTextContents();
  assert.deepEqual(lines, ["Ada hello", "Ada hello", "Ada bye"]);
});
