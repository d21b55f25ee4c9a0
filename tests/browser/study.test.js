import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { assertAccessible } from "./accessibility.js";
import { harness, PHONE } from "./harness.js";
import { button } from "./player.js";
import { dialog } from "./table.js";

const rig = harness();

/** @typedef {import("playwright-core").Page} Page */

/**
 * @param {Page} page
 * @param {string} name
 */
function hole(page, name) {
  return page.locator(`[data-hole="${name}"]`);
}

/**
 * @param {Page} page
 * @param {string} move
 */
async function typeMove(page, move) {
  await page.getByLabel("Type a move").fill(move);
  await page.keyboard.press("Enter");
  await page.locator(".move-tree [aria-current]", { hasText: move }).waitFor();
}

/**
 * @param {Page} page
 * @param {string} text
 */
async function openFile(page, text) {
  await page.goto(`${rig.server.url}/#/study`);
  const buffer = Buffer.from(`\uFEFF${text}`, "utf16le");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "a.hop", mimeType: "text/plain", buffer });
}

test("a study is explored, annotated and undone, and a friend's changes go into a copy", async () => {
  const page = await rig.newPage();
  await page.goto(`${rig.server.url}/#/study`);
  await button(page, "New study").click();
  await typeMove(page, "j4-k5");
  await page.getByLabel("Comment").fill("<b>quiet</b>");
  await button(page, "Previous move").click();
  await page.locator(".comment", { hasText: "<b>quiet</b>" }).waitFor();
  await page.waitForURL(/\/0$/);
  await typeMove(page, "m3-o5");
  await button(page, "Mark the move !").click();
  await hole(page, "m9").click({ button: "right" });
  await page.locator(".drawing").waitFor();
  await page.locator(".engine-lines button").nth(1).click();
  await page.waitForURL(/\/0\/0\/3$/);
  await assertAccessible(page, "a study");
  await button(page, "Promote").click();
  await page.locator(".variation", { hasText: "j4-k5" }).waitFor();
  await button(page, "Undo").click();
  await page.locator(".variation", { hasText: "m3-o5!" }).waitFor();

  const friend = await rig.newPage(PHONE);
  await friend.goto(page.url());
  await button(friend, "Delete move").click();
  await friend.getByText("your own copy").waitFor();
  await page.reload();
  await page.locator(".move-tree [aria-current]").waitFor();
  assert.equal(await page.locator(".move-tree button").count(), 4);
  assert.equal(await friend.locator(".move-tree button").count(), 3);
});

test("one game of a file is opened, and comes back as a picture", async () => {
  const page = await rig.newPage();
  await openFile(page, '[Title "One"] j4-k5 1-0 [Title "Two"] m3-o5! (j4-k5) *');
  await dialog(page).getByRole("combobox").selectOption("2");
  await button(dialog(page), "Open").click();
  await page.getByRole("heading", { name: "Two" }).waitFor();
  await button(page, "Share").click();
  const downloading = page.waitForEvent("download");
  await page.getByRole("link", { name: "Animation" }).click();
  const bytes = await readFile(await (await downloading).path());
  assert.equal(bytes.toString("latin1", 0, 6), "GIF89a");
});

test("a file with a slip in it says where", async () => {
  const page = await rig.newPage();
  await openFile(page, "j4-k5\n(m3-o5");
  await page.getByText("Line 2: a variation is opened here").waitFor();
});

test("the editor says what is wrong, and a sound position is played", async () => {
  const page = await rig.newPage(PHONE);
  await page.goto(`${rig.server.url}/#/editor`);
  await hole(page, "m1").click();
  await page.getByText("Red needs 10 marbles, and has 9.").waitFor();
  assert.ok(await button(page, "Play it").isDisabled());
  await assertAccessible(page, "the editor");
  await hole(page, "m9").click();
  await button(page, "Play it").click();
  await button(dialog(page), "Start the game").click();
  await page.getByText("102 to go").waitFor();
});

test("a reviewed game gives puzzles of my mistakes, and better moves as variations", async () => {
  const page = await rig.newPage();
  await page.goto(`${rig.server.url}/#/new`);
  await page.getByRole("combobox", { name: "Seat 2", exact: true }).selectOption("me");
  await button(page, "Start the game").click();
  for (const [index, move] of ["j4-k5", "j14-k13", "k5-j4", "k13-j14"].entries()) {
    await page.getByPlaceholder(/j4-k5/).fill(move);
    await page.keyboard.press("Enter");
    await page.locator(`[name="entry-${index}"]`).waitFor();
  }
  await button(page, "Resign").click();
  await button(dialog(page), "Resign").click();
  await button(page, "Review").click();
  await button(page, "Retry mistakes").click();
  await page.getByText("You played k5-j4 here.").waitFor();
  await button(page, "Show me").click();
  await page.getByText(/^Play [a-y]\d/).waitFor();
  await page.goBack();
  await button(page, "Review").click();
  await button(page, "Add better moves").click();
  await page.locator(".variation .comment", { hasText: "Instead of k5-j4" }).waitFor();
  await page.goto(`${rig.server.url}/#/learn`);
  await page.getByText("1 has come back today").waitFor();
});
