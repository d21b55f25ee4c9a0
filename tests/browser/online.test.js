import assert from "node:assert/strict";
import { test } from "node:test";
import { harness, NEARLY_OVER } from "./harness.js";
import { button, ending, joinByLink, marbleOn, myTurn, playMove } from "./player.js";

const rig = harness();

test("an invitation leads to a finished game and a rematch", async () => {
  const { game, host, guest } = await rig.twoPlayers({ start: NEARLY_OVER });
  assert.match(await host.title(), /Your turn/);
  assert.equal(await button(host, "Hint").count(), 0);
  await playMove(host, "j12-k13");
  await playMove(guest, "m7-l6");
  await playMove(host, "k13-j14");
  await ending(host).getByText("You win!").waitFor();
  await ending(guest).getByRole("heading", { name: "Ada wins" }).waitFor();

  await button(guest, "Rematch").click();
  await button(host, "Join the rematch").click();
  await guest.waitForURL((url) => url.href !== game.link);
  const { rematch } = await game.state();
  await host.waitForURL(`**/g/${rematch}`);
  await guest.waitForURL(`**/g/${rematch}`);
});

test("a reload in mid-game keeps the seat and the position", async () => {
  const { game, host, guest } = await rig.twoPlayers();
  await playMove(host, "j4-k5");
  await guest.reload();
  await marbleOn(guest, "k5", "Red").waitFor();
  await playMove(guest, "p14-o13");
  await marbleOn(host, "o13", "Blue").waitFor();
  assert.deepEqual(await game.moves(), ["j4-k5", "p14-o13"]);
});

test("markup in a name or in chat stays text", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  const { host, guest } = await rig.twoPlayers({}, markup);
  await guest.getByLabel("Say something").fill("<b>hello</b>");
  await button(guest, "Send").click();
  await host.getByRole("list", { name: "Players" }).getByText(markup).waitFor();
  await host.getByRole("region", { name: "Chat" }).getByText("<b>hello</b>").waitFor();
  assert.equal(await host.locator("main img, main b").count(), 0);
});

test("a takeback needs agreement, and resigning needs confirming", async () => {
  const { host, guest } = await rig.twoPlayers();
  await playMove(host, "j4-k5");
  await button(host, "Take back").click();
  await button(guest, "Accept").click();
  await marbleOn(host, "j4", "Red").waitFor();
  await button(guest, "Resign").click();
  await button(guest.getByRole("dialog"), "Resign").click();
  await ending(host).getByText("You win!").waitFor();
});

test("the game goes on when WebSockets are blocked", async () => {
  const game = await rig.server.host("Ada");
  const guest = await rig.newPage();
  await guest.routeWebSocket(/./, (socket) => socket.close());
  await joinByLink(guest, game.link, "Ben");
  await guest.getByText("updating by polling").waitFor();
  await game.play("j4-k5");
  await playMove(guest, "p14-o13");
  await game.play("k5-l6");
  await marbleOn(guest, "l6", "Red").waitFor();
});

test("the page says when the server is gone, and reconnects by itself", async () => {
  const { game, host, guest } = await rig.twoPlayers();
  await rig.server.kill();
  await host.getByText("Reconnecting").waitFor();
  await rig.server.launch();
  await host.getByText("Reconnecting").waitFor({ state: "detached" });
  await game.play("j4-k5");
  await myTurn(guest).waitFor();
});

test("a public game appears in the lobby without a reload", async () => {
  const page = await rig.newPage();
  await page.goto(rig.server.url);
  await rig.server.host("Cleo", { visibility: "public" });
  await page.getByRole("region", { name: "Lobby" }).getByRole("link", { name: "Cleo" }).click();
  await page.getByRole("heading", { name: "Cleo invites you to play" }).waitFor();
});

test("an invitation can be copied without navigator.clipboard, as over plain HTTP", async () => {
  const page = await rig.newPage();
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "clipboard"));
  await page.goto(rig.server.url);
  await button(page, "Invite a friend").click();
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Continue").click();
  await button(page, "Copy").click();
  await page.getByText("Copied.").waitFor();
  await page.getByLabel("Say something").press("Control+V");
  assert.equal(await page.getByLabel("Say something").inputValue(), page.url());
});

test("the host gives an empty seat to the computer", async () => {
  const { page } = await rig.hostPage();
  await playMove(page, "j4-k5");
  await button(page, "Seat the computer").click();
  await button(page.getByRole("dialog"), "Seat the computer").click();
  await myTurn(page).waitFor();
});
