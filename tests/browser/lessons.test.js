// Lessons and puzzles on a phone.

/** @import { Page } from "playwright-core" */

import assert from "node:assert/strict";
import { test } from "node:test";
import { harness, SIDEWAYS_PHONE, UPRIGHT_PHONE } from "./harness.js";
import { assertInView, button, myTurn, playMove, prompt } from "./player.js";

const SMALLEST_BOARD = 270;

const rig = harness();

/**
 * @param {Page} page
 * @param {string} id
 */
async function assertAllInView(page, id) {
  const board = page.locator(".board");
  await assertInView(page, board, page.locator(".move-bar"), page.locator(".brief"));
  assert.equal(await page.evaluate(() => scrollY), 0, id);
  const box = await board.boundingBox();
  assert.ok(box && box.width >= SMALLEST_BOARD, `${id}: the board is ${box?.width} wide`);
  const isCut = await page.locator(".prompt > div").evaluate((words) => {
    return words.scrollHeight > words.clientHeight + 1;
  });
  assert.ok(!isCut, `${id}: the result is cut off`);
}

for (const [stance, phone] of Object.entries({
  upright: UPRIGHT_PHONE,
  sideways: SIDEWAYS_PHONE,
})) {
  test(`on a phone held ${stance}, task, board and result are in view together`, async () => {
    const { lessons, daily } = await rig.server.call("exercises?date=2026-01-01");
    const page = await rig.newPage(phone);
    for (const { id } of [...lessons, { id: daily }]) {
      const { title, answer } = await rig.server.call(`exercises/${id}`, { moves: [] });
      await page.goto(`${rig.server.url}/#/learn/${id}`);
      await page.getByRole("heading", { name: title }).waitFor();
      await assertAllInView(page, id);
      for (const move of answer) {
        await playMove(page, move);
      }
      await prompt(page, "Solved!").waitFor();
      await assertAllInView(page, id);
    }
  });

  test(`on a phone held ${stance}, so is the reason for a failure`, async () => {
    const page = await rig.newPage(phone);
    const { answer } = await rig.server.call("exercises/chain", { moves: [] });
    await page.goto(`${rig.server.url}/#/learn/chain`);
    await playMove(page, answer[0].split("-").slice(0, 2).join("-"));
    await button(page, "Try again").waitFor();
    await assertAllInView(page, "chain");
    await button(page, "Try again").tap();
    await myTurn(page).waitFor();
  });
}
