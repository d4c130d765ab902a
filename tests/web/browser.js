// Chromium, and what every page is held to.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const DESKTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 760, height: 360 } };

// Only a hang reaches this. Nothing is timed.
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);

const browser = await chromium.launch({
  executablePath: execSync("command -v chromium").toString().trim(),
  chromiumSandbox: process.getuid() !== 0,
});
after(() => browser.close());

/** A fresh profile. The test fails if a page throws, or asks for anything outside `home`. */
export async function newProfile(test, home, options = {}) {
  const profile = await browser.newContext({
    locale: "en-GB",
    reducedMotion: "reduce",
    ...DESKTOP,
    ...options,
  });
  profile.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  profile.on("weberror", (fault) => faults.push(fault.error().stack));
  profile.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(home) && !/^(data|blob):/.test(url)) faults.push(url);
  });
  test.after(async () => {
    await profile.close();
    assert.deepEqual(faults, []);
  });
  return profile;
}

export const boardSfen = (page) => page.getAttribute("shogi-board .table", "data-sfen");

/** Waits for an element with that text. */
export const sees = (page, selector, hasText) =>
  page.locator(selector, { hasText }).first().waitFor();

/** Contrast, names and roles, by axe; no sideways scrolling; and on a touch screen, 44 px targets. */
export async function assertUsable(page) {
  await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    const { axe, document, matchMedia } = globalThis;
    const { violations } = await axe.run({
      runOnly: ["wcag2a", "wcag2aa"],
      resultTypes: ["violations"],
    });
    const found = violations.map(
      ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
    );
    const { scrollWidth, clientWidth } = document.documentElement;
    if (scrollWidth > clientWidth) found.push(`the page is ${scrollWidth} px wide`);
    if (!matchMedia("(pointer: coarse)").matches) return found;
    // Nine squares of 44 px do not fit on a phone.
    for (const target of document.querySelectorAll("button, select, summary, a")) {
      const { width, height } = target.getBoundingClientRect();
      const isSmall = width > 0 && Math.min(width, height) < 43.9;
      if (isSmall && !target.matches(".square, .held")) found.push(`small: ${target.outerHTML}`);
    }
    return found;
  });
  assert.deepEqual(faults, []);
}

export async function assertBoardInView(page) {
  const box = await page.locator("shogi-board .table").boundingBox();
  const { width, height } = page.viewportSize();
  assert.ok(box.x >= 0 && box.y >= 0, `the board starts at ${box.x}, ${box.y}`);
  assert.ok(box.x + box.width <= width && box.y + box.height <= height, "the board is cut off");
  assert.ok(box.height > 0.5 * height, "the board is small");
}

/** A real touch, which the browser may turn into a scroll. */
export async function swipe(page, from, to) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  for (const share of [0.1, 0.3, 0.6, 1]) {
    await touch("touchMove", {
      x: from.x + share * (to.x - from.x),
      y: from.y + share * (to.y - from.y),
    });
  }
  await touch("touchEnd");
}

/** With SCREENSHOTS=FOLDER, the tests leave pictures of what they saw. */
export async function picture(page, name) {
  const folder = process.env.SCREENSHOTS;
  if (!folder) return;
  mkdirSync(folder, { recursive: true });
  await page.screenshot({ path: join(folder, `${name}.png`) });
}
