import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { assertBoardInView, assertUsable, boardSfen, picture, sees } from "../browser.js";
import { BLUNDER_GAME, MARKUP, sharedRecords } from "../support.js";
import { DEVICES, chooseFile, move, press, reload, touch, visit, withQuery } from "./support.js";

const reviewed = (page) => page.waitForSelector('[data-review="done"]');

async function download(page, format) {
  await page.getByLabel("Format").selectOption(format);
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  return readFile(await file.path());
}

/** As the browser sends it, for a file or for text. */
const send = (page, type, { name, text }) =>
  page.evaluate(
    ([type, name, text]) => {
      const { DataTransfer, DragEvent, ClipboardEvent, document } = globalThis;
      const data = new DataTransfer();
      if (name) data.items.add(new File([text], name));
      else data.setData("text/plain", text);
      const fields = { bubbles: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, fields));
    },
    [type, name, text],
  );

for (const { name, ...device } of DEVICES) {
  test(`${name}: a record is reviewed, varied, drilled and saved`, async (t) => {
    const page = await visit(t, "#/review", device);
    await picture(page, `open-${name}`);
    await chooseFile(page, "game.kifu", BLUNDER_GAME);
    await reviewed(page);
    assert.ok((await page.textContent("h1")).includes(MARKUP));
    await touch(page, page.locator(".turn", { hasText: "Blunder" }).first());
    await sees(page, "move-card h2", "3 ▲B-3c+");
    assert.equal(await page.locator(".arrow").count(), 2);
    await assertBoardInView(page);
    await assertUsable(page);

    await press(page, "Back");
    await move(page, "5g", "5f");
    await sees(page, ".analysis .chip", /^△/);
    await picture(page, `trial-${name}`);
    await press(page, "Keep as a variation");
    await sees(page, "move-card h2", "3 ▲P-5f");
    await reload(page);
    await sees(page, ".branches [aria-pressed=true]", "▲P-5f");
    assert.equal(await page.locator("main img, .comment b").count(), 0);

    await press(page, "Save or share");
    await page.getByLabel("With the review as comments").check();
    const kif = new TextDecoder("shift_jis").decode(await download(page, "kif"));
    assert.match(kif, /<b>bold<\/b>.*評価値.*変化：3手.*６六歩.*変化：3手\s+3 ５六歩/s);
    await assertUsable(page);
    await picture(page, `export-${name}`);
    await press(page, "Close");

    await touch(page, page.getByRole("button", { name: "Drill Black" }));
    await move(page, "8h", "4d");
    await sees(page, '.status[data-tone="bad"]', "leaves a winning chance");
    await picture(page, `drill-${name}`);
    await press(page, "Try again");
    await press(page, "Hint");
    await press(page, "Answer");
    const best = /is ▲\w-?x?(\d\w)(\+?)/.exec(await page.textContent("main p.faint"));
    await move(page, await page.getAttribute("[data-hinted]", "data-place"), best[1]);
    if (await page.locator(".promotion").count())
      await page.click(`[data-answer$="${best[2] || best[1]}"]`);
    await sees(page, '.status[data-tone="good"]', "is the best move");
    await sees(page, "main", "Found: 1 of");
  });
}

test("a link brings a game or a position to another device", async (t) => {
  const page = await visit(t, "#/review");
  await send(page, "paste", { text: BLUNDER_GAME });
  await sees(page, "move-card h2", "Starting position");
  await page.keyboard.press("ArrowRight");
  await press(page, "Save or share");
  const field = await page.getByLabel("Link to this game").elementHandle();
  await page.waitForFunction((input) => input.value, field);
  const [game, position] = [
    await field.inputValue(),
    await page.getByLabel("Link to this position").inputValue(),
  ];
  const sfen = await boardSfen(page);
  await page.close();

  const other = await visit(t, new URL(game).hash);
  await sees(other, ".comment", "<b>bold</b> <!--");
  assert.equal(await boardSfen(other), sfen);
  await other.goto(other.home + new URL(position).hash);
  await sees(other, "h1", "A position");
  assert.equal(await boardSfen(other), sfen);
  await other.goto(other.home + new URL(game).hash.slice(0, -20));
  await sees(other, "main", "cut short or damaged");
});

