import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import createEngine from "../../dist/npm/yomikiri.js";
import { yomikiri as native } from "../web/support.js";
import { root } from "./support.js";

const manifest = JSON.parse(readFileSync(join(root, "dist/npm/engine.json")));

/** `ask` sends the commands, and resolves with what is said up to a line that has the prefix. */
async function start(t) {
  const engine = await createEngine();
  t.after(() => engine.terminate());
  const lines = [];
  let notify = () => {};
  engine.addMessageListener((line) => notify(lines.push(line)));
  const ask = async (commands, prefix) => {
    for (const command of commands) engine.postMessage(command);
    const end = () => lines.findIndex((line) => line.startsWith(prefix)) + 1;
    while (!end()) await new Promise((resolve) => (notify = resolve));
    return lines.splice(0, end()).join("\n");
  };
  return { engine, lines, ask };
}

test("the manifest's options are declared, and are the native program's too", async (t) => {
  const said = await (await start(t)).ask(["usi"], "usiok");
  const nativeSaid = String(native([], "usi\n"));
  assert.ok(said.startsWith(`id name ${manifest.name}\n`));
  for (const { name, type } of manifest.options) {
    for (const text of [said, nativeSaid])
      assert.ok(text.includes(`option name ${name} type ${type} `), name);
  }
  assert.equal(said.match(/.* Opening .*/)[0], nativeSaid.match(/.* Opening .*/)[0]);
});

test("every go gets one answer, in order", async (t) => {
  const { ask } = await start(t);
  assert.match(
    await ask(["position startpos", "go depth 3", "go btime 0 wtime 0 byoyomi 200"], "bestmove"),
    /depth 3 score cp .*\nbestmove/,
  );
  assert.match(await ask([], "bestmove"), /bestmove \d/);
  assert.match(await ask(["go nodes 500 searchmoves 1i1h"], "bestmove"), /bestmove 1i1h/);
  assert.match(await ask(["go btime 1e9 fast"], "bestmove"), /cannot understand 'btime'/);
  assert.match(await ask(["go btime 900000 wtime 900000", "stop"], "bestmove"), /bestmove \d/);
  assert.match(
    await ask(["position startpos moves 1a1b", "go depth 1"], "bestmove"),
    /error: .*1a1b.*\nbestmove resign/,
  );
  assert.match(
    await ask(["position sfen 4k4/9/4P4/9/9/9/9/9/9 b G 1", "go mate infinite"], "checkmate"),
    /checkmate G\*5b/,
  );
});

test("analysis and pondering keep their answer until it is wanted", async (t) => {
  const { ask } = await start(t);
  for (const [go, release] of [
    ["go infinite depth 2", "stop"],
    ["go ponder depth 2", "stop"],
    ["go ponder byoyomi 200", "ponderhit"],
  ]) {
    await ask([go], "info depth 2");
    assert.doesNotMatch(await ask(["isready"], "readyok"), /bestmove/);
    assert.match(await ask([release], "bestmove"), /bestmove \d/);
  }
});

test("a network comes from a file that the host has written", async (t) => {
  const { engine, ask } = await start(t);
  assert.match(
    await ask(["setoption name USI_Hash value 999", "isready"], "readyok"),
    /from 1 to 256/,
  );
  assert.match(
    await ask(["setoption name EvalFile value /my net", "go depth 1"], "bestmove"),
    /no file 'my net'\nbestmove resign/,
  );
  engine.FS.writeFile("/my net", readFileSync(join(root, "network/best.net")));
  assert.match(await ask(["go depth 1"], "bestmove"), /evaluation: .*bestmove \d/s);
});

test("nothing is said after quit", async (t) => {
  const { engine, lines, ask } = await start(t);
  await ask(["go infinite"], "info");
  lines.length = 0;
  for (const command of ["quit", "stop", "usi"]) engine.postMessage(command);
  await new Promise((resolve) => setTimeout(resolve, 100));
  assert.deepEqual(lines, []);
});
