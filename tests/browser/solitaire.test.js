import assert from "node:assert/strict";
import { test } from "node:test";
import { harness } from "./harness.js";
import { button, ending, prompt } from "./player.js";
import { Table } from "./table.js";

const CROSSING = [
  "p4-o5 n2-n6 k3-o7 o7-p8 m1-q9 o3-o7 n4-p10 p10-o11 l2-n12 n12-m13 j4-l14 m3-n4 n4-n12 l4-n4",
  "n4-p10 o5-m15 p8-l16 n6-j14 o7-p8 p8-n14 m13-o13 o11-m17 q9-o15 p10-o11 o11-k15 n12-n16 o13-p14",
].flatMap((line) => line.split(" "));
const ALONE = { rules: "tournament,players=1", seats: ["me"] };

const rig = harness();

test("a solitaire under the new-game form's rules counts for my best", async () => {
  const table = await Table.seat(rig, ["Ada"], ALONE);
  await table.play(...CROSSING);
  const page = await table.open(1);
  await ending(page).getByText("Your best is 27 moves.").waitFor();

  const visitor = await table.visit();
  await ending(visitor).waitFor();
  assert.doesNotMatch(await ending(visitor).innerText(), /best/);
});

test("a solitaire with a hint does not count, and says so", async () => {
  const table = await Table.seat(rig, ["Ada"], ALONE);
  await table.play(...CROSSING.slice(0, -1));
  const page = await table.open(1);
  await button(page, "Hint").click();
  await prompt(page, "Try").waitFor();
  await table.play(...CROSSING.slice(-1));
  await ending(page).getByText("without hints, counts for your best").waitFor();
  await page.goto(rig.server.url);
  const tile = page.getByText("Cross in the fewest moves.");
  assert.doesNotMatch(await tile.innerText(), /Your best/);
});
