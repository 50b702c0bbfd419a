import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { scalecalc } from "../support/cli.ts";
import { load } from "../support/product.ts";

const path = "site/examples/push-spike.json";
const pushSpike = JSON.parse(readFileSync(path, "utf8"));
/** 3,000 requests a second need 60 tasks at the target, and fail on fewer than 30. */
const capped = {
  version: 1,
  platform: "ecs",
  durationSeconds: 4 * 3600,
  capacity: { initial: 20, min: 20, max: 25 },
  traffic: {
    type: "requests",
    points: [
      [0, 1000],
      [3600, 3000],
      [5400, 1000],
    ],
    perTaskPerSecond: 100,
  },
  metrics: [{ name: "cpu", reads: "cpu" }],
  policies: [{ type: "targetTracking", metric: "cpu", target: 50, scaleOutCooldownSeconds: 60 }],
};

test("with no goal it chooses the cheapest, and names the other two", async () => {
  const engine = await load();
  expect(engine.tune(pushSpike).recommended).toEqual(engine.tune(pushSpike, { goal: "cheapest" }).recommended);
  expect(scalecalc(`tune ${path}`).stdout).toMatch(/--goal safe.*\n.*--goal balanced/);
});

test("the safe goal answers an outage at the maximum, and never takes headroom away", async () => {
  const { goal, baseline, recommended } = (await load()).tune(capped, { goal: "safe" });
  expect(goal).toBe("safe");
  expect(recommended.scenario.capacity.max).toBeGreaterThanOrEqual(30);
  expect(recommended.summary.failedRequests).toBeLessThan(baseline.summary.failedRequests / 2);
  expect(recommended.summary.taskSeconds).toBeLessThanOrEqual(1.25 * baseline.summary.taskSeconds);
  expect(recommended.scenario.capacity.min).toBeGreaterThanOrEqual(20);
});

test("the balanced goal is no worse under any stress, with fewer changes than the cheapest", async () => {
  const engine = await load();
  const { baseline, recommended } = engine.tune(pushSpike, { goal: "balanced" });
  expect(recommended.summary.taskSeconds).toBeLessThan(baseline.summary.taskSeconds);
  expect(Object.keys(recommended.stressed).length).toBeGreaterThan(4);
  for (const [stress, { saturatedSeconds }] of Object.entries(recommended.stressed))
    expect(saturatedSeconds, stress).toBeLessThanOrEqual(baseline.stressed[stress].saturatedSeconds);
  expect(recommended.changes.length).toBeLessThan(engine.tune(pushSpike).recommended.changes.length);
});

test("a service that is right is left as it is", async () => {
  const calm = { ...capped, traffic: { ...capped.traffic, points: [[0, 1000]] } };
  expect((await load()).tune(calm, { goal: "safe" })).toMatchObject({
    improves: false,
    answer: expect.stringContaining("Leave it as it is"),
  });
});

test("a summary that skips quiet stretches is that of the run that records every minute", async () => {
  const engine = await load();
  for (const name of ["push-spike", "daily-wave", "memory-blocks-scale-in", "ec2-default-cooldown"]) {
    const { view, ...scenario } = JSON.parse(readFileSync(`site/examples/${name}.json`, "utf8"));
    const { summary, activities } = engine.simulate(scenario, { timeline: true });
    expect(engine.simulate(scenario)).toMatchObject({ summary, activities });
    expect(summary).toMatchObject(engine.tune(scenario, { candidates: 1 }).baseline.summary);
  }
});

test("a limit that a schedule sets back is said to last only until then", async () => {
  const engine = await load();
  const schedules = [{ name: "nightly", schedule: "cron(0 23 * * ? *)", max: 25 }];
  const before = { ...capped, start: "2026-11-10T09:00Z", schedules };
  const { warnings, recommended } = engine.tune(before, { goal: "safe" });
  expect(recommended.scenario.capacity.max).toBeGreaterThan(25);
  expect(warnings.join()).toContain("lasts only until the schedule “nightly” sets it to 25");
  expect(engine.tune(capped, { goal: "safe" }).warnings.join()).not.toContain("lasts only until");
});

test("the safe goal names a remedy that costs too much for it", () => {
  const lasting = {
    ...capped,
    traffic: {
      ...capped.traffic,
      points: [
        [0, 1000],
        [600, 6000],
      ],
    },
  };
  const { stdout } = scalecalc("tune - --goal safe", JSON.stringify(lasting));
  expect(stdout).toMatch(/If it may cost over 25 % more: Maximum 25 → \d+/);
});
