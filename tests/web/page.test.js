import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { tempFolder, yomikiri } from "./support.js";

const NAME = "</script><img src=x onerror=alert(1)>";
const RECORD = `先手：${NAME}
手合割：平手
1 ７六歩(77)
*<b>bold</b> <!--
2 ３四歩(33)
3 ３三角成(88)
4 同角(22)
5 ２六歩(27)
6 ５五角打
7 投了
`;
const file = join(tempFolder(), "review.html");
let browser;

before(async () => {
  yomikiri(["analyze", "-", "--nodes", "3000", "--html", file], RECORD);
  browser = await chromium.launch({
    executablePath: execSync("command -v chromium").toString().trim(),
    chromiumSandbox: process.getuid() !== 0,
  });
});
after(() => browser?.close());

async function open(context, options = {}) {
  const page = await browser.newPage({ locale: "en-GB", offline: true, ...options });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  context.after(() => assert.deepEqual(faults, []));
  return page;
}

const heading = (page) => page.textContent("#current h2");

test("keys step through the game, and a bad move gets two arrows", async (context) => {
  const page = await open(context);
  for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowRight");
  assert.equal(await heading(page), "3 ▲３三角成");
  assert.equal(await page.textContent("#current .badge"), "Blunder");
  assert.equal(await page.locator(".arrow.played, .arrow.best").count(), 2);
  assert.equal(await page.textContent("#board .promoted"), "馬");
  await page.keyboard.press("End");
  assert.equal(await heading(page), "6 △５五角打");
  assert.equal(await page.locator("#board .piece").count(), 40);
});

test("the best line plays out, and the game comes back", async (context) => {
  const page = await open(context);
  await page.click(".turn");
  const played = await page.innerHTML("#board");
  await page.keyboard.press("b");
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.locator(".line button").nth(1).getAttribute("aria-current"), "true");
  assert.notEqual(await page.innerHTML("#board"), played);
  await page.keyboard.press("Escape");
  assert.equal(await page.innerHTML("#board"), played);
});

test("a click on the graph goes to that move", async (context) => {
  const page = await open(context);
  const { width } = await page.locator("#graph").boundingBox();
  await page.click("#graph", { position: { x: width * 0.68, y: 40 } });
  assert.match(await heading(page), /^4 /);
});

test("names and comments stay text", async (context) => {
  const page = await open(context);
  await page.keyboard.press("ArrowRight");
  assert.ok((await page.textContent("h1")).includes(NAME));
  assert.match(await page.textContent(".comment"), /<b>bold<\/b> <!--/);
  assert.equal(await page.locator("img, .comment b").count(), 0);
});

test("a Japanese phone gets Japanese, with nothing off the screen", async (context) => {
  const page = await open(context, {
    locale: "ja-JP",
    viewport: { width: 340, height: 700 },
    hasTouch: true,
  });
  assert.equal(await heading(page), "開始局面");
  await page.tap("#forward");
  assert.ok((await page.evaluate("document.documentElement.scrollWidth")) <= 340);
  await page.tap("#language");
  assert.match(await page.textContent("#facts"), /6 moves/);
});
