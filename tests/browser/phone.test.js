/** @import { Locator, Page } from "playwright-core" */

import assert from "node:assert/strict";
import { test } from "node:test";
import { harness, NEARLY_OVER, UPRIGHT_PHONE } from "./harness.js";
import { assertInView, button, ending, hole, prompt } from "./player.js";
import { card, NAMES, Table, tray } from "./table.js";

const SCREENS = [
  { width: 390, height: 720 },
  { width: 720, height: 390 },
  { width: 320, height: 568 },
  { width: 844, height: 390 },
];
const NARROWEST_BOARD = 180;

const rig = harness();

/** @param {Locator} locator */
async function boxOf(locator) {
  const box = await locator.boundingBox();
  assert.ok(box);
  return box;
}

/**
 * Fails unless the board and all of `others` are on the screen, and none covers another.
 * @param {Page} page
 * @param {Locator[]} others
 */
async function assertInViewTogether(page, ...others) {
  const board = page.locator(".board");
  const parts = [board, ...others];
  await assertInView(page, ...parts);
  const boxes = await Promise.all(parts.map(boxOf));
  for (const [index, a] of boxes.entries()) {
    for (const b of boxes.slice(index + 1)) {
      const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
      const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
      assert.ok(across < 1 || down < 1, `${parts[index]} overlaps ${parts[boxes.indexOf(b)]}`);
    }
  }
  assert.ok(boxes[0].width >= NARROWEST_BOARD, `the board is only ${boxes[0].width} wide`);
  const { scrolled, overflow } = await page.evaluate(() => ({
    scrolled: scrollY,
    overflow: document.documentElement.scrollWidth - innerWidth,
  }));
  assert.deepEqual({ scrolled, overflow }, { scrolled: 0, overflow: 0 });
}

for (const count of [2, 3, 4, 5, 6]) {
  test(`with ${count} seats, the board, my clock and all that waits for me are in view`, async () => {
    const table = await Table.seat(rig, NAMES.slice(0, count), { clock: "30m+5s" });
    await table.offer(1, "draw");
    await table.refuse(2);
    await table.offer(2, "draw");
    const page = await table.open(1, UPRIGHT_PHONE);
    await table.command(2, { type: "chat", text: "Good luck to all, this is my very first game" });
    await hole(page, "j4").tap();
    await hole(page, "k5").tap();
    await prompt(page, "Play this move?").waitFor();
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      await assertInViewTogether(
        page,
        card(page, 1).getByRole("timer"),
        button(page, "Confirm"),
        button(page, "Accept"),
        button(page, "Decline"),
        tray(page).locator(".news"),
        tray(page).getByRole("button", { name: /Good luck/ }),
      );
    }
  });
}

test("a refusal covers nothing of the game", async () => {
  const table = await Table.seat(rig, NAMES, { clock: "30m+5s" });
  const page = await table.open(1, UPRIGHT_PHONE);
  // The refusal must not time out on a slow machine.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  await hole(page, "j4").press("Enter");
  await hole(page, "m9").press("Enter");
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await assertInViewTogether(page, card(page, 1).getByRole("timer"), page.locator(".refusal"));
  }
});

test("an offer arrives without moving the board", async () => {
  const table = await Table.seat(rig, NAMES.slice(0, 4), { clock: "30m+5s" });
  await table.play("j4-k5");
  const page = await table.open(4, UPRIGHT_PHONE);
  await table.command(2, { type: "resign", seat: 2 });
  await tray(page).getByText("Ben resigned").waitFor();
  const before = await boxOf(page.locator(".board"));
  await table.offer(3, "draw");
  await button(page, "Accept").waitFor();
  assert.deepEqual(await boxOf(page.locator(".board")), before);
});

test("the invitation is in view with the board", async () => {
  const table = await Table.seat(rig, ["Ada"], { seats: ["me", "open", "open"], clock: "30m+5s" });
  const page = await table.open(1, UPRIGHT_PHONE);
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await assertInViewTogether(page, button(page, "Copy"), button(page, "Seat the computer"));
  }
});

test("the result is in view with the board, at a full table too", async () => {
  const table = await Table.seat(rig, NAMES);
  const page = await table.open(1, UPRIGHT_PHONE);
  for (const seat of [2, 3, 4, 5, 6]) {
    await table.command(seat, { type: "resign", seat });
  }
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await assertInViewTogether(page, ending(page), prompt(page, "Ada wins"));
  }
});

test("a turning point of the review is in view with the board that shows it", async () => {
  const table = await Table.seat(rig, ["Ada", "Ben"], { start: NEARLY_OVER });
  await table.play("j12-k13", "m7-l6", "k13-j12", "l6-k5", "j12-k13", "k5-j4");
  const page = await table.open(1, UPRIGHT_PHONE);
  await button(page, "Review").tap();
  const point = page.getByRole("button", { name: /played k13-j12/ });
  await point.tap();
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await point.evaluate((element) =>
      element.scrollIntoView({ block: "nearest", inline: "center" }),
    );
    await assertInViewTogether(page, point, button(page, "Play on from here"));
  }
});

test("down at the chat, my time and an offer stay in sight, and lead back", async () => {
  const table = await Table.seat(rig, ["Ada", "Ben"], { clock: "30m+5s" });
  await table.play("j4-k5");
  const page = await table.open(2, UPRIGHT_PHONE);
  const reminder = page.locator(".reminder");
  await table.command(1, { type: "chat", text: "hello" });
  await tray(page).getByRole("button", { name: /hello/ }).tap();
  await assertInView(page, reminder.locator(".clock.running"), reminder.getByText("Your turn"));
  await table.offer(1, "draw");
  await assertInView(page, reminder.getByText("Ada offers a draw"));
  await reminder.tap();
  await reminder.waitFor({ state: "hidden" });
  await assertInViewTogether(page, card(page, 2).getByRole("timer"), button(page, "Accept"));
});

/** @type {[string[], string[]][]} */
const TOLD_APART = [
  [["me", "medium"], ["Medium"]],
  [
    ["me", "me", "me"],
    ["Red", "Blue", "Yellow"],
  ],
  [
    ["me", "easy", "easy", "easy", "medium", "hard"],
    ["Blue", "Yellow", "Green", "Medium", "Hard"],
  ],
];
for (const [seats, words] of TOLD_APART) {
  test(`what tells the seats apart is not cut off: ${seats.join(", ")}`, async () => {
    const table = await Table.seat(rig, ["Ada"], { seats, clock: "30m+5s" });
    const page = await table.open(1, UPRIGHT_PHONE);
    for (const word of words) {
      const part = page.locator(".players").getByText(word, { exact: true });
      await assertInView(page, part);
      assert.ok(await part.evaluate((element) => element.scrollWidth <= element.clientWidth), word);
    }
  });
}

test("the wait for a rematch's players has the whole width for its words", async () => {
  const table = await Table.seat(rig, ["Ada", "Ben"], { clock: "30m+5s" });
  await table.command(2, { type: "resign", seat: 2 });
  const { rematch } = await table.command(1, { type: "rematch" });
  assert.ok(rematch);
  const page = await table.withGame(rematch).open(1, UPRIGHT_PHONE);
  const words = await boxOf(tray(page).locator(".gist", { hasText: "Waiting for Ben" }));
  assert.ok(words.width > 300, `the words have only ${words.width} pixels`);
  await assertInView(page, page.locator(".players").getByText("Ben", { exact: true }));
});