test("a long review fills its graph, and can be stopped", async (t) => {
  const page = await visit(t, "#/review");
  const shuffles = ["2h3h 8b7b", "3h4h 7b6b", "4h5h 6b5b", "5h6h 5b4b", "6h7h 4b3b", "7h2h 3b8b"];
  const moves = [1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((file) => [
    ...shuffles,
    `${file}g${file}f ${file}c${file}d`,
  ]);
  await send(page, "drop", { name: "long.usi", text: `startpos moves ${moves.join(" ")}` });
  await page.waitForSelector('[data-review="running"] path.white:not(.key)[d^="M"]', {
    state: "attached",
  });
  await page.keyboard.press("End");
  await sees(page, "move-card h2", /^126 /);
  await press(page, "Stop");
  await page.waitForSelector('[data-review="stopped"]');
  await reload(page);
  await page.waitForSelector('[data-review="stopped"]');
});

test("bad input is refused with its cause, and a foul is shown", async (t) => {
  const page = await visit(t, "#/review");
  await chooseFile(page, "bad.kifu", "手合割：平手\n1 ７六角(55)\n2 ３四歩(33)\n");
  await sees(page, ".notice", /Could not open bad\.kifu.*line 2.*no bishop/);
  await chooseFile(page, "huge.kifu", " ".repeat(3 << 20));
  await sees(page, ".notice", "larger than 2 MiB");
  await page.goto(page.home + withQuery("open", { position: "4k4/9/9/9/P8/P8/9/9/4K4 b - 1" }));
  await sees(page, "main", /Could not open the link.*pawns/);
  await page.goto(`${page.home}#/review/nothing`);
  await sees(page, "main", "not stored on this device");

  await send(page, "paste", {
    text: "手合割：平手\n1 ７六歩(77)\n2 ５五飛(82)\n*Too far.\n3 反則勝ち\n",
  });
  await page.click('move-list [data-ply="2"]');
  await sees(page, "move-card", /Foul.*Too far/);
  assert.equal(await page.locator("[data-movable]").count(), 0);
});

test("a record is edited, and a format that cannot hold it says so", async (t) => {
  const page = await visit(t, "#/review");
  await send(page, "paste", { text: "startpos" });
  await page.getByLabel("Engine’s answer").uncheck();
  await press(page, "Comment");
  await page.keyboard.type("Nice 🙂");
  await press(page, "Close");
  await move(page, "7g", "7f");
  await press(page, "Keep as a variation");
  await press(page, "Delete from this move");
  await page.waitForSelector('move-list [data-ply="1"]', { state: "detached" });
  await sees(page, ".comment", "Nice 🙂");
  await press(page, "Save or share");
  assert.match((await download(page, "kifu")).toString(), /\*Nice 🙂/);
  await download(page, "kif");
  await sees(page, "dialog .status", "cannot hold");
});

const skip = !existsSync(sharedRecords) && "the shared records are absent";

test("every shared record opens, and shows its last position", { skip }, async (t) => {
  const files = readdirSync(sharedRecords).filter((name) => /\.(kifu?|ki2u?|csa|jkf)$/.test(name));
  const page = await visit(t, "#/review");
  await page.setInputFiles(
    "input[type=file]",
    files.map((name) => join(sharedRecords, name)),
  );
  await sees(page, ".notice", /Could not open 3 files.*tsume-diagram\.kif: .*two pawns/s);
  await press(page, "Close");
  await press(page, "Show all");
  const addresses = await page.$$eval(".library a", (links) => links.map(({ hash }) => hash));
  assert.equal(addresses.length, files.length - 3);
  for (const address of addresses) {
    await page.evaluate(
      `document.querySelector("main").id = "left"; location.hash = "${address}?move=999"`,
    );
    const shown = await page.waitForSelector("main:not(#left)", { state: "attached" });
    assert.ok(await shown.$("move-list li:last-child [aria-current]"), await shown.textContent());
  }
});
