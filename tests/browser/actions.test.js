// An action lands on the right person, and is the one that was pressed.

/** @import { Page } from "playwright-core" */

import assert from "node:assert/strict";
import { test } from "node:test";
import { harness, NEARLY_OVER, UPRIGHT_PHONE } from "./harness.js";
import { button, ending, holdBack, hole, marbleOn, myTurn, prompt } from "./player.js";
import { card, dialog, holdCommands, Table, tray } from "./table.js";

const rig = harness();

/**
 * @param {Page} page
 * @param {string} name
 */
function question(page, name) {
  return page.getByRole("dialog", { name, exact: true });
}

/** @param {Page} page */
async function assertFocusOnBoard(page) {
  await page.locator(".hole:focus").waitFor();
}

test("on a shared screen, the seat that resigns is chosen and named", async () => {
  const table = await Table.seat(rig, ["Guest"], { seats: ["me", "me", "me"] });
  const page = await table.open(1);
  await button(page, "Resign").click();
  await question(page, "Who resigns?").getByRole("combobox").selectOption("Guest (Blue)");
  await button(dialog(page), "Resign").click();
  await card(page, 2).getByText("Resigned").waitFor();
  assert.deepEqual(await table.game.moves(), ["resign:2"]);

  await button(page, "Resign").click();
  await button(dialog(page), "Resign").click();
  await ending(page).getByRole("heading", { name: "Guest (Yellow) wins" }).waitFor();
});

test("with one of my seats left, the question says whose resignation it is", async () => {
  const table = await Table.seat(rig, ["Ada", "Ben"], { seats: ["me", "me", "open"] });
  await table.command(1, { type: "resign", seat: 1 });
  const page = await table.open(1);
  await button(page, "Resign").click();
  await question(page, "Resign for Ada (Blue)?").waitFor();
});

test("on a shared screen, a takeback says whose move it undoes", async () => {
  const table = await Table.seat(rig, ["Ada"], { seats: ["me", "me"] });
  await table.play("j4-k5", "p14-o13");
  const page = await table.open(1);
  await button(page, "Take back").click();
  await button(question(page, "Take back for Ada (Blue)?"), "Take back").click();
  await marbleOn(page, "p14", "Blue").waitFor();
  assert.deepEqual(await table.game.moves(), ["j4-k5"]);
});

test("accepting a takeback that is withdrawn on the way asks for nothing", async () => {
  const table = await Table.seat(rig, ["Ada", "Ben"]);
  await table.play("j4-k5", "p14-o13");
  await table.offer(1, "takeback");
  const page = await table.open(2);
  const release = await holdCommands(page);
  await button(page, "Accept").click();
  await table.refuse(1);
  const answered = page.waitForResponse("**/commands");
  release();
  assert.equal((await answered).status(), 409);
  const { offer, moves } = await table.game.state();
  assert.deepEqual({ offer, moves }, { offer: null, moves: ["j4-k5", "p14-o13"] });
});

test("an answer is to the offer that was on screen, and not to the next", async () => {
  const table = await Table.seat(rig, ["Ada", "Ben"]);
  await table.play("j4-k5");
  await table.offer(1, "takeback");
  const page = await table.open(2);
  const release = await holdCommands(page);
  await button(page, "Accept").click();
  await table.refuse(1);
  await table.offer(1, "draw");
  const answered = page.waitForResponse("**/commands");
  release();
  await answered;
  const { offer, ended } = await table.game.state();
  assert.deepEqual(offer, { kind: "draw", by: 1, agreed: [1] });
  assert.ok(!ended);
});

test("an offer that crosses another neither accepts nor wipes it", async () => {
  const table = await Table.seat(rig, ["Ada", "Ben"]);
  await table.play("j4-k5", "p14-o13");
  const page = await table.open(2);
  const release = await holdCommands(page);
  await button(page, "Take back").click();
  await table.offer(1, "takeback");
  const answered = page.waitForResponse("**/commands");
  release();
  await answered;
  const { offer, moves } = await table.game.state();
  assert.deepEqual(offer, { kind: "takeback", by: 1, agreed: [1] });
  assert.equal(moves.length, 2);
});

test("a button that has just arrived or moved ignores a press meant for another", async () => {
  const table = await Table.seat(rig, ["Ada", "Ben"]);
  await table.play("j4-k5", "p14-o13");
  const page = await table.open(2, UPRIGHT_PHONE);
  /** @type {unknown[]} */
  const sent = [];
  page.on("request", (request) => {
    if (request.url().endsWith("/commands")) {
      sent.push(request.postDataJSON());
    }
  });
  // Presses Accept in the instant after it appears, and Offer draw in the instant after it goes.
  await page.evaluate(() => {
    const observer = new MutationObserver(() => {
      const accept = document.querySelector('[name="Accept"]');
      const pressed = accept ?? document.querySelector('[name="Offer draw"]');
      queueMicrotask(() => pressed instanceof HTMLElement && pressed.click());
    });
    const notices = /** @type {Element} */ (document.querySelector(".notices"));
    observer.observe(notices, { childList: true, subtree: true });
    Reflect.set(window, "presser", observer);
  });
  await table.offer(1, "draw");
  await button(page, "Accept").waitFor();
  await table.refuse(1);
  await button(page, "Accept").waitFor({ state: "detached" });
  await page.evaluate(() => Reflect.get(window, "presser").disconnect());

  await button(page, "Take back").tap();
  await button(page, "Withdraw").waitFor();
  assert.deepEqual(sent, [{ type: "offer", kind: "takeback", revision: 2, offers: 1 }]);
});

