// The WebAssembly build against the native program of the same checkout.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { load } from "../../dist/npm/index.js";
import { tempFolder, yomikiri as native } from "../web/support.js";
import { needs, readRows, root, shared } from "./support.js";

const yomikiri = await load();
const nativeJson = (...args) => JSON.parse(native([...args, "--json"]));
const engine = yomikiri.startEngine({ hashMib: 16 });
after(() => engine.terminate());

async function assertSameBench(...flags) {
  const { positions } = nativeJson("bench", ...flags);
  assert.ok(positions.length > 5);
  for (const { sfen, bestmove, nodes } of positions) {
    await engine.newGame();
    const result = await engine.search(sfen, { limits: { depth: +flags[1] } });
    assert.deepEqual([result.bestMove, result.nodes], [bestmove, nodes], sfen);
  }
}

test("every vector operation equals its scalar definition", () => {
  const output = execFileSync(process.execPath, [
    join(root, "build-wasm/bindings/wasm/simd_check.cjs"),
  ]);
  assert.equal(String(output), "0 differences between 2 sets\n");
});

test("the search has the bench signature", async () => {
  const [, depth] = String(native(["bench", "--help"])).match(/deep \(default: (\d+)\)/);
  await assertSameBench("--depth", depth);
});

const PETITE = "nets/suisho-petite-kp256.nn.bin";
test("and so it has with a network from bytes", needs(PETITE), async (t) => {
  t.after(() => engine.setNetwork(null));
  assert.match(await engine.setNetwork(readFileSync(shared(PETITE))), /256x2-32-32/);
  await assertSameBench("--depth", "9", "--net", shared(PETITE));
});

test("a network's divisor comes from its companion", needs(PETITE), async (t) => {
  t.after(() => engine.setNetwork(null));
  const evalOptions = Buffer.from("FV_SCALE 8\n");
  await engine.setNetwork({ bytes: readFileSync(shared(PETITE)), evalOptions });
  assert.ok(Math.abs((await engine.evaluate("startpos")) - 2 * 43) <= 2);
});

const COLUMNS = ["nodes", "captures", "promotions", "checks", "checkmates"];
const row = (counts) => COLUMNS.map((name) => counts[name]);

test("perft gives the published rows", () => {
  assert.deepEqual(row(yomikiri.perft("startpos", 5)), [19861490, 113680, 57214, 71434, 0]);
  assert.deepEqual(row(yomikiri.perft("startpos", 6)), [547581517, 3387051, 1588324, 1730177, 0]);
});

test("perft gives the reference rows", needs("perft/reference.tsv"), () => {
  const rows = readRows(shared("perft/reference.tsv")).filter((fields) => +fields[3] < 2e7);
  assert.ok(rows.length > 50);
  for (const [name, sfen, depth, ...counts] of rows) {
    assert.deepEqual(row(yomikiri.perft(sfen, +depth)), counts.map(Number), `${name} ${depth}`);
  }
});

test("real records are read to their last position", needs("kifu/expected.tsv"), () => {
  const rows = readRows(shared("kifu/expected.tsv")).slice(1);
  assert.ok(rows.length > 30);
  for (const [file, start, , sfen] of rows.filter(([file]) => !file.startsWith("foul"))) {
    const read = () => yomikiri.readGames(readFileSync(shared(`kifu/${file}`)));
    try {
      yomikiri.describe(start);
    } catch {
      assert.throws(read, /impossible position/, file);
      continue;
    }
    const [game] = read();
    const moves = game.line.flatMap(({ move }) => move ?? []).join(" ");
    assert.equal(yomikiri.describe(`${game.startSfen} moves ${moves}`).sfen, sfen, file);
  }
});

test("every character of Shift_JIS is written and read as the native program does it", () => {
  const decoder = new TextDecoder("shift_jis");
  let comment = "ｱﾝ〜‖−—¢£¬😀";
  for (let code = 0x8140; code <= 0xfc4b; code++) {
    const text = decoder.decode(Uint8Array.of(code >> 8, code & 255));
    if (text.length === 1 && text !== "\ufffd") comment += text;
  }
  const source = join(tempFolder(), "all.kifu");
  writeFileSync(source, `手合割：平手\n1 ７六歩(77)\n*x${comment}x\n`);
  const expected = native(["convert", source, "--to", "kif"]);
  const bytes = yomikiri.writeGame(yomikiri.readGames(readFileSync(source))[0], "kif");
  assert.equal(Buffer.compare(bytes, expected), 0);
  const back = yomikiri.writeGame(yomikiri.readGames(bytes)[0], "kifu");
  assert.equal(
    String(Buffer.from(back)),
    String(native(["convert", "-", "--to", "kifu"], expected)),
  );
});
