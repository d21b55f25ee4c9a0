/** @import { Page } from "playwright-core" */

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./accessibility.js";
import { harness, UPRIGHT_PHONE } from "./harness.js";
import { holdCommands, Table, tray } from "./table.js";

const rig = harness();

/** Ada and Cleo are partners, against Ben and a free seat. */
function pairs() {
  const rules = "classic,players=4,teams=opposite";
  return Table.seat(rig, ["Ada", "Ben", "Cleo"], { rules, seats: ["me", "open", "open", "open"] });
}

/** @param {Page} page */
function log(page) {
  return page.getByRole("log", { name: "What has been said" });
}

/** @param {Page} page */
function box(page) {
  return page.getByRole("region", { name: "Chat" }).getByRole("textbox");
}

/**
 * @param {Page} page
 * @param {"Everyone" | "Partners"} name
 */
function audience(page, name) {
  return page.getByRole("radio", { name });
}

/**
 * @param {Page} page
 * @param {string} text
 */
async function type(page, text) {
  await box(page).fill(text);
  await box(page).press("Enter");
}

test("only partners read a secret, which is marked and goes where it was addressed", async () => {
  const table = await pairs();
  const [ada, ben, cleo] = [await table.open(1), await table.open(2), await table.open(3)];
  assert.equal(await audience(ben, "Partners").count(), 0);
  const release = await holdCommands(ada);
  await type(ada, "hello");
  await audience(ada, "Partners").check();
  assert.equal(await box(ada).getAttribute("placeholder"), "Only to Cleo");
  await type(ada, "go left");
  await type(ada, "then right");
  await audience(ada, "Everyone").check();
  release();
  await log(cleo).getByText("then right").waitFor();
  await type(ada, "bye");
  await log(ben).getByText("bye").waitFor();
  assert.deepEqual(await log(ben).locator("p").allTextContents(), ["Ada hello", "Ada bye"]);
  const secrets = await log(cleo).locator("p", { hasText: "Partners only" }).allTextContents();
  assert.deepEqual(secrets, ["Ada Partners only go left", "Ada Partners only then right"]);
  await audience(cleo, "Partners").check();
  await assertAccessible(cleo, "the partners' chat");
});

test("a secret never falls back to everyone: not when refused, nor after a reload", async () => {
  const table = await pairs();
  const page = await table.open(1);
  await box(page).fill("go left");
  await audience(page, "Partners").check();
  await table.command(3, { type: "leave" });
  await page.getByPlaceholder("No partner is at the table").press("Enter");
  await page.getByText("No other person plays on your side").waitFor();
  assert.equal(await box(page).inputValue(), "go left");
  assert.equal((await table.game.state()).chat_count, 0);

  await page.reload();
  assert.ok(await audience(page, "Partners").isChecked());
  await box(page).fill("go right");
  await audience(page, "Everyone").click();
  assert.equal(await box(page).inputValue(), "");
});

test("the other team's lines are not counted, and are asked about only once", async () => {
  const table = await pairs();
  const page = await table.open(2, UPRIGHT_PHONE);
  let requests = 0;
  page.on("request", (request) => {
    requests += request.url().endsWith("/chat") ? 1 : 0;
  });
  const answered = page.waitForResponse(/\/chat$/);
  await table.command(1, { type: "partner_chat", text: "go left" });
  await answered;
  await table.play("j4-k5");
  await page.getByRole("button", { name: "k5, Red marble" }).waitFor();
  await table.command(1, { type: "chat", text: "your move" });
  await tray(page).getByRole("button", { name: "Ada your move 1 new" }).waitFor();
  assert.equal(requests, 2);
});

test("a draft for one partner is handed back once another has taken their place", async () => {
  const table = await pairs();
  const page = await table.open(3);
  await audience(page, "Partners").check();
  await box(page).fill("block Ben");
  const { seats } = await table.game.state();
  await table.command(1, { type: "sit", seat: 4, player: seats[2].player });
  await page.getByPlaceholder("Only to Ben").press("Enter");
  await page.getByText("Your team has just changed").waitFor();
  assert.equal(await box(page).inputValue(), "block Ben");
  assert.equal((await table.game.state()).chat_count, 0);
  await type(page, "hello Ben");
  await log(page).getByText("hello Ben").waitFor();
});
