// Usage, after `make web`: node bench/app_speed.js [RUNS]
// In Chromium: how soon a first visit takes a move, how long the page stalls while a review runs,
// and how soon the review ends once it is stopped.
/* global document, MutationObserver, requestAnimationFrame */
import { execSync } from "node:child_process";
import { chromium } from "playwright-core";
import { serve } from "../tests/web/app/host.js";

/** Runs in the page. The milliseconds since the visit began at which the element is there. */
function appearance(selector) {
  return new Promise((resolve) => {
    const look = () => document.querySelector(selector) && resolve(performance.now());
    new MutationObserver(look).observe(document, {
      subtree: true,
      childList: true,
      attributes: true,
    });
    look();
  });
}

async function firstMove() {
  await globalThis.appearance('[data-place="7g"][data-movable]');
  document.querySelector('[data-place="7g"]').click();
  document.querySelector('[data-place="7f"]').click();
  await globalThis.appearance('[data-place="7f"][data-piece]');
  await new Promise(requestAnimationFrame);
  return performance.now();
}

async function reviewAndStop() {
  await globalThis.appearance("progress:not([value='0'])");
  let stall = 0;
  const begun = performance.now();
  for (let last = begun; last < begun + 3000;) {
    await new Promise((resolve) => setTimeout(resolve));
    stall = Math.max(stall, performance.now() - last);
    last = performance.now();
  }
  const pressed = performance.now();
  document.querySelector("[data-review] button").click();
  return { stall, stop: (await globalThis.appearance('[data-review="stopped"]')) - pressed };
}

const { home, close } = await serve();
const browser = await chromium.launch({
  executablePath: execSync("command -v chromium").toString().trim(),
  chromiumSandbox: process.getuid() !== 0,
});
const runs = [];
for (let run = 0; run < Number(process.argv[2] ?? 5); run++) {
  const page = await browser.newPage({ locale: "en" }); // With an empty cache
  await page.addInitScript(
    `globalThis.appearance = ${appearance}; globalThis.moved = (${firstMove})()`,
  );
  await page.goto(home);
  const move = await page.evaluate("moved");
  await page.getByRole("link", { name: "Review" }).click();
  await page.getByRole("button", { name: "sample game" }).click();
  runs.push({ move, ...(await page.evaluate(reviewAndStop)) });
  await page.close();
}
await browser.close();
close();

const NAMES = {
  move: "first visit to first move",
  stall: "longest stall",
  stop: "stop to review shown",
};
for (const [key, name] of Object.entries(NAMES)) {
  const times = runs.map((run) => Math.round(run[key])).sort((a, b) => a - b);
  console.log(`${name}: median ${times[times.length >> 1]} ms, worst ${times.at(-1)} ms`);
}
