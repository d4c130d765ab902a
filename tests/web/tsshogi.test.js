// ShogiHome reads records with this library.
import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Move, importCSA, importJKFString, importKI2, importKIF } from "tsshogi";
import { sharedRecords, tempFolder, yomikiri } from "./support.js";

const READERS = {
  kif: importKIF,
  kifu: importKIF,
  ki2: importKI2,
  ki2u: importKI2,
  csa: importCSA,
  jkf: importJKFString,
};

function readBack(bytes, format) {
  const encoding = format === "kif" || format === "ki2" ? "shift_jis" : "utf-8";
  const record = READERS[format](new TextDecoder(encoding).decode(bytes));
  assert.ok(!(record instanceof Error), `${format}: ${record}`);
  return record;
}

const movesOf = (record) =>
  record.moves.filter(({ move }) => move instanceof Move).map(({ move }) => move.usi);

function checkEveryFormat(file) {
  const [start, moves = ""] = yomikiri(["convert", file, "--to", "usi"])
    .toString()
    .trim()
    .split(" moves ");
  const legal = moves.split(" ").filter(Boolean);
  for (const format of Object.keys(READERS)) {
    const record = readBack(yomikiri(["convert", file, "--to", format]), format);
    const read = movesOf(record);
    // Our USI text leaves out a closing foul.
    if (file.includes("foul") && read.length > legal.length) read.pop();
    assert.deepEqual(read, legal, `${file} as ${format}`);
    if (start.includes("sfen")) {
      assert.deepEqual(
        record.initialPosition.sfen.split(" ").slice(0, 3),
        start.split(" ").slice(2, 5),
        `${file} as ${format}`,
      );
    }
  }
}

test("it reads our random games to the same moves", () => {
  const folder = tempFolder();
  yomikiri(["match", "--engine", "random", "--engine", "random", "--games", "8", "--save", folder]);
  assert.equal(readdirSync(folder).length, 8);
  for (const name of readdirSync(folder)) checkEveryFormat(join(folder, name));
});

test(
  "it reads the shared records, as we write them, to the same moves",
  { skip: !existsSync(sharedRecords) && "../shared/data/kifu is absent" },
  () => {
    const names = readdirSync(sharedRecords).filter((name) => name.split(".").pop() in READERS);
    assert.ok(names.length > 30);
    for (const name of names) checkEveryFormat(join(sharedRecords, name));
  },
);

test("it finds a review's scores and lines in the comments", () => {
  const file = join(tempFolder(), "reviewed.kif");
  yomikiri(["analyze", "-", "--nodes", "2000", "-o", file], "position startpos moves 7g7f 3c3d");
  for (const { comment } of readBack(readFileSync(file), "kif").moves.slice(0, 3)) {
    assert.match(comment, /^#評価値=-?\d+\n#読み筋=[▲△]/m);
  }
});
