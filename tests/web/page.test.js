// The pages that the program writes: `analyze --html` and `perft --mates --html`.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  PHONE,
  PHONE_ON_ITS_SIDE,
  assertBoardInView,
  assertUsable,
  boardSfen,
  newProfile,
  picture,
  sees,
  swipe,
} from "./browser.js";
import { BLUNDER_GAME, MARKUP, tempFolder, yomikiri } from "./support.js";

const FOUL_GAME = `開始日時：2024/05/06
手合割：香落ち
下手：Pupil
上手：Teacher
1 ３四歩(33)
2 ７六歩(77)
3 ８八角成(22)
4 ２六歩(27)
5 ７九馬(88)
6 ５五飛(28)
*A rook cannot go there.
7 反則勝ち
`;

const folder = tempFolder();
const games = join(folder, "games");
mkdirSync(games);
writeFileSync(join(games, "a.kifu"), BLUNDER_GAME);
writeFileSync(join(games, "b.kifu"), FOUL_GAME);
writeFileSync(join(games, "c.kifu"), "手合割：平手\n1 ７六角(55)\n2 ３四歩(33)\n");
const review = join(folder, "review.html");
assert.throws(() => yomikiri(["analyze", games, "--nodes", "3000", "--html", review]), {
  status: 1,
});

async function open(test, { file = review, address = "", ...options } = {}) {
  const home = pathToFileURL(file).href;
  const page = await (await newProfile(test, home, { offline: true, ...options })).newPage();
  await page.goto(home + address);
  return page;
}

const heading = (page) => page.textContent("move-card h2");
const focusedText = (page) => page.textContent(":focus");

test("keys step through the game, and a bad move gets two arrows that are explained", async (t) => {
  const page = await open(t);
  for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowRight");
  assert.equal(await heading(page), "3 ▲３三角成");
  assert.equal(await page.textContent("move-card .badge"), "Blunder");
  assert.equal(await page.locator(".arrow.played, .arrow.best").count(), 2);
  assert.deepEqual(await page.locator(".legend span").allTextContents(), [
    "Move played",
    "Best move",
  ]);
  assert.equal(await page.getAttribute('[data-place="3c"]', "aria-label"), "3c Black horse");
  await assertUsable(page);
  await picture(page, "page-desktop");
  await page.keyboard.press("End");
  assert.equal(await heading(page), "Resignation");
  assert.equal(
    await boardSfen(page),
    "lnsgkgsnl/1r7/ppppppbpp/6p2/4b4/2P4P1/PP1PPPP1P/7R1/LNSGKGSNL b - 1",
  );
});

test("the best line plays out, and the game comes back", async (t) => {
  const page = await open(t);
  await page.click(".turn");
  const played = await boardSfen(page);
  await page.keyboard.press("b");
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.getAttribute(".chip[aria-current]", "data-moves"), "2");
  assert.notEqual(await boardSfen(page), played);
  await page.keyboard.press("Escape");
  assert.equal(await boardSfen(page), played);

  const { width } = await page.locator("chance-graph").boundingBox();
  await page.click("chance-graph", { position: { x: width * 0.68, y: 40 } });
  assert.match(await heading(page), /^4 /);
});

