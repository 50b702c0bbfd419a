import { readFileSync, writeFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { scalecalc } from "../support/cli.ts";
import { load } from "../support/product.ts";
import { asFiles, syntheticLogs } from "../support/synthetic-logs.ts";
import { syntheticOutage } from "../support/synthetic-outage.ts";

const folder = "site/examples/outage";
const at = (time) => `2026-11-12T${time}+09:00`;
const only = (files, ...labels) => ({
  ...files,
  metrics: { MetricDataResults: files.metrics.MetricDataResults.filter(({ Label }) => labels.includes(Label)) },
});

test("the shipped outage is the generator's, and Replay tells it", () => {
  const { files, truth } = syntheticOutage();
  expect(JSON.parse(readFileSync(`${folder}/metrics.json`, "utf8"))).toEqual(files.metrics);
  const { incidents, answer } = JSON.parse(scalecalc(`replay ${folder} --json`).stdout);
  expect(incidents).toMatchObject([{ from: at("12:20:00"), to: at("12:46:00"), failedRequests: truth.failedRequests }]);
  expect(answer).toMatch(/^[\d,]+ requests failed in 26 min/);
  // The lost datapoint makes the alarm wait a fourth minute. The failed launch is tried again after 180 s.
  expect(incidents[0].parts).toMatchObject({ alarm: 240, blocked: 180, cooldown: 180, unexplained: 0 });
  const told = incidents[0].timeline.map(({ what, inferred }) => (inferred ? `${what} ?` : what)).join("\n");
  expect(told).toMatch(
    /ran 1 min 35 s late.*load rose.*no datapoints.*fired\.\n.*24 → 48.*unable to place.*the maximum.*60 → 90\. \?.*recovered.*back to normal/s,
  );
  expect(incidents[0].wouldHaveHelped[0].setting).toBe("maximum");
});

test("a clean surge is accounted for as by hand, and a change is credited only with what it does", async () => {
  const engine = await load();
  const [incident] = engine.replay(asFiles(syntheticOutage({ messy: false, peak: 4000 }).files)).incidents;
  // 3 datapoints, 150 s of lag and 60 s to start. The load balancer counts the rest of that minute too.
  expect(incident.parts).toEqual({
    alarm: 180,
    lag: 150,
    starting: 60,
    cooldown: 30,
    atMaximum: 0,
    blocked: 0,
    replacing: 0,
    reset: 0,
    waitingForHosts: 0,
    unexplained: 0,
  });
  expect(incident.failedRequests).toBe(390 * 1600);
  expect(incident.model.seconds).toBe(390);
  const saved = Object.fromEntries(incident.wouldHaveHelped.map((each) => [each.setting, each.secondsSaved]));
  expect(saved).toMatchObject({ stepScaleOut: 120, startTime: 30 });
  expect(saved.maximum).toBeUndefined();
});

test("every second is accounted for, whatever the mess and whichever files there are", async () => {
  const engine = await load();
  for (let seed = 1; seed <= 12; seed++) {
    const { files, truth } = syntheticOutage({ seed, peak: 3000 + 500 * seed });
    const { history, service, policies, ...fewer } = only(files, "CPUUtilization");
    for (const given of [files, only(files, "CPUUtilization", "DesiredTaskCount"), fewer]) {
      const [{ seconds, parts, wouldHaveHelped }] = engine.replay(asFiles(given)).incidents;
      expect(Object.values(parts).reduce((sum, each) => sum + each)).toBe(seconds);
      expect(Math.abs(seconds - truth.seconds)).toBeLessThanOrEqual(180);
      if (given === files) expect(parts.unexplained).toBeLessThanOrEqual(60);
      const saved = wouldHaveHelped.map(({ secondsSaved }) => secondsSaved);
      expect(saved).toEqual(saved.toSorted((a, b) => b - a));
    }
  }
});

test("without the requests a saving is said to be rough, and without errors none are claimed", async () => {
  const { incidents, answer } = (await load()).replay(
    asFiles(only(syntheticOutage().files, "CPUUtilization", "DesiredTaskCount")),
  );
  expect(incidents[0]).toMatchObject({ failedRequests: null, model: { rough: true } });
  expect(answer).toMatch(/^CPU was saturated for 25 min.*roughly/);
});

test("times are in the zone that is given, and --at chooses the incident", async () => {
  const engine = await load();
  const files = asFiles(syntheticLogs({ days: 1 }).files);
  expect(engine.replay(files, { timeZone: "America/New_York", at: "2026-11-08T22:00" }).answer).toContain(
    "from 22:00 to",
  );
  expect(engine.replay(files, { at: "2026-11-09T07:02" }).answer).toContain("from 07:00 to");
});

test("the Markdown is a postmortem of the chosen window", () => {
  const { stdout } = scalecalc("replay site/examples/replay --from 2026-11-10T11:00 --to 2026-11-10T16:00 --markdown");
  expect(stdout.match(/^#### .*/gm).slice(0, 5)).toEqual(
    ["Summary", "Impact", "Timeline", "Contributing factors", "Actions that would have helped"].map(
      (each) => `#### ${each}`,
    ),
  );
  expect(stdout).toContain("#### Warnings");
  expect(stdout).not.toMatch(/11-(09|11|12)/);
  expect(stdout).toMatch(/tab=replay&r=[\w-]+>\)\n$/);
});

test("a link opens the same replay, holds no account id, and fits a chat", async () => {
  const engine = await load();
  // CloudWatch gives many digits, which do not compress.
  const { files } = syntheticOutage({ decimals: 12 });
  for (const given of [
    only(files, "CPUUtilization", "DesiredTaskCount"),
    only(files, "CPUUtilization", "RequestCount"),
  ]) {
    const link = await engine.replayLink(asFiles(given));
    expect(link.length).toBeLessThan(3920);
    expect(String(inflateSync(Buffer.from(link.split("&r=")[1], "base64url")))).not.toContain("111122223333");
    const [before, after] = [engine.replay(asFiles(given)), await engine.replayOf(link)];
    expect(after.activities).toEqual(before.activities);
    expect(after.fit).toEqual(before.fit);
    expect(after.incidents[0].parts).toEqual(before.incidents[0].parts);
    expect(engine.export(after.scenario, { format: "cli" })).toBe(engine.export(before.scenario, { format: "cli" }));
    await expect(engine.replayOf(link.slice(0, -20))).rejects.toThrow(/cut/);
  }
});

test("a window keeps its verdicts in a link, and a long one is offered a file", () => {
  const json = (args) => JSON.parse(scalecalc(`replay ${args} --json`).stdout);
  const window = "site/examples/replay --from 2026-11-10T13:00 --to 2026-11-10T21:00";
  expect(json(scalecalc(`replay ${window} --link`).stdout.trim()).activities).toEqual(json(window).activities);
  expect(scalecalc("replay site/examples/replay --link")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--save"),
  });
  const path = test.info().outputPath("replay.json");
  writeFileSync(path, scalecalc("replay site/examples/replay --save").stdout);
  const { activities, incidents } = json("site/examples/replay");
  expect(json(path)).toMatchObject({ activities, incidents });
});

test("a change that would have helped is exported alone", () => {
  const { stdout } = scalecalc(`replay ${folder} --export cli`);
  expect(stdout).toContain('"MaxCapacity": 120');
  expect(stdout).not.toMatch(/put-scaling-policy|MinCapacity/);
  expect(scalecalc(`replay ${folder} --export cli --change nothing`).stderr).toContain("Choose one of: maximum");
});
