// A guest in a browser, for tests in other languages to drive: `node guest.js LINK NAME`.
// On each of its turns it prints `turn` and reads a move. It prints `ended` when the page shows
// the result.

import { createInterface } from "node:readline";
import { ending, joinByLink, launchChromium, myTurn, playMove } from "./player.js";

const PATIENCE_MS = 120_000;

const [link, name] = process.argv.slice(2);
if (!link || !name) {
  throw new Error("usage: node guest.js LINK NAME");
}

const input = createInterface({ input: process.stdin });
const moves = input[Symbol.asyncIterator]();
const browser = await launchChromium();
try {
  const page = await browser.newPage({ reducedMotion: "reduce" });
  page.setDefaultTimeout(PATIENCE_MS);
  await joinByLink(page, link, name);
  while (true) {
    await myTurn(page).or(ending(page)).waitFor();
    if (await ending(page).isVisible()) {
      break;
    }
    console.log("turn");
    const { done, value } = await moves.next();
    if (done) {
      throw new Error("standard input ended before the game did");
    }
    await playMove(page, value.trim());
  }
  console.log("ended");
} finally {
  input.close();
  process.stdin.destroy();
  await browser.close();
}