test("the address keeps the game, move, side and language", async (t) => {
  const page = await open(t, { address: "#move=2" });
  await page.click('move-list [data-branch="1"]');
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("f");
  await page.click("#language");
  const assertKept = async () => {
    await sees(page, "move-card h2", "4 △８四歩");
    assert.equal(await page.textContent(".comment"), "A quieter way.");
    assert.equal(await page.getAttribute(".stand.near", "data-hand"), "white");
    assert.equal(await page.getAttribute("html", "lang"), "ja");
    assert.match(await page.textContent("#game :checked"), /a\.kifu/);
  };
  await page.reload();
  await assertKept();
  await page.selectOption("#game", { index: 1 });
  await sees(page, "h1", "Pupil");
  await page.goBack();
  await assertKept();

  await page.goto(page.url().replace(/#.*/, "#game=9&move=x-1.7&line=5.5&lang=xx"));
  await sees(page, "move-card h2", "Starting position");
});

test("it shows a foul, a handicap, and what was skipped", async (t) => {
  const page = await open(t, { address: "#game=2&move=6" });
  assert.match(await heading(page), /^6 ▲５五飛/);
  assert.equal(await page.textContent("move-card .badge"), "Foul");
  assert.equal(await page.textContent(".comment"), "A rook cannot go there.");
  assert.equal(await page.getAttribute('[data-place="5e"]', "data-piece"), "R");
  assert.match(await page.textContent("#facts"), /lance.*White wins/i);
  assert.equal(
    await page.textContent("#game :checked"),
    "2. Pupil – Teacher · 2024/05/06 · b.kifu",
  );
  assert.match(await page.textContent("#skipped"), /games\/c\.kifu.*line 2/s);
  assert.ok(!readFileSync(review, "utf8").includes(folder), "the page gives away a path");
});

test("a range of moves keeps its place in the game, and has its candidates", async (t) => {
  const file = join(folder, "range.html");
  const range = ["--from", "3", "--to", "4", "--multipv", "2"];
  yomikiri(["analyze", "-", "--nodes", "3000", ...range, "--html", file], BLUNDER_GAME);
  const page = await open(t, { file, address: "#move=3" });
  assert.equal(await page.textContent("move-card .badge"), "Blunder");
  assert.equal(await page.getAttribute('[data-place="3c"]', "data-piece"), "+B");
  assert.equal(await page.locator("move-card .line").count(), 2);
  assert.match(await page.textContent("#method"), /3,000 nodes/);
  await page.keyboard.press("ArrowLeft");
  assert.equal(await page.locator("move-card .badge, .arrow").count(), 0);
});

test("names and comments stay text", async (t) => {
  const page = await open(t, { address: "#move=1" });
  assert.ok((await page.textContent("h1")).includes(MARKUP));
  assert.equal(await page.textContent(".comment"), "<b>bold</b> <!--");
  assert.equal(await page.locator("img, .comment b").count(), 0);
});

test("the focus stays where it was after Enter", async (t) => {
  const page = await open(t, { address: "#move=3" });
  for (const selector of ['.chip[data-moves="2"]', ".turn", '[data-step="last"]', "#language"]) {
    const target = await page.locator(selector).first().elementHandle();
    await target.press("Enter");
    assert.ok(await target.evaluate((node) => node.matches(":focus")), selector);
  }
  await page.focus("move-list [aria-current]");
  await page.keyboard.press("ArrowLeft");
  assert.match(await focusedText(page), /５五角/);
});

test("on a phone, a scroll that starts on the graph keeps the move", async (t) => {
  const page = await open(t, {
    ...PHONE,
    locale: "ja-JP",
    colorScheme: "dark",
    address: "#move=3",
  });
  await assertUsable(page);
  await picture(page, "page-phone");
  await page.evaluate("scrollTo(0, 250)");
  const middle = async () => {
    const { x, y, width, height } = await page.locator("chance-graph").boundingBox();
    return { x: x + 0.9 * width, y: y + height / 4 };
  };
  const from = await middle();
  await swipe(page, from, { x: from.x - 8, y: from.y - 120 });
  await page.waitForFunction("scrollY > 250");
  assert.match(await heading(page), /^3 /);
  await assertBoardInView(page);

  await page.evaluate("scrollTo(0, document.body.scrollHeight)");
  await assertBoardInView(page);
});

test("a phone on its side keeps the board in view along a line", async (t) => {
  const page = await open(t, { ...PHONE_ON_ITS_SIDE, address: "#move=3" });
  await page.evaluate("scrollTo(0, document.body.scrollHeight)");
  await page.locator(".line .chip").last().tap();
  await sees(page, "move-card button", "Back to the game");
  await assertBoardInView(page);
  await assertUsable(page);
  await picture(page, "page-landscape");

  const before = await page.locator("chance-graph").elementHandle();
  await before.scrollIntoViewIfNeeded();
  const { x, y, width } = await before.boundingBox();
  await swipe(page, { x: x + width / 2, y: y + 30 }, { x: x + width - 2, y: y + 32 });
  await sees(page, "move-card h2", /^6 /);
});

test("Black's mark is the darker one in dark mode too", async (t) => {
  const page = await open(t, { colorScheme: "dark" });
  const brightness = async (side) => {
    const shot = await page.locator(`h1 .mark.${side}`).screenshot();
    return page.evaluate(
      async (bytes) => {
        const { createImageBitmap, OffscreenCanvas } = globalThis;
        const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
        canvas.drawImage(image, 0, 0);
        return canvas.getImageData(image.width / 2, 0.6 * image.height, 1, 1).data[0];
      },
      [...shot],
    );
  };
  assert.ok((await brightness("black")) < 50);
  assert.ok((await brightness("white")) > 200);
  await assertUsable(page);
});

test("the mates page has Japanese, dark mode and pages", async (t) => {
  const file = join(folder, "mates.html");
  yomikiri(["perft", "3", "--sfen", "4k4/9/4P4/9/9/9/9/9/9 b RBGS 1", "--mates", "--html", file]);
  const page = await open(t, { file, ...PHONE, locale: "ja-JP", colorScheme: "dark" });
  assert.match(await page.textContent("h1"), /^深さ 3: 詰み \d+ 通り/);
  assert.equal(await page.locator("shogi-board").count(), 60);
  assert.equal(
    await page.evaluate("getComputedStyle(document.documentElement).backgroundColor"),
    "rgb(22, 21, 19)",
  );
  await picture(page, "mates-phone");
  await page.locator("nav a").last().tap();
  await page.locator("figcaption b", { hasText: /^1\. / }).waitFor({ state: "detached" });
  await page.tap("#language");
  await sees(page, "h1", /^Depth 3: \d+ checkmates/);
  await page.reload();
  await sees(page, "figcaption", "such as");
  assert.notEqual(await page.textContent("figcaption b"), "1. ");
  await assertUsable(page);
});
