import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { InputError, load } from "../../dist/npm/index.js";
import { BLUNDER_GAME } from "../web/support.js";
import { root } from "./support.js";

const yomikiri = await load();
const engine = yomikiri.startEngine({ hashMib: 4, seed: 1 });
after(() => engine.terminate());

const refusal = (pattern) => (error) => error instanceof InputError && pattern.test(error.message);
const MATE_IN_THREE = "3sks3/9/4S4/9/9/8B/9/9/9 b S2rb4g4n4l18p 1";

test("the package is small", () => {
  const folder = join(root, "dist/npm");
  const bytes = readdirSync(folder).reduce(
    (sum, name) => sum + statSync(join(folder, name)).size,
    0,
  );
  assert.ok(bytes < 5 * 2 ** 20, `${bytes} bytes`);
});

test("a position is described, and its moves are named", () => {
  const info = yomikiri.describe("startpos moves 7g7f");
  assert.deepEqual([info.sideToMove, info.moves, info.legalMoves.length], ["white", ["7g7f"], 30]);
  const line = yomikiri.line("startpos moves 7g7f 3c3d", ["8h2b+", "同銀"]);
  assert.deepEqual(
    line.map(({ usi, ja, en }) => `${usi} ${ja} ${en}`),
    ["8h2b+ ▲２二角成 Bx2b+", "3a2b △同　銀 Sx2b"],
  );
  assert.equal(
    yomikiri.describe(`startpos moves ${"2h3h 8b7b 3h2h 7b8b ".repeat(3)}`).endReason,
    "repetition",
  );
  assert.equal(yomikiri.describe(yomikiri.handicaps()[3].sfen).sideToMove, "white");
});

test("bad input is refused with its cause", async () => {
  assert.throws(() => yomikiri.describe("4k4/9/9/9/9/P8/P8/9/4K4 b - 1"), refusal(/pawns/));
  assert.throws(() => yomikiri.line("startpos", ["7g7e"]), refusal(/7g7e/));
  assert.throws(() => yomikiri.describe(7), refusal(/must be string/));
  assert.throws(() => yomikiri.readGames(Uint8Array.of(0, 1, 2)), InputError);
  assert.throws(
    () => yomikiri.writeGame({ startSfen: "startpos", line: [] }, "pgn"),
    refusal(/pgn/),
  );
  await assert.rejects(engine.search("startpos", { skill: 21 }), refusal(/from 0 to 20, not 21/));
  await assert.rejects(engine.search("startpos", { opening: "gambit" }), refusal(/gambit/));
  await assert.rejects(engine.setNetwork(new Uint8Array(99)), refusal(/network/));
  await assert.rejects(engine.setNetwork(new Uint8Array()), refusal(/empty/));
  assert.equal((await engine.search("startpos", { limits: { depth: 2 } })).lines[0].depth, 2);
  const greedy = yomikiri.startEngine({ hashMib: 1e6 });
  await assert.rejects(greedy.ready, refusal(/hashMib/));
  greedy.terminate();
});

test("a record keeps its variations and comments in each format", () => {
  const [game] = yomikiri.readGames(BLUNDER_GAME.replace("quieter", "髙①"));
  assert.equal(game.line[2].variations[0][1].comment, "A 髙① way.");
  for (const format of ["kif", "kifu", "ki2", "ki2u", "jkf"]) {
    assert.deepEqual(
      yomikiri.readGames(yomikiri.writeGame(game, format))[0].line,
      game.line,
      format,
    );
  }
  for (const format of ["csa", "usi"]) {
    assert.equal(yomikiri.readGames(yomikiri.writeGame(game, format))[0].line[5].move, "B*5e");
  }
});

test("what a format cannot hold is told", () => {
  const warnings = [];
  const game = { startSfen: "startpos", line: [{ move: "7g7f", comment: "😀" }] };
  yomikiri.writeGame(game, "kif", (text) => warnings.push(text));
  assert.match(warnings.join(), /😀/u);
});

