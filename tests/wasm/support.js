import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const shared = (name) => join(root, "../shared/data", name);

/** The options of a test that is skipped where the shared data is absent. */
export const needs = (name) => ({ skip: !existsSync(shared(name)) && `there is no ${name}` });

export function readRows(path) {
  const lines = readFileSync(path, "utf8").split("\n");
  return lines.filter((line) => line && !line.startsWith("#")).map((line) => line.split("\t"));
}

export const launchChromium = () =>
  chromium.launch({
    executablePath: String(execSync("command -v chromium")).trim(),
    chromiumSandbox: process.getuid() !== 0,
  });

/** An empty page, beside the files of `folder`, in a sub-path of a loopback server. */
export async function openBeside(browser, folder, headers = {}) {
  const types = { ".js": "text/javascript", ".wasm": "application/wasm", "": "text/html" };
  const server = createServer(({ url }, response) => {
    const file = join(folder, basename(url));
    const isPage = url.endsWith("/");
    response.writeHead(isPage || existsSync(file) ? 200 : 404, {
      "Content-Type": types[extname(url)] ?? "text/plain",
      ...headers,
    });
    response.end(!isPage && existsSync(file) ? readFileSync(file) : "<!doctype html>");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/some/folder/`);
  return page;
}
