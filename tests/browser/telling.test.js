// Whatever happens at the table, the page says so.

/** @import { Page } from "playwright-core" */

import assert from "node:assert/strict";
import { test } from "node:test";
import { harness, NEARLY_OVER } from "./harness.js";
import { button, ending, prompt } from "./player.js";
import { card, NAMES, reloadEdited, Table, tray } from "./table.js";

const rig = harness();

/**
 * What screen readers have been told.
 * @param {Page} page
 * @param {string | RegExp} text
 */
function announced(page, text) {
  return page.locator("#announcements p").filter({ hasText: text });
}

/**
 * @param {Page} page
 * @param {number} seat
 */
async function secondsLeft(page, seat) {
  const face = await card(page, seat).getByRole("timer").innerText();
  const [minutes, seconds] = face.split(":").map(Number);
  return minutes * 60 + seconds;
}

test("when a clock runs out, everyone reads who is out, why, and that play goes on", async () => {
  // Whoever has moved has an hour, so only Ben's clock runs out.
  const seats = ["me", "easy", "easy", "open"];
  const table = await Table.seat(rig, ["Ada", "Ben"], { seats, clock: "5s+1h" });
  const pages = [await table.open(1), await table.visit()];
  await table.play("j4-k5");
  await Promise.all(
    pages.map((page) =>
      tray(page)
        .getByText(/Ben ran out of time.*goes on/)
        .waitFor(),
    ),
  );
  for (const page of pages) {
    await card(page, 4).getByText("Out of time").waitFor();
    assert.equal(await card(page, 4).getByRole("progressbar").count(), 0);
  }
});

test("a resignation is shown, and read out once", async () => {
  const table = await Table.seat(rig, NAMES.slice(0, 3));
  const page = await table.open(1);
  await table.command(2, { type: "resign", seat: 2 });
  await tray(page).getByText("Ben resigned").waitFor();
  await table.offer(3, "draw");
  await table.refuse(3);
  await announced(page, "Cleo no longer offers a draw.").waitFor();
  assert.equal(await announced(page, /Ben resign/).count(), 1);
  await card(page, 2).getByText("Resigned").waitFor();
  assert.equal(await card(page, 2).getByRole("progressbar").count(), 0);

  await button(page, "First position").click();
  await card(page, 2).getByRole("progressbar").waitFor();
});

test("whoever makes an offer hears the answer", async () => {
  const table = await Table.seat(rig, ["Ada", "Ben"]);
  await table.play("j4-k5");
  const page = await table.open(1);
  await button(page, "Offer draw").click();
  await tray(page).getByText("Waiting for Ben to answer.").waitFor();
  await table.refuse(2);
  await tray(page)
    .getByText(/Ben declined/)
    .waitFor();
  await button(page, "Take back").click();
  await button(page, "Withdraw").waitFor();
  const { offers } = await table.game.state();
  await table.command(2, { type: "answer", offer: offers, accept: true });
  await tray(page).getByText("Ada took back a move.").waitFor();
});

test("two players of one name are told apart everywhere", async () => {
  const table = await Table.seat(rig, ["Guest", "Guest"], { start: NEARLY_OVER });
  const page = await table.open(2);
  await prompt(page, "Guest (Red) is thinking…").waitFor();
  await table.command(1, { type: "chat", text: "hello" });
  await page.getByRole("region", { name: "Chat" }).getByText("Guest (Red)").waitFor();
  await table.play("j12-k13", "m7-l6", "k13-j14");
  await ending(page).getByRole("heading", { name: "Guest (Red) wins" }).waitFor();
  await page.getByTitle("Guest (Blue) plays m7 to l6").waitFor();
});

test("the move limit is announced before it arrives", async () => {
  const table = await Table.seat(rig, ["Ada", "Ben"], { rules: "tournament,limit=3" });
  await table.play("j4-k5", "p14-o13");
  const page = await table.open(1);
  const { notice } = await table.game.state();
  assert.match(notice ?? "", /limit/);
  await tray(page)
    .getByText(notice ?? "")
    .waitFor();
});

test("the server's own cap on moves is not called a draw by agreement", async () => {
  const table = await Table.seat(rig, ["Ada"], { seats: ["me", "me"] });
  await table.play("j4-k5", "p14-o13");
  await table.offer(1, "draw");
  const page = await table.open(1);
  const moves = page.getByRole("region", { name: "Moves" });
  await moves.getByText("Draw agreed").waitFor();
  await reloadEdited(page, (game) => {
    game.ended = "limit";
  });
  await moves.getByText("Stopped at the server's move limit").waitFor();
});

test("a server that cannot save says so, and that the clocks are stopped", async () => {
  const table = await Table.seat(rig, ["Ada", "Ben"], { clock: "10m+5s" });
  const page = await table.open(1);
  await reloadEdited(page, (game) => {
    game.halted = true;
  });
  await tray(page).getByText("cannot save moves just now, so the clocks are stopped").waitFor();
});

