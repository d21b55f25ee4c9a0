import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./accessibility.js";
import { harness, NEARLY_OVER, PHONE } from "./harness.js";
import { assertInView, button, ending, myTurn, playMove, prompt } from "./player.js";
import { card, dialog, Table } from "./table.js";

const rig = harness();

/**
 * @param {import("playwright-core").Page | import("playwright-core").Locator} scope
 * @param {string} name
 */
function menu(scope, name) {
  return scope.getByRole("combobox", { name, exact: true });
}

/** Ada, who has beaten Ben and lost to levels 2 and 5. */
async function veteran() {
  const table = await Table.seat(rig, ["Ada", "Ben"]);
  await table.command(2, { type: "resign" });
  for (const level of ["2", "5"]) {
    const { id } = await rig.server.call("games", { seats: ["me", level] }, table.tokens[0]);
    await table.withGame(id).command(1, { type: "resign" });
  }
  return table;
}

test("a newcomer is matched, is told of the rating, and goes on to an easier game", async () => {
  const page = await rig.newPage(PHONE);
  await page.goto(rig.server.url);
  assert.equal(await menu(page, "Computer's level").inputValue(), "match");
  await button(page, "Play the computer").click();
  await prompt(page, "Rated, unless").waitFor();
  await card(page, 2).getByText("Level 3", { exact: true }).waitFor();

  await button(page, "Resign").click();
  await button(dialog(page), "Resign").click();
  const rating = ending(page).getByText(/Your rating fell by \d+ to \d+/);
  await rating.waitFor();
  await page.evaluate(() => scrollTo(0, 0));
  await assertInView(page, rating, button(page, "Next game"), button(ending(page), "Review"));
  await assertAccessible(page, "the result of a rated game");

  await button(page, "Next game").click();
  await card(page, 1).getByText("Level 2", { exact: true }).waitFor();
  await button(page, "Hint").click();
  await page.getByText("not rated").waitFor();
});

test("a head start is offered between people, and the game begins from it", async () => {
  const page = await rig.newPage();
  await page.goto(`${rig.server.url}/#/new`);
  await menu(page, "Seat 2").selectOption("7");
  await page.getByText("Rated, unless").waitFor();
  assert.equal(await menu(page, "Head start").count(), 0);
  await menu(page, "Seat 2").selectOption("me");
  await menu(page, "Head start").selectOption({ label: "Blue, 4 moves" });
  await button(page, "Start the game").click();
  await page.getByText(/head start: .*Blue.*, 4 moves/).waitFor();
});

test("the record shows the rating over time and the results", async () => {
  const stranger = await rig.newPage();
  await stranger.goto(`${rig.server.url}/#/record`);
  await stranger.getByText("Finish a game").waitFor();

  const page = await (await veteran()).home(1, PHONE);
  await page.getByRole("link", { name: "Your record" }).click();
  await page.getByText("2 rated games, provisional").waitFor();
  await page.getByRole("img", { name: /^From \d+ on / }).waitFor();
  const levels = page.getByRole("region", { name: "By level" }).getByRole("listitem");
  assert.match(await levels.last().innerText(), /Against people\s+1 won, 0 drawn, 0 lost/);
  assert.equal(await levels.count(), 3);
  await assertAccessible(page, "the record");
});

test("my games say who won, and can be narrowed", async () => {
  const page = await (await veteran()).home(1);
  const games = page.getByRole("region", { name: "Your games" });
  await games.getByText("Computer (level 5)").waitFor();
  await menu(games, "Result").selectOption("won");
  await games.getByText("Computer (level 5)").waitFor({ state: "detached" });
  assert.match(await games.getByRole("link").innerText(), /Ada won/);
  await menu(games, "Opponent").selectOption("computer");
  await games.getByRole("link").waitFor({ state: "detached" });
  await menu(games, "Result").selectOption("");
  await games.getByText("Computer (level 2)").waitFor();
});

test("a result has its margin, and the review leads to the lesson for my mistake", async () => {
  const { game, page } = await rig.hostPage({ start: NEARLY_OVER, seats: ["me", "me"] });
  for (const move of ["j12-k13", "m7-l6", "k13-j12", "l6-k5", "j12-k13"]) {
    await game.play(move);
  }
  await playMove(page, "k5-j4");
  await ending(page).getByText("Winning margin: 1 move.").waitFor();
  await button(ending(page), "Review").click();
  const accuracy = page.getByRole("region", { name: "Accuracy" });
  await accuracy.getByText("100%").waitFor();
  await accuracy.getByRole("link", { name: /^Lesson: / }).click();
  await page.waitForURL(/#\/learn\/\w+$/);
  await myTurn(page).waitFor();
});