test("against the computer, Offer draw asks before it ends the game", async () => {
  const table = await Table.seat(rig, ["Ada"], { seats: ["me", "easy"] });
  const page = await table.open(1);
  await button(page, "Offer draw").click();
  await button(question(page, "End the game as a draw?"), "Keep playing").click();
  assert.deepEqual(await table.game.moves(), []);
  await button(page, "Offer draw").click();
  await button(dialog(page), "End as a draw").click();
  await ending(page).getByRole("heading", { name: "A draw" }).waitFor();
});

test("a slow double click takes back one move", async () => {
  const table = await Table.seat(rig, ["Ada"], { seats: ["me"] });
  await table.play("j4-k5", "k5-l6");
  const page = await table.open(1);
  await button(page, "Take back").click();
  await marbleOn(page, "k5", "Red").waitFor();
  await page.locator('[name="Take back"]:not([aria-busy])').hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  assert.equal(await page.locator("[aria-busy]").count(), 0);
  assert.deepEqual(await table.game.moves(), ["j4-k5"]);
});

test("a question goes away once it no longer applies", async () => {
  const table = await Table.seat(rig, ["Ada", "Ben"]);
  const page = await table.open(1);
  await button(page, "Resign").click();
  await question(page, "Resign this game?").waitFor();
  await table.command(2, { type: "resign", seat: 2 });
  await dialog(page).waitFor({ state: "detached" });
  await ending(page).getByText("You win!").waitFor();
});

test("Play on from here gives me my own seat, whoever is to move", async () => {
  const table = await Table.seat(rig, ["Ada", "Ben"], { start: NEARLY_OVER });
  await table.play("j12-k13", "m7-l6", "k13-j12", "l6-k5", "j12-k13", "k5-j4");
  const page = await table.open(2);
  await button(page, "First position").click();
  await button(page, "Play on from here").dblclick();
  await page.waitForURL((url) => url.href !== table.game.link);
  await card(page, 1).getByText("Computer").waitFor();
  await card(page, 2).getByText("You").waitFor();
  const { games } = await rig.server.call("me/games", undefined, table.tokens[1]);
  assert.equal(games.length, 2);
});

test("the keyboard stays on the board after Hint, Confirm and Accept", async () => {
  const alone = await Table.seat(rig, ["Ada"], { seats: ["me", "me"] });
  const page = await alone.open(1, UPRIGHT_PHONE);
  await button(page, "Hint").press("Enter");
  await prompt(page, "Try").waitFor();
  await assertFocusOnBoard(page);
  await hole(page, "j4").tap();
  await hole(page, "k5").tap();
  await prompt(page, "Play this move?").waitFor();
  await button(page, "Confirm").press("Enter");
  await prompt(page, "Your turn as Blue").waitFor();
  await assertFocusOnBoard(page);

  const table = await Table.seat(rig, ["Ada", "Ben"]);
  await table.play("j4-k5");
  await table.offer(1, "takeback");
  const guest = await table.open(2);
  await guest.locator(".tray:not(.settling)").waitFor();
  await button(guest, "Accept").press("Enter");
  await tray(guest).getByText("asks to take back").waitFor({ state: "detached" });
  await assertFocusOnBoard(guest);
});

test("the keyboard goes into the review, and back to the board when it closes", async () => {
  const table = await Table.seat(rig, ["Ada", "Ben"], { start: NEARLY_OVER });
  await table.play("j12-k13", "m7-l6", "k13-j14");
  const page = await table.open(1);
  await page.locator(".tray:not(.settling)").waitFor();
  await button(page, "Review").press("Enter");
  await page.locator(".review:focus").waitFor();
  await button(page, "Close the review").press("Enter");
  await assertFocusOnBoard(page);
  assert.equal(await myTurn(page).count(), 0);
});

test("a resignation that is on its way cannot be declined", async () => {
  const table = await Table.seat(rig, ["Ada", "Ben"]);
  const page = await table.open(1);
  const release = await holdCommands(page);
  await button(page, "Resign").click();
  await button(dialog(page), "Resign").click();
  await button(dialog(page), "Sending…").waitFor();
  assert.ok(await button(page, "Keep playing").isDisabled());
  release();
  await ending(page).waitFor();
});

test("a yes that fails says so in its dialog, or without it once that is closed", async () => {
  const table = await Table.seat(rig, ["Ada", "Ben"]);
  const page = await table.open(1);
  const json = { error: "too_many", message: "too many requests" };
  await page.route("**/commands", (route) => route.fulfill({ status: 429, json }));
  await button(page, "Resign").click();
  await button(dialog(page), "Resign").click();
  await dialog(page).getByText("Too many requests").waitFor();
  assert.ok(await button(page, "Keep playing").isEnabled());

  const release = await holdBack(page, "**/commands");
  await button(dialog(page), "Resign").click();
  await page.keyboard.press("Escape");
  await dialog(page).waitFor({ state: "detached" });
  release();
  await page.locator("#toasts").getByText("Too many requests").waitFor();
});
