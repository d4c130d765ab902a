// The search's speed in Chromium and in Node beside the native program's, and how soon "stop" is
// answered. All get the same positions in turns, and are timed by the processor time that they use.
//
// Usage: node bench/wasm_speed.js [--native PROGRAM] [--net FILE] [--nodes N] [--stops N]
//                                 [--peer FOLDER/yaneuraou.js --peer-name NAME_OF_ITS_FACTORY]
import { spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { basename, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import createEngine from "../dist/npm/yomikiri.js";
import { launchChromium, openBeside, readRows, root } from "../tests/wasm/support.js";

const text = (value) => ({ type: "string", default: value });
const { values: flags } = parseArgs({
  options: {
    native: text(join(root, "build/yomikiri")),
    net: text(""),
    nodes: text("200000"),
    stops: text("30"),
    peer: text(""),
    "peer-name": text("YaneuraOu_K_P"),
  },
});

/** Gives `ask(commands, prefix)`, which resolves with the lines up to one that has the prefix. It also runs in pages. */
function converse(engine) {
  let listen = () => {};
  engine.addMessageListener((line) => listen(line));
  return (commands, prefix) =>
    new Promise((resolve) => {
      const [lines, start] = [[], performance.now()];
      listen = (line) => {
        if (line.startsWith(prefix)) resolve({ lines, ms: performance.now() - start });
        else lines.push(line);
      };
      for (const command of commands) engine.postMessage(command);
      if (!prefix) resolve();
    });
}

function secondsOf(pid) {
  const ran = (task) => +readFileSync(`/proc/${pid}/task/${task}/schedstat`, "utf8").split(" ")[0];
  return readdirSync(`/proc/${pid}/task`).reduce((sum, task) => sum + ran(task) / 1e9, 0);
}

function native() {
  const child = spawn(flags.native);
  const ask = converse({
    addMessageListener: (listener) => createInterface(child.stdout).on("line", listener),
    postMessage: (line) => child.stdin.write(`${line}\n`),
  });
  return { name: "Native", ask, seconds: () => secondsOf(child.pid), close: () => child.kill() };
}

async function inNode() {
  const engine = await createEngine();
  if (flags.net) engine.FS.writeFile(flags.net, readFileSync(flags.net));
  return {
    name: `Node ${process.versions.node}`,
    ask: converse(engine),
    seconds: () => secondsOf(process.pid),
    close: () => engine.terminate(),
  };
}

/** Each has a browser to itself, all of whose processes count. */
async function inChromium(name, folder, headers, start) {
  const browser = await launchChromium();
  const page = await openBeside(browser, folder, headers);
  await start(page);
  await page.evaluate(`globalThis.ask = (${converse})(engine); null`);
  const session = await browser.newBrowserCDPSession();
  return {
    name: `${name} ${browser.version().split(".")[0]}`,
    ask: (...words) => page.evaluate((words) => globalThis.ask(...words), words),
    seconds: async () =>
      (await session.send("SystemInfo.getProcessInfo")).processInfo.reduce(
        (sum, { cpuTime }) => sum + cpuTime,
        0,
      ),
    close: () => browser.close(),
  };
}

function startOurs(page) {
  const start = async ([path, base64]) => {
    globalThis.engine = await (await import("./yomikiri.js")).default();
    if (path) globalThis.engine.FS.writeFile(path, Uint8Array.fromBase64(base64));
  };
  return page.evaluate(start, [flags.net, flags.net && readFileSync(flags.net, "base64")]);
}

async function startPeer(page) {
  await page.addScriptTag({ url: basename(flags.peer) });
  await page.evaluate(
    async (name) => void (globalThis.engine = await globalThis[name]()),
    flags["peer-name"],
  );
}

async function timeSearch(player, sfen) {
  await player.ask(["usinewgame", "isready"], "readyok");
  const start = await player.seconds();
  const { lines } = await player.ask(
    [`position sfen ${sfen}`, `go nodes ${flags.nodes}`],
    "bestmove",
  );
  const nodes = +lines.findLast((line) => line.includes(" nodes ")).match(/ nodes (\d+)/)[1];
  return { nodes, seconds: (await player.seconds()) - start };
}

async function slowestStop(player) {
  let slowest = 0;
  for (let i = 0; i < +flags.stops; i++) {
    await player.ask([`position sfen ${positions[i % positions.length]}`, "go infinite"], "");
    await sleep(30 + 3 * (i % 20));
    slowest = Math.max(slowest, (await player.ask(["stop"], "bestmove")).ms);
  }
  return slowest;
}

const positions = readRows(join(root, "bench/search_positions.tsv")).map(([, sfen]) => sfen);
const isolated = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};
const players = [
  native(),
  await inChromium("Chromium", join(root, "dist/npm"), {}, startOurs),
  await inNode(),
];
if (flags.peer)
  players.push(await inChromium("Peer in Chromium", dirname(flags.peer), isolated, startPeer));

const options = {
  Threads: 1,
  USI_Hash: 32,
  BookFile: "no_book",
  PvInterval: 0,
  EvalFile: flags.net || "<empty>",
};
for (const player of players) {
  await player.ask(
    [
      ...Object.entries(options).map(([name, value]) => `setoption name ${name} value ${value}`),
      "isready",
    ],
    "readyok",
  );
  for (const index of [0, 8, 16]) await timeSearch(player, positions[index]); // Until the hot code is optimised
  Object.assign(player, { nodes: 0, used: 0 });
}
for (const sfen of positions) {
  for (const player of players) {
    const { nodes, seconds } = await timeSearch(player, sfen);
    player.nodes += nodes;
    player.used += seconds;
  }
}

console.log(cpus()[0].model);
const table = {};
for (const player of players) {
  const speed = player.nodes / player.used;
  table[player.name] = {
    "Nodes a second": Math.round(speed),
    "Of native": +((speed * players[0].used) / players[0].nodes).toFixed(3),
    "Slowest stop, ms": Math.ceil(await slowestStop(player)),
  };
  await player.close();
}
console.table(table);
