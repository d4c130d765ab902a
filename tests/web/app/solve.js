import assert from "node:assert/strict";
import { test } from "node:test";
import { assertBoardInView, assertUsable, boardSfen, picture, sees } from "../browser.js";
import { DEVICES, move, place, press, reload, touch, visit, withQuery } from "./support.js";

const tool = (page, name) => touch(page, page.locator(`[data-tool="${name}"]`));

for (const { name, ...device } of DEVICES) {
  test(`${name}: a problem is set up by hand, solved, and its answer read`, async (t) => {
    const page = await visit(t, "#/solve", device);
    await assertUsable(page);
    await picture(page, `problems-${name}`);
    await press(page, "Set up a position");
    for (const [piece, ...squares] of [
      ["k", "5a"],
      ["s", "4a", "6a"],
      ["S", "5c"],
      ["B", "1f", "1f"],
    ]) {
      await tool(page, piece);
      for (const square of squares) await touch(page, place(page, square));
    }
    await touch(page, place(page, "S*"));
    await touch(page, place(page, "S*"));
    await sees(page, ".notice", "No silver is left");
    await press(page, "Close");
    await reload(page);
    assert.equal(await boardSfen(page), "3sks3/9/4S4/9/9/8+B/9/9/9 b S2rb4g4n4l18p 1");
    await assertUsable(page);
    await picture(page, `editor-${name}`);
    await press(page, "Solve");
    await sees(page, "h1", "Mate in 3");

    await move(page, "1f", "1g");
    await sees(page, ".status", "is not a check");
    await move(page, "S*", "5b");
    await sees(page, ".status", "there is no mate");
    await press(page, "Take back");
    await press(page, "Hint");
    await page.waitForSelector('[data-place="1f"][data-hinted]');
    await move(page, "1f", "5b");
    await sees(page, ".status", "Go on");
    await reload(page);
    const left = (await place(page, "4a").getAttribute("data-piece")) ? "6b" : "4b";
    await move(page, "S*", left);
    await sees(page, ".status", "Solved: mate in 3");
    await assertBoardInView(page);
    await picture(page, `attempt-${name}`);

    await press(page, "Answer");
    await sees(page, ".verdict .badge", /^Sound$/);
    await touch(page, page.locator(".branch-list button").first());
    assert.equal(await place(page, "5b").getAttribute("data-piece"), "s");
    await assertUsable(page);
    await picture(page, `answer-${name}`);
  });
}

test("cooks, a failed attack and an impossible position are named", async (t) => {
  const page = await visit(t, "#/solve");
  await page.getByLabel("Paste a problem").fill("8k/9/7PP/9/9/9/9/9/9 b G 1");
  await press(page, "Open the text");
  await press(page, "Answer");
  await sees(page, ".verdict .badge", "Cooked");
  await sees(page, ".branch-list button", /Move 1 · Cook/);

  await page.goto(page.home + withQuery("open", { problem: "4k4/9/9/9/9/9/9/9/9 b G 1" }));
  await sees(page, "h1", "No mate");
  await press(page, "Answer");
  await sees(page, ".branch-list button", /▲G\*5b △Kx5b/);

  await page.goto(page.home + withQuery("edit", { sfen: "P3k4/9/9/9/9/9/9/9/9 b - 1" }));
  await sees(page, ".status", /not possible.*pawn.*9a/);
  assert.equal(
    await page.getByRole("button", { name: "Solve" }).getAttribute("aria-disabled"),
    "true",
  );
});
