// A visit to the app, and the user's hands.
import { DESKTOP, PHONE, newProfile } from "../browser.js";
import { serve } from "./host.js";

export const DEVICES = [
  { name: "desktop", ...DESKTOP },
  { name: "phone-offline", ...PHONE, colorScheme: "dark", isOffline: true },
];

/** With `isOffline`, the host and the network are gone after the first visit. */
export async function visit(test, address = "", { isOffline, ...options } = {}) {
  const { home, close } = await serve();
  test.after(close);
  const profile = await newProfile(test, home, options);
  const page = await profile.newPage();
  if (isOffline) {
    await page.goto(home);
    await page.waitForFunction("navigator.serviceWorker.controller");
    await page.goto("about:blank");
    close();
    await profile.setOffline(true);
  }
  await page.goto(home + address);
  await page.waitForSelector("main");
  return Object.assign(page, { home, hasTouch: options.hasTouch });
}

export const withQuery = (screen, query) => `#/${screen}?${new URLSearchParams(query)}`;

export const touch = (page, target) => (page.hasTouch ? target.tap() : target.click());

export const press = (page, name) =>
  touch(page, page.getByRole("button", { name, exact: true }).last());

export const place = (page, name) => page.locator(`[data-place="${name}"]`);

/** By two presses, once the piece may move. */
export async function move(page, from, to) {
  await touch(page, page.locator(`[data-place="${from}"][data-movable]`));
  await touch(page, page.locator(`[data-place="${to}"][data-target]`));
}

export async function middleOf(target) {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export const saved = (page) => page.waitForSelector("html:not([data-saving])");

export async function reload(page) {
  await saved(page);
  await page.reload();
  await page.waitForSelector("main");
}

export const chooseFile = (page, name, content) =>
  page.setInputFiles("input[type=file]", {
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(content),
  });
