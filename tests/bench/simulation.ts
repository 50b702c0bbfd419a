import { readFileSync } from "node:fs";
import { connect } from "../../build/bench/connection.js";
import { load } from "../../dist/index.js";
import { watchPage } from "./first-answer.ts";
import { median, report } from "./measure.ts";

export const wave = JSON.parse(readFileSync("site/examples/daily-wave.json", "utf8"));
const days = (count, scenario = wave) => ({ ...scenario, durationSeconds: count * 86_400 });
const onEc2 = { ...wave, platform: "ec2", policies: [{ type: "targetTracking", metric: "cpu", target: 50 }] };

/** The median of many runs, after as many to warm up. */
export function millisecondsOf(run, rounds = 40) {
  const times = Array.from({ length: 2 * rounds }, () => {
    const start = performance.now();
    run();
    return performance.now() - start;
  });
  return median(times.slice(rounds));
}

export async function simulation() {
  const [bare, engine] = [await connect(), await load()];
  const inEngine = (scenario, timeline, { times = 50, rounds = 10 } = {}) =>
    millisecondsOf(() => bare.ask("repeat", { scenario, timeline, times }), rounds) / times;
  for (const [name, scenario, factor] of [
    ["ECS", wave, 1],
    ["EC2", onEc2, 2],
  ]) {
    report(`${name}, four days with the full timeline`, inEngine(scenario, true), "ms", 0.9 * factor);
    report(`${name}, four days, summary alone`, inEngine(scenario, false), "ms", 0.35 * factor);
    report(
      `${name}, a whole engine.simulate call`,
      millisecondsOf(() => engine.simulate(scenario), 300),
      "ms",
      1.8 * factor,
    );
  }
  const points = Array.from({ length: 5760 }, (_, i) => [
    60 * i,
    Math.round(2750 - 2250 * Math.cos((Math.PI * i) / 720)),
  ]);
  report(
    "ECS, the same call with the load as 5,760 points",
    millisecondsOf(() => engine.simulate({ ...wave, metrics: [{ name: "cpu", ceiling: 100, points }] }), 300),
    "ms",
    1.8,
  );
  // Timed in turns, so that a busy moment on the host slows both sides of a ratio alike.
  const ratios = Array.from(
    { length: 21 },
    () => inEngine(days(40), true, { times: 10, rounds: 1 }) / inEngine(wave, true, { times: 100, rounds: 1 }),
  );
  report("Forty days against four, full timeline", median(ratios), "times", 12);
  const { shape } = wave.metrics[0];
  for (const [name, traffic, reads, target] of [
    ["requests", { type: "requests", perTaskPerSecond: 100, shape }, "cpu", 50],
    ["a queue", { type: "queue", secondsPerMessage: 0.01, shape }, "cpu", 50],
    // This policy acts nearly twice as often.
    ["a backlog policy", { type: "queue", secondsPerMessage: 0.02, shape }, "backlogPerTask", 3000],
  ]) {
    const scenario = {
      ...wave,
      traffic,
      metrics: [{ name: "cpu", reads }],
      policies: [{ ...wave.policies[0], target }],
    };
    for (const timeline of [true, false]) {
      const each = Array.from(
        { length: 11 },
        () => inEngine(scenario, timeline, { rounds: 1 }) / inEngine(wave, timeline, { rounds: 1 }),
      );
      report(
        `Four days with ${name} against none, ${timeline ? "full timeline" : "summary alone"}`,
        median(each),
        "times",
        2,
      );
    }
  }
}

export async function drag(browser, address) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: "en-US" });
  await page.addInitScript(watchPage);
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.frameMs = [];
    window.requestAnimationFrame = (draw) =>
      request((now) => {
        const start = performance.now();
        draw(now);
        window.frameMs.push(performance.now() - start);
      });
  });
  await page.goto(address + (await (await load()).link(days(30))));
  const { x, y, width } = await page.locator(".handle").first().boundingBox();
  await page.mouse.move(x + width / 2, y + width / 2);
  await page.mouse.down();
  for (let i = 0; i < 120; i++) {
    await page.mouse.move(x + width / 2, y + width / 2 + 3 + (i % 12));
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(done)));
  }
  const frames = (await page.evaluate(() => window.frameMs)).filter((ms) => ms > 0.3).slice(-80);
  report("A frame while dragging the load of a 30-day scenario", median(frames), "ms", 8);
  report(
    "WebAssembly memory after that",
    (await page.evaluate(() => window.wasmMemory.buffer.byteLength)) / 1e6,
    "MB",
    64,
  );
  await page.close();
}
