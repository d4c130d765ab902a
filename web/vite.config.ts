import { createHash } from "node:crypto";
import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { type Plugin, defineConfig } from "vite";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const outDir = here("../dist/web");

/** Writes the service worker, with the names and a hash of all else that was built. */
const offline: Plugin = {
  name: "offline",
  apply: "build",
  writeBundle() {
    const files = readdirSync(outDir, { recursive: true, encoding: "utf8" })
      .filter((file) => statSync(join(outDir, file)).isFile())
      .sort();
    const hash = createHash("sha256");
    for (const file of files) hash.update(file).update(readFileSync(join(outDir, file)));
    const build = {
      hash: hash.digest("hex"),
      files: files.map((file) => file.replaceAll(sep, "/")),
    };
    const script = readFileSync(here("service-worker.js"), "utf8");
    writeFileSync(
      join(outDir, "service-worker.js"),
      `const BUILD = ${JSON.stringify(build)};\n${script}`,
    );
  },
};

export default defineConfig({
  base: "./",
  plugins: [offline],
  resolve: { alias: { yomikiri: here("../dist/npm/index.js") } },
  worker: { format: "es" },
  build: { outDir, emptyOutDir: true, target: "es2022", reportCompressedSize: false },
  server: { host: "127.0.0.1" },
  preview: { host: "127.0.0.1" },
});