test("while the server is down it is not my turn, and my clock is held", async () => {
  const table = await Table.seat(rig, ["Ada", "Ben"], { clock: "10m+5s" });
  await table.play("j4-k5");
  const page = await table.open(2);
  await prompt(page, "Your turn").waitFor();
  await rig.server.kill();
  try {
    await tray(page).getByText("Reconnecting").waitFor();
    await prompt(page, "Waiting for the server").waitFor();
    assert.doesNotMatch(await page.title(), /Your turn/);
    const held = await secondsLeft(page, 2);
    await page.waitForTimeout(1500);
    assert.equal(await secondsLeft(page, 2), held);
  } finally {
    await rig.server.launch();
  }
  await prompt(page, "Your turn").waitFor();
  await card(page, 2).locator(".clock.running").waitFor();
});

test("setting the device's clock does not move the game's", async () => {
  const table = await Table.seat(rig, ["Ada", "Ben"], { clock: "30m+5s" });
  await table.play("j4-k5");
  const page = await table.open(2);
  await card(page, 2).locator(".clock.running").waitFor();
  await page.evaluate(() => {
    const inAnHour = Date.now() + 3_600_000;
    Date.now = () => inAnHour;
  });
  const timer = card(page, 2).getByRole("timer");
  await timer.filter({ hasNotText: await timer.innerText() }).waitFor();
  assert.ok((await secondsLeft(page, 2)) > 20 * 60);
});

test("a refusal goes as soon as it stops being true", async () => {
  const table = await Table.seat(rig, ["Ada", "Ben"]);
  const page = await table.open(2);
  // Otherwise the refusal would also go by itself, after a while.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  await page.getByLabel("Type a move").fill("p14-o13");
  await button(page, "Play move").click();
  await page.getByText("It is not your turn").waitFor();
  await table.play("j4-k5");
  await page.getByText("It is not your turn").waitFor({ state: "detached" });
});

test("a move has the same number in the list, the review and the record", async () => {
  const table = await Table.seat(rig, ["Ada", "Ben"], { start: NEARLY_OVER });
  await table.play("j12-k13", "m7-l6", "k13-j12", "l6-k5", "j12-k13", "k5-j4");
  const record = await fetch(`${rig.server.url}/api/games/${table.game.id}/record`);
  assert.match(await record.text(), /\b2\. k13-j12/);
  const page = await table.open(1);
  await button(page, "Review").click();
  await page.getByRole("button", { name: /Move 2 .*played k13-j12/ }).waitFor();
  await button(page, "2 Red k13-j12").click();
  await prompt(page, "After move 2 of 3").waitFor();
});

test("the ladder that a hint or a turning point names is drawn", async () => {
  const ladder = ["j4", "l6", "n8"];
  const table = await Table.seat(rig, ["Ada"], { seats: ["me", "me"], start: NEARLY_OVER });
  const page = await table.open(1);
  await page.route("**/hint", (route) =>
    route.fulfill({ json: { move: "j12-k13", reason: "It builds a ladder.", ladder } }),
  );
  await page.route("**/review", async (route) => {
    const json = await (await route.fetch()).json();
    for (const point of json.review?.turning_points ?? []) {
      point.ladder = ladder;
    }
    await route.fulfill({ json });
  });
  await button(page, "Hint").click();
  await page.locator(".trail.ladder").waitFor();
  await table.play("j12-k13", "m7-l6", "k13-j12", "l6-k5", "j12-k13", "k5-j4");
  await button(page, "Review").click();
  assert.equal(await page.locator(".trail.ladder").count(), 0);
  await page.getByRole("button", { name: /played k13-j12/ }).click();
  await page.locator(".trail.ladder").waitFor();
});

test("a declined offer is shown beside who is out", async () => {
  const table = await Table.seat(rig, NAMES.slice(0, 3));
  const page = await table.open(1);
  await table.command(2, { type: "resign", seat: 2 });
  await table.offer(1, "draw");
  await table.refuse(3);
  await tray(page).getByText("Cleo declined").waitFor();
  await tray(page).getByText("Ben resigned").waitFor();
});

test("my own offer is told as mine", async () => {
  const table = await Table.seat(rig, ["Ada", "Ben"]);
  await table.play("j4-k5");
  const page = await table.open(1);
  await table.offer(1, "draw");
  await tray(page).getByText("You offer a draw.").waitFor();
  await table.refuse(1);
  await table.offer(1, "takeback");
  await tray(page).getByText("You ask to take back a move.").waitFor();
});

test("a game without a move gets no praise", async () => {
  const table = await Table.seat(rig, ["Ada", "Ben"]);
  await table.command(2, { type: "resign", seat: 2 });
  const page = await table.open(1);
  await button(page, "Review").click();
  await page.getByText("No moves were made").waitFor();
});
