// What is kept on the device: the app itself, the settings and a network.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  PHONE,
  PHONE_ON_ITS_SIDE,
  assertBoardInView,
  assertUsable,
  picture,
  sees,
} from "../browser.js";
import { SITE } from "./host.js";
import { chooseFile, move, press, reload, saved, visit } from "./support.js";

test("the app is under 8 MiB", () => {
  const sizes = readdirSync(SITE, { recursive: true }).map(
    (file) => statSync(join(SITE, file)).size,
  );
  assert.ok(sizes.reduce((sum, size) => sum + size) < 8 * 2 ** 20);
});

test("a Japanese phone gets Japanese, and settings last and reach other tabs", async (t) => {
  const page = await visit(t, "", {
    ...PHONE,
    locale: "ja-JP",
    viewport: { width: 340, height: 660 },
  });
  await move(page, "7g", "7f");
  await sees(page, ".status", /^△.*あなたの番です/);
  await assertUsable(page);
  await picture(page, "play-ja");
  await page.setViewportSize(PHONE_ON_ITS_SIDE.viewport);
  await page.evaluate("scrollTo(0, document.body.scrollHeight)");
  await assertBoardInView(page);
  await picture(page, "play-landscape");

  const other = await page.context().newPage();
  await other.goto(`${page.home}#/settings`);
  await other.getByLabel("ダーク").check();
  await other.getByLabel("英字").check();
  await assertUsable(other);
  await picture(other, "settings-ja");
  await other.getByLabel("English").check();
  await sees(page, ".status", "Your move");
  await reload(page);
  assert.equal(await page.getAttribute("html", "data-theme"), "dark");
  assert.equal(await page.textContent('[data-place="7f"]'), "P");
});

test("a network is checked, kept and used; a game is deleted and brought back", async (t) => {
  const page = await visit(t, "#/settings");
  await chooseFile(page, "nn.bin", "This is no network.");
  await sees(page, ".notice", /Could not open nn\.bin\. \S/);
  await sees(page, ".status", "built-in");
  await chooseFile(page, "mine.net", readFileSync(join(SITE, "../../network/best.net")));
  await sees(page, ".status", "mine.net");
  await reload(page);
  await sees(page, ".status", "mine.net");

  await page.goto(`${page.home}#/review`);
  await chooseFile(page, "a.usi", "startpos moves 7g7f");
  await page.waitForSelector('[data-review="done"]');
  assert.doesNotMatch(await page.textContent("[data-review] details p"), /built-in/);
  assert.equal(await page.locator(".notice").count(), 0);

  await page.getByRole("link", { name: "Review" }).click();
  await page.getByRole("button", { name: "Delete" }).click();
  await page.waitForSelector(".library", { state: "detached" });
  await press(page, "Undo");
  await page.click(".library a");
  await page.waitForSelector('[data-review="done"]');
});

test("what a newer version stored is left alone", async (t) => {
  const page = await visit(t, "#/settings");
  await saved(page);
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        globalThis.indexedDB.open("yomikiri", 99).onsuccess = ({ target }) =>
          resolve(target.result.close());
      }),
  );
  await page.getByRole("link", { name: "Play" }).click();
  await move(page, "7g", "7f");
  await sees(page, ".notice", /could not be saved.*newer version/);
  await sees(page, ".status", "Your move");
  assert.deepEqual(await page.evaluate("indexedDB.databases()"), [
    { name: "yomikiri", version: 99 },
  ]);
});
