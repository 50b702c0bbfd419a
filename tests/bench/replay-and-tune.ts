import { deflateSync } from "node:zlib";
import { load } from "../../dist/index.js";
import { asFiles, syntheticLogs } from "../support/synthetic-logs.ts";
import { median, report } from "./measure.ts";
import { millisecondsOf, wave } from "./simulation.ts";

/** As the AWS CLI prints them: indented, with ISO timestamps. */
function exportOf(days, series) {
  const { files } = syntheticLogs({ days, cooldown: 60, pushHours: [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 22] });
  const results = files.metrics.MetricDataResults;
  for (const each of results)
    each.Timestamps = each.Timestamps.map((at) => new Date(at * 1000).toISOString().replace(".000Z", "+00:00"));
  while (results.length < series)
    results.push({ ...results[0], Id: `m${results.length + 1}`, Label: `other ${results.length}` });
  const list = Object.entries(files).map(([name, json]) => ({
    name,
    content: Buffer.from(JSON.stringify(json, null, 4)),
  }));
  return {
    list,
    megabytes: list.reduce((sum, { content }) => sum + content.length, 0) / 1e6,
    activities: files.activities.ScalingActivities.length,
  };
}

export async function replay() {
  const instantiate = WebAssembly.instantiate;
  // Node.js may start a module of its own meanwhile. The engine's memory is by far the largest.
  const memories = [];
  WebAssembly.instantiate = async (...args) => {
    const result = await instantiate(...args);
    memories.push(...Object.values(result.instance.exports).filter((each) => each instanceof WebAssembly.Memory));
    return result;
  };
  const engine = await load();
  WebAssembly.instantiate = instantiate;
  const [small, large] = [exportOf(15, 10), exportOf(75, 10)];
  const smallMs = millisecondsOf(() => engine.replay(small.list), 3);
  report(
    `Replay of 15 days, 10 series, ${small.activities} activities (${small.megabytes.toFixed(0)} MB)`,
    smallMs,
    "ms",
    1000,
  );
  report("WebAssembly memory for that", Math.max(...memories.map(({ buffer }) => buffer.byteLength)) / 1e6, "MB", 256);
  report(
    `Time a megabyte at ${large.megabytes.toFixed(0)} MB, against that`,
    millisecondsOf(() => engine.replay(large.list), 1) / large.megabytes / (smallMs / small.megabytes),
    "times",
  );
}

export async function tune(browser, address) {
  const engine = await load();
  const pushes = engine.replay(asFiles(syntheticLogs().files)).scenario;
  report(
    "Tune, 2,000 candidates on the four-day wave",
    millisecondsOf(() => engine.tune(wave, { goal: "cheapest" }), 2),
    "ms",
    1000,
  );
  report(
    "The same with 20-second metrics locked, on the replayed example",
    millisecondsOf(() => engine.tune(pushes, { goal: "cheapest", lock: ["fastMetrics"] }), 2),
    "ms",
    1000,
  );
  for (const [name, scenario] of Object.entries({ wave, "replayed example": pushes })) {
    for (const goal of ["safe", "balanced"])
      report(
        `Tune, the ${goal} goal, ${name}`,
        millisecondsOf(() => engine.tune(scenario, { goal }), 2),
        "ms",
        1000,
      );
    const visits = [];
    for (let i = 0; i < 7; i++) visits.push(await holdsOnTune(browser, address + (await engine.link(scenario))));
    for (const stage of ["opening Tune", "during the search", "drawing the result"]) {
      // A quick search may be over before it shows any progress.
      const holdsMs = visits.flatMap((each) => each[stage] ?? []);
      if (holdsMs.length === 0) continue;
      report(`Longest hold of the page, ${name}: ${stage}`, median(holdsMs), "ms", 50);
      report("  in the worst of seven visits", Math.max(...holdsMs), "ms", 50);
    }
  }
}