test("a record reads the same in each encoding", () => {
  const text = "\ufeff先手：𠮷田\n手合割：平手\n1 ７六歩(77)\n";
  const utf16 = Buffer.from(text, "utf16le");
  const utf32 = Buffer.from(Uint32Array.from(text, (character) => character.codePointAt(0)).buffer);
  for (const bytes of [utf16, Buffer.from(utf16).swap16(), utf32, Buffer.from(utf32).swap32()]) {
    assert.deepEqual(yomikiri.readGames(bytes), yomikiri.readGames(text));
  }
  const eucJp = Buffer.from("c0e8bceaa1a7b1a9c0b80aa2a5a3b7cfbbcae20a", "hex");
  assert.deepEqual(yomikiri.readGames(eucJp), yomikiri.readGames("先手：羽生\n▲７六歩\n"));
});

test("stop() makes an endless search answer", async () => {
  const onInfo = ({ lines }) => lines[0].depth === 5 && engine.stop();
  const { bestMove, lines } = await engine.search("startpos", { lines: 3, onInfo });
  assert.equal(lines.length, 3);
  assert.equal(bestMove, lines[0].moves[0]);
});

test("a signal or a failing callback ends its own call and no other", async () => {
  const [running, waiting] = [new AbortController(), new AbortController()];
  const calls = [
    engine.search("startpos", { signal: running.signal, onInfo: () => running.abort() }),
    engine.search("startpos", { signal: waiting.signal }),
    engine.search("startpos", { onInfo: () => assert.fail("enough") }),
    engine.search("startpos", { limits: { depth: 9 } }),
  ];
  waiting.abort();
  const ends = await Promise.allSettled(calls);
  assert.deepEqual(
    ends.map(({ reason, value }) => reason?.name ?? value.lines[0].depth),
    ["AbortError", "AbortError", "AssertionError", 9],
  );
});

test("terminate() rejects what is not answered", async () => {
  const other = yomikiri.startEngine({ hashMib: 1 });
  await assert.rejects(other.search("startpos", { onInfo: () => other.terminate() }), /terminated/);
  await assert.rejects(other.newGame(), /terminated/);
});

test("a weak level builds the castle that is chosen", async () => {
  let position = "startpos moves";
  for (let ply = 0; ply < 30; ply++) {
    const opening = ply % 2 === 0 ? "fourth-file" : "yagura";
    position += ` ${(await engine.search(position, { skill: 5, opening })).bestMove}`;
  }
  const { blackStrategy, blackCastle } = yomikiri.nameOpening(position);
  assert.equal(blackStrategy.ja, "四間飛車");
  assert.match(blackCastle.en, /Mino/);
});

test("a review streams, finds the blunder, and can be stopped", async () => {
  const [game] = yomikiri.readGames(BLUNDER_GAME);
  const reports = [];
  const review = await engine.review(game, {
    limits: { nodes: 3000 },
    onProgress: (soFar) => reports.push(soFar),
  });
  assert.equal(reports[0].moves[5], null);
  assert.equal(review.moves[2].judgement, "blunder");
  assert.match(review.html, /^<!doctype html>/i);
  const endless = engine.review(game, { limits: { ms: 1e7 } });
  engine.stop();
  assert.ok((await endless).wasStopped);
});

test("a problem is solved, defended and checked", async () => {
  const { composerMoves } = await engine.solveMate(MATE_IN_THREE, { composer: true });
  assert.equal(composerMoves.length, 3);
  assert.equal(
    (await engine.defendMate(`${MATE_IN_THREE} moves ${composerMoves[0]}`)).moves.length,
    2,
  );
  assert.equal((await engine.checkMateSolution(MATE_IN_THREE, composerMoves)).verdict, "right");
  assert.equal((await engine.findMateThreat("4k4/9/4P4/9/9/9/9/9/9 w G 1")).verdict, "mate");
  assert.equal((await engine.solveBrinkmate("startpos", 1)).verdict, "none");
});
