// Dragging marbles, and input that comes faster than the server's answers.

/** @import { Locator, Page } from "playwright-core" */

import assert from "node:assert/strict";
import { test } from "node:test";
import { harness, UPRIGHT_PHONE } from "./harness.js";
import { button, holdBack, hole, marbleOn, middleOf, myTurn, playMove, prompt } from "./player.js";

/** @typedef {{ x: number, y: number }} Point */

const SOLITAIRE = { rules: "classic,players=1", seats: ["me"] };
const STROKE_STEPS = 6;

const rig = harness();

/**
 * Presses the mouse on one hole and moves it to another, without letting go.
 * @param {Page} page
 * @param {string} from
 * @param {string} to
 */
async function mouseOver(page, from, to) {
  await hole(page, from).hover();
  await page.mouse.down();
  const { x, y } = await middleOf(hole(page, to));
  await page.mouse.move(x, y, { steps: STROKE_STEPS });
}

/**
 * A finger's stroke, which the browser may take for scrolling.
 * @param {Page} page
 * @param {Point} from
 * @param {Point} to
 */
async function stroke(page, from, to) {
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  for (let step = 1; step <= STROKE_STEPS; step += 1) {
    const x = from.x + ((to.x - from.x) * step) / STROKE_STEPS;
    const y = from.y + ((to.y - from.y) * step) / STROKE_STEPS;
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y }] });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/**
 * @param {Locator} mark
 * @param {Locator} place
 */
async function assertOver(mark, place) {
  const drawn = await middleOf(mark);
  const { x, y } = await middleOf(place);
  assert.ok(Math.hypot(drawn.x - x, drawn.y - y) < 3, `${mark} is not over ${place}`);
}

/**
 * @param {Page} page
 * @param {string} name
 */
function assertHeldOver(page, name) {
  return assertOver(page.locator(".marble.lifted .glass"), hole(page, name));
}

test("a marble follows the mouse, and is played where it is dropped", async () => {
  const { game, page } = await rig.hostPage(SOLITAIRE);
  await mouseOver(page, "j4", "k5");
  await page.locator(".trail.preview").waitFor({ state: "attached" });
  await assertHeldOver(page, "k5");
  await page.mouse.up();
  await marbleOn(page, "k5", "Red").waitFor();
  assert.deepEqual(await game.moves(), ["j4-k5"]);
});

test("a marble dropped out of reach goes back, and the reason lasts until the next try", async () => {
  const { game, page } = await rig.hostPage(SOLITAIRE);
  await mouseOver(page, "j4", "m9");
  await page.mouse.up();
  await page.locator(".toast").waitFor();
  await assertHeldOver(page, "j4");
  assert.deepEqual(await game.moves(), []);

  await hole(page, "k5").click();
  assert.equal(await page.locator(".toast").count(), 0);
  await marbleOn(page, "k5", "Red").waitFor();
});

test("Escape ends a drag, so that letting go plays nothing", async () => {
  const { game, page } = await rig.hostPage(SOLITAIRE);
  await mouseOver(page, "j4", "k5");
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await playMove(page, "p4-o5");
  assert.deepEqual(await game.moves(), ["p4-o5"]);
});

test("a chain is dragged hop by hop", async () => {
  const page = await rig.newPage();
  await page.goto(`${rig.server.url}/#/learn/chain`);
  await myTurn(page).waitFor();
  const { answer } = await rig.server.call("exercises/chain", { moves: [] });
  const path = answer[0].split("-");
  for (let index = 1; index < path.length; index += 1) {
    await prompt(page, index > 1 ? path.slice(0, index).join("-") : "Your move").waitFor();
    await mouseOver(page, path[index - 1], path[index]);
    await page.mouse.up();
  }
  await prompt(page, `${answer[0]}Hop on`).or(prompt(page, "Solved!")).waitFor();
});

test("a finger drags a marble without scrolling, and scrolls from anywhere else", async () => {
  const { game, page } = await rig.hostPage(SOLITAIRE, UPRIGHT_PHONE);
  await stroke(page, await middleOf(hole(page, "k3")), await middleOf(hole(page, "m5")));
  await prompt(page, "k3-m5").waitFor();
  assert.equal(await page.evaluate(() => scrollY), 0);
  await button(page, "Confirm").tap();
  await prompt(page, "Your turn").waitFor();
  assert.deepEqual(await game.moves(), ["k3-m5"]);

  await stroke(page, await middleOf(hole(page, "m9")), await middleOf(hole(page, "m17")));
  await page.waitForFunction(() => scrollY > 0);
  assert.equal(await page.locator(".marble.lifted").count(), 0);
});

