#!/usr/bin/env node
// How fast records are read, beside the library tsshogi, and whether the time is linear in the size.
// Example: node bench/kifu_speed.js build/bench_read path/to/records/*
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { extname, join } from "node:path";
import { importCSA, importJKFString, importKI2, importKIF } from "tsshogi";

const READERS = { kif: importKIF, ki2: importKI2, csa: importCSA, jkf: importJKFString };
const SECONDS = 1;
const [program, ...files] = process.argv.slice(2);
if (files.length === 0) {
  console.error("usage: kifu_speed.js BENCH_READ FILE...");
  process.exit(2);
}

// Both sides start from bytes in memory, and give the seconds of their best pass over the files.
const ours = (paths) => Number(execFileSync(program, [String(SECONDS), ...paths]));

function theirs(paths, read) {
  const inputs = paths.map((path) => readFileSync(path));
  const decoders = inputs.map(
    (bytes) => new TextDecoder(bytes.toString().includes("\uFFFD") ? "shift_jis" : "utf-8"),
  );
  let best = Infinity;
  for (const end = performance.now() + 2000 * SECONDS; performance.now() < end;) {
    const start = performance.now();
    inputs.forEach((bytes, index) => read(decoders[index].decode(bytes)));
    best = Math.min(best, (performance.now() - start) / 1000);
  }
  return best;
}

console.log(
  `${cpus()[0].model}; Node ${process.version}\n\n| Format | Files | Yomikiri | tsshogi | Ratio |\n|---|---|---|---|---|`,
);
for (const [format, read] of Object.entries(READERS)) {
  const paths = files.filter((path) => extname(path).startsWith(`.${format}`));
  if (paths.length === 0) continue;
  const [us, them] = [ours(paths), theirs(paths, read)];
  console.log(
    `| ${format} | ${paths.length} | ${(1000 * us).toFixed(3)} ms | ${(1000 * them).toFixed(2)} ms | ${(them / us).toFixed(1)} |`,
  );
}

const folder = mkdtempSync(join(tmpdir(), "yomikiri-"));
const perMove = [800, 8000, 80000].map((moves) => {
  const shuffle = ["３八飛(28)", "７二飛(82)", "２八飛(38)", "８二飛(72)"];
  const lines = Array.from(
    { length: moves },
    (_, ply) => `${ply + 1} ${shuffle[ply % 4]}\n*comment\n`,
  );
  writeFileSync(join(folder, "long.kifu"), lines.join(""));
  return `${((1e9 * ours([join(folder, "long.kifu")])) / moves).toFixed(0)} ns at ${moves} moves`;
});
rmSync(folder, { recursive: true });
console.log(`\nPer move: ${perMove.join(", ")}`);
