import assert from "node:assert/strict";
import { test } from "node:test";
import { harness, PHONE } from "./harness.js";
import { button, hole, marbleOn, playMove, prompt } from "./player.js";

const FINGER_SIZE = 48;

const rig = harness();

test("on a phone a move is previewed, cancelled and confirmed", async () => {
  const { game, page } = await rig.hostPage({ seats: ["me", "me"] }, PHONE);
  const pageWidth = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.equal(pageWidth, PHONE.viewport.width);
  async function preview() {
    await hole(page, "j4").tap();
    await prompt(page, "Marble on j4").waitFor();
    // One hole too far: the tap snaps to the nearest that the marble can reach.
    await hole(page, "l6").tap();
    await prompt(page, "j4-k5").waitFor();
  }
  await preview();
  await button(page, "Cancel").tap();
  await prompt(page, "Your turn").waitFor();
  assert.deepEqual(await game.moves(), []);

  await preview();
  const target = await button(page, "Confirm").boundingBox();
  assert.ok(target && target.height >= FINGER_SIZE);
  await button(page, "Confirm").tap();
  await marbleOn(page, "k5", "Red").waitFor();
  assert.deepEqual(await game.moves(), ["j4-k5"]);
});

test("a chain is built hop by hop, taken back, and stopped early", async () => {
  const { game, page } = await rig.hostPage({ rules: "classic,players=1", seats: ["me"] });
  await playMove(page, "p4-o5");
  for (const name of ["n2", "p4"]) {
    await hole(page, name).click();
  }
  await prompt(page, "n2-p4").waitFor();
  await button(page, "Take back a hop").click();
  await prompt(page, "Marble on n2").waitFor();
  await hole(page, "p4").dblclick();
  await marbleOn(page, "p4", "Red").waitFor();
  assert.deepEqual(await game.moves(), ["p4-o5", "n2-p4"]);

  await button(page, "First position").click();
  await marbleOn(page, "n2", "Red").waitFor();
});

test("a move can be played with the keyboard alone", async () => {
  const { page } = await rig.hostPage();
  await hole(page, "l4").focus();
  for (const key of ["ArrowLeft", "Enter"]) {
    await page.keyboard.press(key);
  }
  await prompt(page, "Marble on j4").waitFor();
  for (const key of ["n", "Enter"]) {
    await page.keyboard.press(key);
  }
  await page
    .locator("#announcements", { hasText: /Ada plays j4 to [ik]5/ })
    .waitFor({ state: "attached" });
});

test("a game of Capture is set up, and a hop fills the bin", async () => {
  const page = await rig.newPage();
  await page.goto(`${rig.server.url}/#/new`);
  await page.getByRole("button", { name: /^Capture/ }).click();
  await page.locator(".preview", { hasText: "Capture" }).waitFor();
  await page.getByRole("combobox", { name: "Seat 2" }).selectOption("me");
  await button(page, "Start the game").click();
  await playMove(page, "i9-m9");
  await page.getByText("1 taken").waitFor();
});
