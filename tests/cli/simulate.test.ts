import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, openSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { scalecalc } from "../support/cli.ts";
import { load } from "../support/product.ts";

const path = "site/examples/overshoot.json";
const text = readFileSync(path, "utf8");
const scenario = JSON.parse(text);

test("a file, standard input, a link and the library give one result", async () => {
  const result = JSON.parse(scalecalc(`simulate ${path} --json`).stdout);
  expect(result.activities[0]).toEqual({
    atSeconds: 930,
    from: 16,
    to: 26,
    cause: "trackedScaleOut",
    policy: 0,
    metric: 80,
    basis: 16,
    wanted: 26,
  });
  expect(result.summary).toMatchObject({ peakCount: 68, peakCountOnOtherBasis: 26 });
  expect(JSON.parse(scalecalc("simulate - --json", Buffer.from(`\ufeff${text}`, "utf16le")).stdout)).toEqual(result);
  expect(JSON.parse(scalecalc(["simulate", scalecalc(`link ${path}`).stdout.trim(), "--json"]).stdout)).toEqual(result);
  const engine = await load();
  expect(engine.simulate(scenario)).toEqual(result);
  const points = [
    [0, 800],
    [600, 1280],
  ];
  expect(engine.simulate({ ...scenario, metrics: [{ name: "cpu", ceiling: 100, points }] })).toEqual(result);
  expect(engine.simulate(await engine.scenarioOf(await engine.link(scenario)))).toEqual(result);
});

test("the timeline and the sentences are options", async () => {
  const { timeline, activities, answer } = (await load()).simulate(scenario, { timeline: true, sentences: true });
  expect(timeline.atSeconds).toHaveLength(180);
  expect([timeline.atSeconds[14], timeline.reasonNames[timeline.reason[14]]]).toEqual([870, "highAlarmFilling"]);
  expect(timeline.sentences[14]).toContain("2 of 3 datapoints");
  expect(activities[0].sentence).toContain("16 × 80 ÷ 50, rounded up, is 26");
  expect(answer).toContain("overshoot to 68 tasks (26 to 68)");
});

test("schedules follow the host's time zones through daylight saving", async () => {
  const at = (time, limits) => ({ schedule: `cron(0 ${time} * * ? *)`, timeZone: "America/New_York", ...limits });
  const schedules = [at(9, { min: 20, max: 20 }), at(10, { min: 1, max: 16 })];
  const { activities } = (await load()).simulate({
    ...scenario,
    start: "2026-03-07T00:00:00Z",
    durationSeconds: 172_800,
    policies: [],
    schedules,
  });
  expect(activities.map(({ atSeconds }) => atSeconds / 3600)).toEqual([14, 15, 24 + 13, 24 + 14]);
});

test("a name that a spreadsheet would run stays text in CSV", () => {
  const csv = scalecalc("simulate - --csv --timeline", text.replaceAll('"cpu"', '"=1+1"')).stdout;
  expect(csv.split("\n")[0]).toBe(`atSeconds,time,running,desired,needed,reason,why,"'=1+1"`);
});

test("a link that is cut anywhere says so", async () => {
  const engine = await load();
  const link = await engine.link(scenario);
  for (let length = 4; length < link.length; length++)
    await expect(engine.scenarioOf(link.slice(0, length))).rejects.toThrow(/cut short/);
});

test("bad scenarios exit 2 and name the place", () => {
  for (const [args, input, message] of [
    [
      "simulate -",
      text.replace('"target"', '"taget"'),
      "policies[0].taget: There is no such setting. Did you mean “target”?",
    ],
    ["simulate -", '{\n"version": 1,,}', "line 2"],
    ["simulate missing.json", "", "missing.json: It cannot be read"],
  ]) {
    const { status, stderr } = scalecalc(args, input);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  }
});

test("an EC2 estimate gives its cycle", () => {
  const { scaleOut } = JSON.parse(
    scalecalc("estimate --platform ec2 --instances 2 --to 4 --launch-hook 1m --json").stdout,
  );
  expect(scaleOut).toMatchObject({
    nextActionSeconds: 510,
    intervalSeconds: 540,
    totalSeconds: 750,
    cooldown: { source: "default", startsAt: "inService" },
  });
});

test("a full disk gets one line", () => {
  test.skip(!existsSync("/dev/full"));
  const stdio = ["ignore", openSync("/dev/full", "w"), "pipe"];
  const { status, stderr } = spawnSync(process.execPath, ["dist/cli.js", "schema"], { stdio, encoding: "utf8" });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^.*(space|full).*\n$/)]);
});

test("a link that could not be read back is refused when it is made", async () => {
  const noise = (i) => parseInt(createHash("md5").update(String(i)).digest("hex").slice(0, 8), 16) / 1000;
  const points = Array.from({ length: 130_000 }, (_, i) => [60 * i, noise(i)]);
  const metrics = ["a", "b", "c"].map((name) => ({ name, points }));
  const scenario = {
    version: 1,
    platform: "ecs",
    durationSeconds: 60 * points.length,
    capacity: { initial: 1, min: 1, max: 9 },
    metrics,
  };
  await expect((await load()).link(scenario)).rejects.toThrow(/too long|too large/);
});

test("a time since the start may be given as a clock time", async () => {
  const engine = await load();
  const scenario = JSON.parse(readFileSync("site/examples/push-spike.json", "utf8"));
  const beginningAt = (atSeconds, start = scenario.start) => {
    const [metric] = scenario.metrics;
    return engine.simulate({ ...scenario, start, metrics: [{ ...metric, shape: { ...metric.shape, atSeconds } }] })
      .summary;
  };
  // It starts at 12:00 in Tokyo, which is 03:00 in UTC.
  for (const clock of ["14:00", "2pm", "2026-11-12T05:00Z"]) expect(beginningAt(clock)).toEqual(beginningAt(7200));
  expect(() => beginningAt("14:00", "")).toThrow(/needs the scenario’s start/);
});

test("--at gives the state and the reason at one moment", () => {
  // 16 tasks at 80 % become 26 at 930 s, and those need 60 s to start.
  const clocked = Buffer.from(JSON.stringify({ ...scenario, start: "12:00" }));
  const { at } = JSON.parse(scalecalc("simulate - --json --at 12:15:40", clocked).stdout);
  expect(at).toMatchObject({
    atSeconds: 940,
    running: 16,
    desired: 26,
    needed: 26,
    metrics: [80],
    reason: "trackedScaleOut",
  });
  expect(scalecalc("simulate - --at 940", clocked).stdout).toContain("At 12:15:40: 16 tasks running");
  expect(scalecalc("simulate - --at 11:00", clocked).stderr).toContain("not within the run");
});