test("a marble lifts at once, and a tap waits for the answer to the one before", async () => {
  const { game, page } = await rig.hostPage(SOLITAIRE, UPRIGHT_PHONE);
  const release = await holdBack(page, "**/api/choices");
  await hole(page, "j4").tap();
  await prompt(page, "Marble on j4").waitFor();
  await hole(page, "k5").tap();
  release();
  await prompt(page, "j4-k5").waitFor();
  await button(page, "Confirm").tap();
  await marbleOn(page, "k5", "Red").waitFor();
  assert.deepEqual(await game.moves(), ["j4-k5"]);
});

test("a drag and keys also wait for a slow answer", async () => {
  const { game, page } = await rig.hostPage(SOLITAIRE);
  const release = await holdBack(page, "**/api/choices");
  await mouseOver(page, "j4", "k5");
  await page.mouse.up();
  await hole(page, "p4").focus();
  for (const key of ["Enter", "N", "Enter"]) {
    await page.keyboard.press(key);
  }
  release();
  await marbleOn(page, "o5", "Red")
    .or(marbleOn(page, "q5", "Red"))
    .waitFor();
  assert.match(String(await game.moves()), /^j4-k5,p4-[oq]5$/);
});

test("clicks made while a move is on its way make the next move", async () => {
  const { game, page } = await rig.hostPage(SOLITAIRE);
  const release = await holdBack(page, "**/moves");
  for (const name of ["j4", "k5", "p4", "o5"]) {
    await hole(page, name).click();
  }
  await prompt(page, "Playing…").waitFor();
  release();
  await marbleOn(page, "o5", "Red").waitFor();
  assert.deepEqual(await game.moves(), ["j4-k5", "p4-o5"]);
});

test("clicks that follow a refused move are not played in its place", async () => {
  const { game, page } = await rig.hostPage(SOLITAIRE);
  const refusal = { status: 422, json: { error: "illegal", message: "not just now" } };
  await page.route("**/moves", (route) => route.fulfill(refusal), { times: 1 });
  const release = await holdBack(page, "**/moves");
  for (const name of ["j4", "k5", "p4", "o5"]) {
    await hole(page, name).click();
  }
  release();
  await page.getByText("Not just now").waitFor();
  await playMove(page, "l4-m5");
  assert.deepEqual(await game.moves(), ["l4-m5"]);
});

test("every press of a lesson's Undo counts on a slow link", async () => {
  const page = await rig.newPage();
  await page.goto(`${rig.server.url}/#/learn/pack`);
  const { answer } = await rig.server.call("exercises/pack", { moves: [] });
  await playMove(page, answer[0]);
  await playMove(page, answer[1]);
  const release = await holdBack(page, "**/exercises/pack");
  await button(page, "Undo").dblclick();
  release();
  await button(page, "Undo").and(page.locator(":disabled")).waitFor();
});

test("each step or hop of an answer has an arrow that points at its next hole", async () => {
  const page = await rig.newPage();
  await page.goto(`${rig.server.url}/#/learn/chain`);
  await button(page, "Show me").click();
  await page.locator(".trail.better").waitFor();
  const { answer } = await rig.server.call("exercises/chain", { moves: [] });
  const path = answer[0].split("-");
  const arrows = await page.locator(".trail.better .arrow").all();
  assert.equal(arrows.length, path.length - 1);
  for (const [index, arrow] of arrows.entries()) {
    const head = await middleOf(arrow);
    const from = await middleOf(hole(page, path[index]));
    const to = await middleOf(hole(page, path[index + 1]));
    assert.ok(
      Math.hypot(head.x - to.x, head.y - to.y) < Math.hypot(head.x - from.x, head.y - from.y),
    );
  }
});

test("a double click on Confirm does not press the button that takes its place", async () => {
  const page = await rig.newPage();
  const { answer } = await rig.server.call("exercises/chain", { moves: [] });
  await page.goto(`${rig.server.url}/#/learn/chain`);
  for (const name of answer[0].split("-").slice(0, 2)) {
    await hole(page, name).click();
  }
  await button(page, "Confirm").click();
  await button(page, "Try again").hover();
  await holdBack(page, "**/exercises/chain");
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  assert.equal(await button(page, "Try again").getAttribute("aria-busy"), null);
  await button(page, "Try again").click();
  assert.equal(await button(page, "Try again").getAttribute("aria-busy"), "true");
});

test("a hint's ladder is drawn, with a ring round each marble that it hops over", async () => {
  const { page } = await rig.hostPage({ seats: ["me", "easy"] });
  const hint = { move: "j4-k5", reason: "It builds a ladder.", ladder: ["m1", "k3", "m5"] };
  await page.route("**/hint", (route) => route.fulfill({ json: hint }));
  await button(page, "Hint").click();
  await page.locator(".trail.ladder").waitFor();
  const rings = await page.locator(".rung").all();
  assert.equal(rings.length, 2);
  for (const [index, name] of ["l4", "l2"].entries()) {
    await assertOver(rings[index], hole(page, name));
  }
});
