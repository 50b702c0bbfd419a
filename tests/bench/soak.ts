import { dice } from "../support/dice.ts";
import { button, field, retype } from "../support/page.ts";
import { watchPage } from "./first-answer.ts";
import { report } from "./measure.ts";

const minutes = Number(process.env.SOAK_MINUTES ?? 10);

/** One round of edits, which ends on the screen that it began on, so that the counts can be compared. */
async function edit(page, between) {
  const turnTo = (name) => page.getByRole("tab", { name }).click();
  await retype(field(page, "Tasks now"), String(between(11, 999)));
  await turnTo("Timeline");
  await retype(field(page, "Peak load"), String(between(1000, 4000)));
  await button(page, "+ Schedule").click();
  await button(page, "Undo").click();
  await page.getByRole("slider").click({ position: { x: between(300, 700), y: 40 } });
  for (const key of ["+", "PageDown", "-"]) await page.keyboard.press(key);
  await turnTo("Replay");
  await page.locator(".image, .plot").first().waitFor();
  await turnTo("Estimate");
  await button(page, "日本語").click();
  await button(page, "English").click();
  await retype(field(page, "Tasks now"), "100");
}

async function memoryOf(page, devtools) {
  await devtools.send("HeapProfiler.collectGarbage");
  return {
    wasm: (await page.evaluate(() => window.wasmMemory.buffer.byteLength)) / 1e6,
    heap: (await devtools.send("Runtime.getHeapUsage")).usedSize / 1e6,
    // Detached nodes count too.
    nodes: (await devtools.send("Memory.getDOMCounters")).nodes,
  };
}

export async function soak(browser, address) {
  if (!(minutes > 0)) throw new Error("SOAK_MINUTES must be a number above 0.");
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: "en-US" });
  await page.addInitScript(watchPage);
  await page.goto(address);
  const devtools = await page.context().newCDPSession(page);
  const between = dice(1);
  let rounds = 0;
  const measureAfter = async (share) => {
    const end = performance.now() + share * minutes * 60_000;
    for (; performance.now() < end; rounds++) await edit(page, between);
    return memoryOf(page, devtools);
  };
  const [early, late] = [await measureAfter(0.2), await measureAfter(0.8)];
  report(`Rounds of editing in ${minutes} min`, rounds, "rounds");
  for (const [key, name, unit] of [
    ["wasm", "WebAssembly memory", "MB"],
    ["heap", "JavaScript heap", "MB"],
    ["nodes", "DOM nodes", "nodes"],
  ]) {
    report(`${name} after a fifth of the time`, early[key], unit);
    report(`${name} at the end`, late[key], unit);
  }
  await page.close();
}
