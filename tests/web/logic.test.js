// The parts of the pages and the app that need no browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { transformWithEsbuild } from "vite";
import { diagramOf, sfenOf } from "#page/components/diagram.js";
import { addressOf, movesTo, nodeAt, treeOf } from "#page/components/tree.js";
import { load } from "../../dist/npm/index.js";

/** For a module of the app that imports nothing. */
async function importTypeScript(path) {
  const source = readFileSync(new URL(`../../web/src/${path}`, import.meta.url), "utf8");
  const { code } = await transformWithEsbuild(source, path);
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

test("a diagram follows random games as the engine does", async () => {
  const rules = await load();
  let seed = 1;
  for (const { sfen } of rules.handicaps().slice(0, 4)) {
    const moves = [];
    for (let now = rules.describe(sfen); moves.length < 200 && now.legalMoves.length > 0;) {
      seed = (seed * 48271) % 2147483647;
      moves.push(now.legalMoves[seed % now.legalMoves.length]);
      now = rules.describe(`sfen ${now.sfen} moves ${moves.at(-1)}`);
      assert.equal(sfenOf(diagramOf(sfen, moves)), now.sfen.replace(/\d+$/, "1"));
    }
  }
});

test("every node of a record has an address of its own", () => {
  const line = (text, variations = {}) =>
    [...text].map((move) => ({ move, variations: variations[move] }));
  const root = treeOf(
    line("abc", { a: [line("x")], b: [line("de", { e: [line("f")] }), line("g")] }),
  );
  const all = (node) => [node, ...node.children.flatMap(all)];
  assert.equal(all(root).length, 9);
  for (const node of all(root)) assert.equal(nodeAt(root, addressOf(node)), node);
  assert.deepEqual(movesTo(nodeAt(root, "3-2.1-3.1")), ["a", "d", "f"]);
  assert.deepEqual(movesTo(nodeAt(root, "99-2.7")), ["a", "b", "c"]);
});

test("clocks count main time, byoyomi and increments", async () => {
  const { TIME_CONTROLS, mainTimeLeft, reading } = await importTypeScript("play/clock.ts");
  assert.equal(mainTimeLeft(TIME_CONTROLS["5m+5s"], [2000, 20_000]), 288_000);
  assert.equal(mainTimeLeft(TIME_CONTROLS["10m30s"], [590_000, 35_000, 29_000]), 0);

  const face = (control, main, elapsed) =>
    Object.values(reading(TIME_CONTROLS[control], main, elapsed));
  assert.deepEqual(face("10m30s", 5000, 1500), [4, false, false]);
  assert.deepEqual(face("10m30s", 5000, 5000), [30, false, false]);
  assert.deepEqual(face("10m30s", 5000, 34_999), [1, true, false]);
  assert.deepEqual(face("10m30s", 5000, 35_000), [0, true, true]);
  assert.deepEqual(face("3m", 5000, 5000), [0, true, true]);
});

test("the sample problems are sound, and as long as they say", async (t) => {
  const { SAMPLES } = await importTypeScript("solve/samples.ts");
  const engine = (await load()).startEngine({ hashMib: 8 });
  t.after(() => engine.terminate());
  for (const { plies, sfen } of SAMPLES) {
    const answer = await engine.solveMate(sfen, { composer: true, nodes: 300_000, ms: 600_000 });
    assert.deepEqual([answer.composerMoves?.length, answer.sound], [plies, true], sfen);
  }
});
