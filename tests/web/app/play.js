import assert from "node:assert/strict";
import { test } from "node:test";
import { assertBoardInView, assertUsable, boardSfen, picture, sees, swipe } from "../browser.js";
import {
  DEVICES,
  middleOf,
  move,
  place,
  press,
  reload,
  saved,
  touch,
  visit,
  withQuery,
} from "./support.js";

const START = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1";

/** Waits until the move list has so many moves. */
const movesReach = (page, count) =>
  sees(page, "move-list li:last-child .number", new RegExp(`^${count}$`));

async function drag(page, from, to) {
  const start = await middleOf(page.locator(`[data-place="${from}"][data-movable]`));
  const end = await middleOf(place(page, to));
  if (page.hasTouch) return swipe(page, start, end);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
  await page.mouse.up();
}

for (const { name, ...device } of DEVICES) {
  test(`${name}: a game, from the first move to its review`, async (t) => {
    const page = await visit(t, "", device);
    await assertUsable(page);
    await picture(page, `setup-${name}`);
    await touch(page, place(page, "2h"));
    assert.equal(await page.locator("[data-target]").count(), 6);
    await move(page, "7g", "7f");
    await movesReach(page, 2);
    await drag(page, "2g", "2f");
    await movesReach(page, 4);

    await press(page, "Hint");
    await sees(page, ".status", /^Hint: ▲/);
    assert.equal(await page.locator(".arrow.best").count(), 1);
    await assertBoardInView(page);
    await assertUsable(page);
    await picture(page, `play-${name}`);

    await press(page, "Take back");
    await movesReach(page, 2);
    const position = await boardSfen(page);
    await reload(page);
    assert.equal(await boardSfen(page), position);

    await press(page, "Resign");
    await press(page, "Resign");
    await sees(page, ".status", "You lost · Resignation");
    await press(page, "Review");
    await page.waitForSelector('[data-review="done"]');
    assert.match(await page.textContent("h1"), /You – △Yomikiri level 3/);
  });
}

test("the giver of a handicap moves first, and a clock runs out", async (t) => {
  const page = await visit(t);
  await page.clock.install();
  await page.getByLabel("Handicap").selectOption("2-piece");
  await page.getByLabel("Clock").selectOption("10s");
  await press(page, "Start the game");
  await page.waitForSelector('move-list [data-ply="1"]');
  assert.doesNotMatch((await boardSfen(page)).split(" ")[0], /[rb]/);
  await page.clock.runFor(11_000);
  await sees(page, ".status", "You lost · Loss on time");
  assert.equal(await page.textContent(".stand.near .clock"), "0:00");
});

test("promotion is asked, the keyboard plays, and perpetual check loses", async (t) => {
  const page = await visit(t, withQuery("play", { sfen: "8k/9/5N1R1/6NN1/9/9/9/9/4K4 b - 1" }));
  await place(page, "2c").press("Enter");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await picture(page, "promotion");
  assert.equal(await page.textContent(":focus"), "龍Promote");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  for (let turn = 1; turn < 6; turn++) {
    await movesReach(page, 2 * turn);
    await move(page, ...(turn % 2 ? ["1c", "2c"] : ["2c", "1c"]));
    await page.click(".promotion button:last-child");
  }
  await sees(page, ".status", "You lost · Perpetual check");
});

test("a drop mates, and an entered king declares", async (t) => {
  const page = await visit(t, withQuery("play", { sfen: "4k4/9/4P4/9/9/9/9/9/4K4 b G 1" }));
  await move(page, "G*", "5b");
  await sees(page, ".status", "You won · Mate");

  await page.goto(
    page.home + withQuery("play", { sfen: "RBGGKGGBR/SSSS5/9/9/9/9/9/9/4k4 b 2P 1" }),
  );
  await press(page, "Start the game");
  await press(page, "Declare a win");
  await sees(page, ".status", "You won · Declaration");
});

test("two tabs with one game keep both its courses", async (t) => {
  const first = await visit(t);
  await press(first, "Start the game");
  await sees(first, ".status", "Your move");
  await saved(first);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await sees(second, ".status", "Your move");
  assert.equal(await boardSfen(second), START);

  await move(first, "7g", "7f");
  await movesReach(first, 2);
  await saved(first);
  await move(second, "2g", "2f");
  await sees(second, ".notice", "copy");
  await movesReach(second, 2);
  assert.notEqual(second.url(), first.url());
  for (const [page, square] of [
    [first, "7f"],
    [second, "2f"],
  ]) {
    await reload(page);
    assert.equal(await place(page, square).getAttribute("data-piece"), "P");
  }
});
