// One server and one browser for a file of tests, and pages that fail their test at any script error.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, before } from "node:test";
import axe from "axe-core";
import { chromium, firefox } from "playwright-core";
import { Server } from "./server.js";

export const desk = { viewport: { width: 1440, height: 900 } };
export const phone = { viewport: { width: 390, height: 740 }, isMobile: true, hasTouch: true };

/**
 * @param {string} setting
 * @param {string[]} names
 */
function findProgram(setting, names) {
  const places = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env[setting] || places.find(existsSync);
  assert.ok(found, `There is no ${names[0]} on PATH; install it, or set ${setting} to the browser's program.`);
  return found;
}

function launchChromium() {
  const args = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
  return chromium.launch({ executablePath: findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]), args });
}

/**
 * This channel drives a stock Firefox over WebDriver BiDi, where the default needs Playwright's own build.
 * Playwright 1.66 sends emulation.setMediaFeaturesOverride, which Firefox ESR 153 lacks, so package.json holds it at 1.64.
 */
export const launchFirefox = () => firefox.launch({ channel: "moz-firefox", executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]) });

export function stage(launch = launchChromium) {
  const server = new Server();
  let browser;
  before(async () => {
    await server.start();
    browser = await launch();
  });
  after(async () => {
    await browser?.close();
    await server.remove();
  });

  /**
   * Opens a URL in a browser profile of its own.
   * @param {import("node:test").TestContext} t
   * @param {string} url
   * @param {object} device
   */
  async function open(t, url, device) {
    const context = await browser.newContext(device);
    const page = await context.newPage();
    page.setDefaultTimeout(20_000);
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    // A refused request is logged too, but that is the API at work. A breach of the policy is not.
    page.on("console", (message) => message.type() === "error" && !message.text().startsWith("Failed to load resource") && errors.push(message.text()));
    t.after(async () => {
      await context.close();
      assert.deepEqual(errors, []);
    });
    await page.goto(new URL(url, server.url).href);
    return page;
  }

  /** Signs in with the key, at a fight or at one of the account's screens, such as "roster=v5". */
  async function storyteller(t, place = "", device = desk) {
    const page = await open(t, `/table#${place.id ? `fight=${place.id}` : place}`, device);
    await page.getByLabel("API key").fill(server.key);
    await page.keyboard.press("Enter");
    await page.locator(place.id ? ".connection.live" : ".lobby").waitFor();
    return page;
  }

  /** Opens a token's link on a phone. */
  async function guest(t, token) {
    const page = await open(t, `/table#token=${token}`, phone);
    await page.locator(".connection.live").waitFor();
    return page;
  }
  return { server, open, storyteller, guest };
}

/**
 * Holds what is on the screen to axe's rules in both themes, to the screen's width, to a finger's size on a phone, and to words that people use.
 * @param {import("playwright-core").Page} page
 */
export async function assertUsable(page) {
  await page.waitForFunction(() => !document.querySelector("[aria-busy], [aria-disabled]") && document.getAnimations().length === 0);
  await page.evaluate(axe.source);
  for (const [colorScheme, runOnly] of [["dark", ["color-contrast"]], ["light", undefined]]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate((rules) => window.axe.run({ preload: false, resultTypes: ["violations"], runOnly: rules }), runOnly);
    assert.deepEqual(violations.map((v) => `${colorScheme} ${v.id}: ${v.nodes.map((node) => node.html).join(" ")}`), []);
  }
  const overflowing = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll("dialog .body, .panel, .card")].filter((e) => e.scrollWidth > e.clientWidth + 1).map((e) => e.className || e.tagName));
  assert.deepEqual(overflowing, [], "these scroll sideways");
  assert.deepEqual(await page.evaluate(smallTargets), [], "these are under 44 pixels");
  assert.doesNotMatch(await page.locator("body").innerText(), /(^|\s)\/[a-z]+[/:]|\b(prompt )?p\d+\b|\b(event|seq) \d+|`|\([A-Z\d]+-\d+[,)]/, "a JSON Pointer, an id, an event's number or a rule's is shown");
}

/** Runs in the browser. A box in a label is pressed by its label, and a link within a sentence is exempt, as in WCAG. */
function smallTargets() {
  if (!matchMedia("(pointer: coarse)").matches) return [];
  return [...document.querySelectorAll("button, a:not(p a), summary, select, input, textarea, [role=option], [data-dot]")].filter((element) => {
    const { width, height } = (element.closest("label") ?? element).getBoundingClientRect();
    return element.checkVisibility() && !element.disabled && Math.min(width, height) < 43.9;
  }).map((element) => `${element.tagName} ${element.getAttribute("aria-label") ?? element.textContent}`);
}
