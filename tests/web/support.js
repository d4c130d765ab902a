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

export const MARKUP = "</script><img src=x onerror=alert(1)>";

/** Black gives a bishop away at move 3. */
export const BLUNDER_GAME = `先手：${MARKUP}
手合割：平手
1 ７六歩(77)
*<b>bold</b> <!--
2 ３四歩(33)
3 ３三角成(88)
4 同角(22)
5 ２六歩(27)
6 ５五角打
7 投了

変化：3手
3 ６六歩(67)
4 ８四歩(83)
*A quieter way.
`;
