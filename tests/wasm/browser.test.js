// The package as plain files, from a sub-path of a host that sends no special headers.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { launchChromium, openBeside, root } from "./support.js";

const browser = await launchChromium();
after(() => browser.close());

for (const means of ["a message", "a blob URL"]) {
  test(`a search is stopped by ${means}, offline too`, async () => {
    const page = await openBeside(browser, join(root, "dist/npm"));
    await page.evaluate(async (hidesSuspension) => {
      if (hidesSuspension) delete WebAssembly.promising;
      globalThis.engine = (await (await import("./index.js")).load()).startEngine();
      await globalThis.engine.ready;
    }, means === "a blob URL");
    await page.context().setOffline(true);
    const found = await page.evaluate(async () => {
      const { engine } = globalThis;
      const stopped = await engine.search("startpos", {
        onInfo: ({ ms }) => ms > 100 && engine.stop(),
      });
      const whole = await engine.search("startpos", { limits: { ms: 200 } });
      return [globalThis.crossOriginIsolated, stopped.lines.length, whole.ms >= 200];
    });
    assert.deepEqual(found, [false, 1, true]);
  });
}

test("the USI engine runs inside a worker, as ShogiHome holds it", async () => {
  const page = await openBeside(browser, join(root, "dist/npm"));
  const answer = await page.evaluate(() => {
    const source = `import create from "${new URL("yomikiri.js", globalThis.location)}";
      const engine = await create();
      engine.addMessageListener((line) => line.startsWith("bestmove") ? postMessage(line) : engine.postMessage("stop"));
      engine.postMessage("go infinite");`;
    const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    return new Promise(
      (resolve) =>
        (new globalThis.Worker(url, { type: "module" }).onmessage = ({ data }) => resolve(data)),
    );
  });
  assert.match(answer, /^bestmove \d/);
});