/** The longest gap between the ticks of a 4 ms timer in each stage, which counts the browser's own work too. */
async function holdsOnTune(browser, link) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: "en-US" });
  await page.goto(link);
  await page.getByRole("status").waitFor();
  await page.waitForTimeout(1000);
  // In one call, because Playwright's own waiting runs on the thread that is measured.
  const gapsMs = await page.evaluate(async () => {
    const gaps = {};
    let last = performance.now();
    let stage = "opening Tune";
    const pause = (ms) => new Promise((done) => setTimeout(done, ms));
    setInterval(() => {
      if (/Searching… [1-9]/.test(document.getElementById("status").textContent)) stage = "during the search";
      if (/combinations tried/.test(document.getElementById("answer").textContent)) stage = "drawing the result";
      gaps[stage] = Math.max(gaps[stage] ?? 0, performance.now() - last);
      last = performance.now();
    }, 4);
    await pause(50);
    document.getElementById("tabs/3").click();
    while (stage !== "drawing the result" || document.querySelector("[aria-busy]")) await pause(100);
    await pause(500);
    return gaps;
  });
  await page.close();
  return gapsMs;
}

/** Fifty policies of each costly kind, for as long as the limit on work allows. */
function heaviestScenarios() {
  const fifty = (make) => Array.from({ length: 50 }, (_, i) => make(`m${i}`, i));
  const stepOn = (alarm) => (metric, i) => ({
    type: "step",
    alarm: { metric, comparison: i % 2 ? ">" : "<", threshold: 50, ...alarm },
    steps: [i % 2 ? { lower: 0, adjustment: 1 } : { upper: 0, adjustment: -1 }],
  });
  const source = { namespace: "Shop", metricName: "Busy", statistic: "Maximum" };
  const scenario = (days, periodSeconds, policy) => ({
    ...wave,
    durationSeconds: days * 86_400,
    metrics: fifty((name) => ({ ...wave.metrics[0], name, periodSeconds, source })),
    policies: fifty(policy),
  });
  const tracking = (metric) => ({ type: "targetTracking", metric, target: 50 });
  return [
    scenario(93, 60, stepOn({ evaluationPeriods: 1440 })),
    scenario(93, 60, tracking),
    scenario(38, 20, tracking),
    scenario(69, 60, stepOn({ periodSeconds: 86_400 })),
    scenario(23, 20, stepOn({ periodSeconds: 86_400 })),
  ];
}

export async function limits() {
  const engine = await load();
  const many = (count, item) => Array.from({ length: count }, () => item);
  const refusals = [
    () => engine.simulate({ ...wave, capacity: { ...wave.capacity, max: 100_001 } }),
    () => engine.simulate({ ...wave, durationSeconds: 94 * 86_400 }),
    () => engine.simulate({ ...wave, policies: many(51, wave.policies[0]) }),
    () => engine.simulate({ ...wave, schedules: many(201, { schedule: "rate(1 minute)", min: 1 }) }),
    () =>
      engine.simulate({
        ...wave,
        durationSeconds: 93 * 86_400,
        schedules: many(200, { schedule: "rate(1 minute)", min: 1 }),
      }),
    () => engine.simulate({ ...heaviestScenarios().at(-1), durationSeconds: 93 * 86_400 }),
    () => engine.replay([new Uint8Array(100_000_001)]),
    () => engine.replay([`${"[".repeat(65)}${"]".repeat(65)}`]),
    () => engine.scenarioOf(`#v=1&s=${deflateSync(Buffer.alloc(9e6, " ")).toString("base64url")}`),
  ];
  let slowestMs = 0;
  for (const refusal of refusals) {
    const start = performance.now();
    const message = await (async () => refusal())().then(() => "accepted", String);
    if (!message.includes("limit")) throw new Error(`${refusal}: ${message}`);
    slowestMs = Math.max(slowestMs, performance.now() - start);
  }
  report("Slowest refusal of input past a limit", slowestMs, "ms", 1000);
  const runsMs = heaviestScenarios().map((scenario) => millisecondsOf(() => engine.simulate(scenario), 1));
  report("Slowest simulation within the limits", Math.max(...runsMs), "ms", 5000);
  const tunesMs = heaviestScenarios().map((scenario) =>
    millisecondsOf(() => engine.tune(scenario, { goal: "balanced" }), 1),
  );
  report("Slowest Tune within the limits", Math.max(...tunesMs), "ms", 10_000);
}
