import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));

export const sharedRecords = join(root, "../shared/data/kifu");

export function yomikiri(args, input = "") {
  return execFileSync(join(root, "build/yomikiri"), args, { input, stdio: "pipe" });
}

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), "yomikiri-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}
