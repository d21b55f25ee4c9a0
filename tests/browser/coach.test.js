import assert from "node:assert/strict";
import { test } from "node:test";
import { harness, NEARLY_OVER } from "./harness.js";
import { button, ending, myTurn, playMove, prompt } from "./player.js";

const rig = harness();

test("one click starts a game against the computer, where a hint can be played", async () => {
  const page = await rig.newPage();
  await page.goto(rig.server.url);
  await button(page, "Play the computer").click();
  await button(page, "Hint").click();
  await page.locator(".trail.better").waitFor();
  const advice = await prompt(page, "Try").locator("strong").innerText();
  await playMove(page, advice.replace("Try ", ""));
  await page.getByRole("button", { name: /^1 Blue/ }).waitFor();
});

test("the review finds a wasted move, and play goes on from there", async () => {
  const { game, page } = await rig.hostPage({ start: NEARLY_OVER, seats: ["me", "me"] });
  for (const move of ["j12-k13", "m7-l6", "k13-j12", "l6-k5", "j12-k13", "k5-j4"]) {
    await game.play(move);
  }
  await button(ending(page), "Review").click();
  await page.getByRole("img", { name: "Who was ahead" }).waitFor();
  await page.getByRole("button", { name: /played k13-j12/ }).click();
  await prompt(page, "Better: k13-j14").waitFor();

  await button(page, "Play on from here").click();
  await page.waitForURL((url) => url.href !== game.link);
  await playMove(page, "k13-j14");
  await ending(page).getByRole("heading", { name: "Ada (Red) wins" }).waitFor();
  const moves = await game.moves();
  assert.equal(moves.length, 6);
});

test("every lesson can be completed, and is remembered", async () => {
  const { lessons } = await rig.server.call("exercises?date=2026-01-01");
  const page = await rig.newPage();
  await page.goto(rig.server.url);
  await page.getByRole("link", { name: "One-minute lessons" }).click();
  for (const { id, title } of lessons) {
    await page.getByRole("heading", { name: title }).waitFor();
    await myTurn(page).waitFor();
    const { answer } = await rig.server.call(`exercises/${id}`, { moves: [] });
    for (const move of answer) {
      await playMove(page, move);
    }
    await prompt(page, "Solved!").waitFor();
    await page.getByRole("link", { name: /Next lesson|Finish/ }).click();
  }
  await page.getByText(`${lessons.length} of ${lessons.length} done`).waitFor();
});
