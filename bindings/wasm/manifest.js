// Usage: node manifest.js FOLDER
// Writes ShogiHome's engine.json into a built package, from the package's own list of options.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const folder = pathToFileURL(`${process.argv[2]}/`);
const { load } = await import(new URL("index.js", folder));
const { NAME, AUTHOR } = await import(new URL("yomikiri.js", folder));
const { usiOptions } = await import(new URL("usi-options.js", folder));

// Users' settings refer to these ids, so none may ever change.
const presets = [
  { id: "yomikiri-v1", displayName: NAME, values: { Threads: 1 } },
  ...[0, 3, 6, 10, 15].map((level) => ({
    id: `yomikiri-level-${level}-v1`,
    displayName: `${NAME} (Level ${level})`,
    values: { Threads: 1, SkillLevel: level },
  })),
];
const manifest = {
  abi: "shogihome-wasm-engine/1",
  module: "yomikiri.js",
  moduleFormat: "esm",
  name: NAME,
  author: AUTHOR,
  options: usiOptions((await load()).openings()),
  presets,
};
writeFileSync(new URL("engine.json", folder), `${JSON.stringify(manifest, null, 2)}\n`);
