import { gzipSync } from "node:zlib";
import { countFrames } from "../support/page.ts";
import { median, report } from "./measure.ts";

/** To run before the page's scripts: notes the WebAssembly memory, and the first paint that has an answer. */
export function watchPage() {
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...args) => {
    const result = await instantiate(...args);
    window.wasmMemory ??= Object.values(result.instance.exports).find((each) => each instanceof WebAssembly.Memory);
    return result;
  };
  const firstPaintWith = (selector) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        // A task queued in a frame runs once that has been painted.
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      });
      observer.observe(document, { childList: true, subtree: true });
    });
  window.answeredMs = firstPaintWith(":root:is(.plain, :has(#screen canvas)) #status");
  window.drawnMs = firstPaintWith("#screen canvas");
}

async function visit(browser, address) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: "en-US" });
  await page.addInitScript(watchPage);
  await page.addInitScript(countFrames);
  await page.goto(address);
  const answeredMs = await page.evaluate(() => window.answeredMs);
  const drawnMs = await page.evaluate(() => window.drawnMs);
  const downloaded = await page.evaluate(async () => {
    const shownMs = await window.answeredMs;
    return performance
      .getEntriesByType("resource")
      .filter(({ responseEnd }) => responseEnd <= shownMs)
      .map(({ name }) => name);
  });
  await page.waitForTimeout(300);
  const frames = await page.evaluate(() => window.framesDrawn);
  await page.waitForTimeout(1000);
  const idleFrames = (await page.evaluate(() => window.framesDrawn)) - frames;
  const memoryBytes = await page.evaluate(() => window.wasmMemory.buffer.byteLength);
  await page.close();
  return { downloaded, answeredMs, drawnMs, idleFrames, memoryBytes };
}

export async function firstAnswer(browser, address) {
  const visits = [];
  for (let i = 0; i < 7; i++) visits.push(await visit(browser, address));
  let bytes = 0;
  for (const url of new Set([address, ...visits[0].downloaded]))
    bytes += gzipSync(await (await fetch(url)).bytes()).length;
  report("Download for the first English answer, gzipped", bytes / 1000, "KB", 400);
  report(
    "First answer readable, on loopback with an empty cache",
    median(visits.map((each) => each.answeredMs)),
    "ms",
    425,
  );
  report("  and its chart drawn", median(visits.map((each) => each.drawnMs)), "ms");
  report("Frames drawn in an idle second", Math.max(...visits.map((each) => each.idleFrames)), "frames", 0);
  report("WebAssembly memory at the first answer", visits[0].memoryBytes / 1e6, "MB", 64);
}
