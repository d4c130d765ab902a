// What we write must open in other programs. ShogiHome reads records with tsshogi, and Kifu for JS
// with json-kifu-format.
import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import jkf from "json-kifu-format";
import { Move, importCSA, importJKFString, importKI2, importKIF } from "tsshogi";
import { sharedRecords, tempFolder, yomikiri } from "./support.js";

const TSSHOGI_READERS = {
  kif: importKIF,
  kifu: importKIF,
  ki2: importKI2,
  ki2u: importKI2,
  csa: importCSA,
  jkf: importJKFString,
};
const FORMATS = Object.keys(TSSHOGI_READERS);

const decoded = (bytes, format) =>
  new TextDecoder(format === "kif" || format === "ki2" ? "shift_jis" : "utf-8").decode(bytes);

function tsshogiRecord(text, format) {
  const record = TSSHOGI_READERS[format](text);
  assert.ok(!(record instanceof Error), `${format}: ${record}`);
  return record;
}

// A result is said of the side to move at the end.
const RESULTS = {
  loses: "resign mate timeout foulLose loseByDefault TORYO TSUMI TIME_UP ILLEGAL_MOVE",
  wins: "foulWin enteringOfKing winByDefault KACHI",
  draw: "repetitionDraw impass draw maxMoves SENNICHITE JISHOGI HIKIWAKE MAX_MOVES",
};
const resultOf = (word) =>
  Object.keys(RESULTS).find((result) => RESULTS[result].split(" ").includes(word)) ?? "none";

function readWithTsshogi(text, format) {
  const record = tsshogiRecord(text, format);
  const result = resultOf(record.moves.at(-1).move.type);
  const ending = format === "jkf" ? JSON.parse(text).moves.at(-1).special : text;
  return {
    start: record.initialPosition.sfen.split(" ").slice(0, 3).join(" "),
    moves: record.moves.filter(({ move }) => move instanceof Move).map(({ move }) => move.usi),
    // In CSA, "+ILLEGAL_ACTION" is Black's foul. This version of tsshogi has it the other way round.
    result: /ILLEGAL_ACTION/.test(ending) && result === "loses" ? "wins" : result,
  };
}

function usiOf({ from, to, piece, promote }) {
  const square = ({ x, y }) => x + "abcdefghi"[y - 1];
  const letter = { FU: "P", KY: "L", KE: "N", GI: "S", KI: "G", KA: "B", HI: "R" }[piece];
  return (from ? square(from) : `${letter}*`) + square(to) + (promote ? "+" : "");
}

function readWithKifuForJs(text, format) {
  // It refuses the line by which a KI2 says that it is in UTF-8.
  const player = jkf.JKFPlayer.parse(text.replace(/^#KI2.*\n/, ""), `a.${format}`);
  const start = player.shogi.toSFENString().split(" ").slice(0, 3).join(" ");
  player.goto(Infinity);
  const { special } = player.kifu.moves.at(-1);
  const foulByOther = `${player.shogi.turn === 0 ? "-" : "+"}ILLEGAL_ACTION`;
  return {
    start,
    moves: player.kifu.moves.filter(({ move }) => move).map(({ move }) => usiOf(move)),
    result: special === foulByOther ? "wins" : resultOf(special),
  };
}

const sortedHands = (sfen) =>
  sfen.replace(/\S+$/, (hands) => (hands.match(/\d*\D/g) ?? []).sort().join(""));

function checkEveryFormat(file, result) {
  const usi = yomikiri(["convert", file, "--to", "usi"]).toString().trim();
  const [position, moves = ""] = usi.split(" moves ");
  const legal = moves.split(" ").filter(Boolean);
  for (const format of FORMATS) {
    const text = decoded(yomikiri(["convert", file, "--to", format]), format);
    for (const read of [readWithTsshogi, readWithKifuForJs]) {
      const place = `${file} as ${format} in ${read.name}`;
      const game = read(text, format);
      // Our USI text leaves out a closing foul.
      if (file.includes("foul") && game.moves.length > legal.length) game.moves.pop();
      assert.deepEqual(game.moves, legal, place);
      if (position.includes("sfen")) {
        const start = position.split(" ").slice(2, 5).join(" ");
        assert.equal(sortedHands(game.start), sortedHands(start), place);
      }
      // These are KIF's own words, which Kifu for JS shows as no result.
      if (read === readWithKifuForJs && /^ +\d+ (入玉勝ち|不戦[勝敗])/m.test(text)) continue;
      result ??= game.result;
      assert.equal(game.result, result, place);
    }
  }
}

test("they read our random games to the same moves and one result", () => {
  const folder = tempFolder();
  yomikiri(["match", "--engine", "random", "--engine", "random", "--games", "8", "--save", folder]);
  assert.equal(readdirSync(folder).length, 8);
  for (const name of readdirSync(folder)) checkEveryFormat(join(folder, name));
});

test("they read every ending to the same result", () => {
  const endings = {
    loses: "投了 詰み 切れ負け 反則負け トライ 不戦敗",
    wins: "反則勝ち 入玉勝ち 不戦勝",
    draw: "千日手 持将棋 引き分け 最大手数",
    none: "不詰 中断 封じ手 待った エラー 接続切れ",
  };
  const file = join(tempFolder(), "ending.kifu");
  const head =
    "後手：乙\n先手：甲\n開始日時：2024/05/03(金)\n持ち時間：各4時間\n1 ７六歩(77)\n&栞\n";
  for (const [result, words] of Object.entries(endings)) {
    for (const [index, word] of words.split(" ").entries()) {
      const last = index % 2 === 0 ? "2" : "2 ３四歩(33)\n3";
      writeFileSync(file, `${head}${last} ${word}\n*a comment on the ending\n`);
      checkEveryFormat(file, result);
    }
  }
});

test("they read a server's record, with fractions of seconds and scores", () => {
  const file = join(tempFolder(), "server.csa");
  const moves = "N+甲\nN-b\n$TIME:900+0+5\nPI\n+\n+7776FU\nT1.25\n'** 30\n";
  writeFileSync(file, `V3.0\n${moves}'summary:abnormal:甲 lose:b win\n`);
  checkEveryFormat(file, "wins");
});

test(
  "they read the shared records, as we write them, to the same moves and one result",
  { skip: !existsSync(sharedRecords) && "../shared/data/kifu is absent" },
  () => {
    const names = readdirSync(sharedRecords).filter((n) => FORMATS.includes(n.split(".").pop()));
    assert.ok(names.length > 30);
    for (const name of names) checkEveryFormat(join(sharedRecords, name));
  },
);

test("tsshogi finds a review's scores and lines in the comments", () => {
  const file = join(tempFolder(), "reviewed.kif");
  yomikiri(["analyze", "-", "--nodes", "2000", "-o", file], "position startpos moves 7g7f 3c3d");
  const record = tsshogiRecord(decoded(readFileSync(file), "kif"), "kif");
  for (const { comment } of record.moves.slice(0, 3)) {
    assert.match(comment, /^#評価値=-?\d+\n#読み筋=[▲△]/m);
  }
});
