// Firefox and WebKit, behind the few commands that a game needs. Playwright drives only builds of
// its own, so these are Debian's browsers, through the standard WebDriver protocols.

import { spawn } from "node:child_process";
import { once } from "node:events";
import puppeteer from "puppeteer-core";
import { Builder, By, until } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { installed } from "./player.js";

/**
 * Each command takes a CSS selector, and waits until something matches it.
 * @typedef {object} Engine
 * @property {(url: string) => Promise<unknown>} open
 * @property {(selector: string) => Promise<string>} text
 * @property {(selector: string) => Promise<unknown>} click
 * @property {(selector: string, text: string) => Promise<unknown>} type
 * @property {(from: string, to: string) => Promise<unknown>} drag
 * @property {(expression: string) => Promise<unknown>} evaluate
 * @property {() => Promise<unknown>} close
 */

const PATIENCE_MS = 90_000;
const WINDOW = { width: 1280, height: 900 };

/** @returns {Promise<Engine>} */
export async function launchFirefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: installed("firefox-esr", "FIREFOX"),
    defaultViewport: WINDOW,
    timeout: PATIENCE_MS,
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  /** @param {string} selector */
  const find = (selector) => page.locator(selector).waitHandle();
  return {
    open: (url) => page.goto(url),
    text: async (selector) => (await find(selector)).evaluate((found) => found.textContent ?? ""),
    click: async (selector) => (await find(selector)).click(),
    type: async (selector, text) => (await find(selector)).type(text),
    async drag(from, to) {
      await page.hover(from);
      await page.mouse.down();
      await page.hover(to);
      await page.mouse.up();
    },
    evaluate: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}

/** WebKit's driver, on a display of its own. */
async function startWebKitDriver() {
  const program = installed("WebKitWebDriver", "WEBKIT_DRIVER", "webkit2gtk-driver");
  const display = installed("xvfb-run", "XVFB_RUN", "xvfb");
  const port = await findFreePort("127.0.0.1");
  // Detached, it leads a group that holds the display, the driver and the browser.
  const child = spawn(display, ["--auto-servernum", program, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  await once(child, "spawn");
  const exited = once(child, "exit");
  async function stop() {
    if (child.pid && child.exitCode === null) {
      process.kill(-child.pid);
    }
    await exited;
  }
  return { url: `http://127.0.0.1:${port}`, stop };
}

/** @param {string} url The driver's. */
async function openWebKit(url) {
  await waitForServer(url, PATIENCE_MS);
  const builder = new Builder().usingServer(url).withCapabilities({ browserName: "MiniBrowser" });
  const driver = await builder.build();
  await driver.manage().window().setRect(WINDOW);
  return driver;
}

/** @returns {Promise<Engine>} */
export async function launchWebKit() {
  const { url, stop } = await startWebKitDriver();
  const driver = await openWebKit(url).catch(async (error) => {
    await stop();
    throw error;
  });
  /** @param {string} selector */
  const find = (selector) => driver.wait(until.elementLocated(By.css(selector)), PATIENCE_MS);
  /**
   * Finds and reads in one step, since the page may draw the element again in between.
   * @param {string} selector
   * @returns {Promise<{ text: string, box: DOMRect }>}
   */
  function read(selector) {
    const script = `const found = document.querySelector(arguments[0]);
      return found && { text: found.textContent, box: found.getBoundingClientRect().toJSON() };`;
    return driver.wait(() => driver.executeScript(script, selector), PATIENCE_MS, selector);
  }
  /**
   * The driver cannot aim at a part of a picture, so it is given a place.
   * @param {string} selector
   */
  async function middleOf(selector) {
    const { box } = await read(selector);
    return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
  }
  return {
    open: (url) => driver.get(url),
    text: async (selector) => (await read(selector)).text,
    async click(selector) {
      const place = await middleOf(selector);
      await driver.actions().move(place).press().release().perform();
    },
    type: (selector, text) => find(selector).sendKeys(text),
    async drag(from, to) {
      const start = await middleOf(from);
      const end = await middleOf(to);
      await driver.actions().move(start).press().move(end).release().perform();
    },
    evaluate: (expression) => driver.executeScript(`return ${expression}`),
    close: () => driver.quit().finally(stop),
  };
}
