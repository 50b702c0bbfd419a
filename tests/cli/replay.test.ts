import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { scalecalc } from "../support/cli.ts";
import { load } from "../support/product.ts";
import { asFiles, syntheticLogs } from "../support/synthetic-logs.ts";

const folder = "site/examples/replay";
const paths = readdirSync(folder).map((name) => `${folder}/${name}`);
const count = (activities, verdict) => activities.filter((each) => each.verdict === verdict).length;

test("the shipped example is the generator's, and the rules explain it", () => {
  const { files, externals } = syntheticLogs();
  expect(JSON.parse(readFileSync(`${folder}/activities.json`, "utf8"))).toEqual(files.activities);
  expect(files.activities.ScalingActivities.length).toBeGreaterThan(500);
  const { activities, fit } = JSON.parse(scalecalc(["replay", ...paths, "--json"]).stdout);
  expect(activities.filter(({ verdict }) => verdict === "external")).toMatchObject(externals);
  expect(count(activities, "matches") + count(activities, "heldBack")).toBe(files.activities.ScalingActivities.length);
  expect(fit).toMatchObject({ scaleInCapPercent: 5, scaleInIntervalSeconds: 240 });
  expect(Math.abs(fit.alarmLagSeconds - 150)).toBeLessThanOrEqual(2);
});

test("a service with another cap, cooldown and lag fails the rule and is fitted", async () => {
  const { files } = syntheticLogs({ days: 2, capPercent: 8, cooldown: 60, lagSeconds: 90 });
  const { activities, fit, scenario, answer } = (await load()).replay(asFiles(files));
  expect(fit).toMatchObject({ scaleInCapPercent: 8, scaleInIntervalSeconds: 120 });
  expect(Math.abs(fit.alarmLagSeconds - 90)).toBeLessThanOrEqual(2);
  expect(count(activities, "differs")).toBeGreaterThan(50);
  expect(answer).toContain("The 5 % rule does not hold here");
  expect(scenario.model.scaleInCapPercent).toBe(8);
});

test("a service that never has 40 tasks gives no cap", async () => {
  expect((await load()).replay(asFiles(syntheticLogs({ days: 1, scale: 0.3 }).files)).fit.scaleInCapPercent).toBeNull();
});

test("YAML with short forms, and tables as spreadsheets save them", async () => {
  const engine = await load();
  const template = `Parameters:
  Most: { Type: Number, Default: 8 }
Resources:
  Group:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties: { MinSize: "1", MaxSize: !Ref Most, AutoScalingGroupName: !Join ["-", [web, !Sub "v\${Most}"]] }
`;
  expect(engine.replay([template]).scenario).toMatchObject({ title: "web-v8", capacity: { max: 8 } });
  expect(() => engine.replay([{ name: "bad.yaml", content: "Resources:\n  A: [1\n  B: 2" }])).toThrow(
    /bad.yaml: YAML: .*line \d/,
  );
  const table = Buffer.from(
    '\ufeffsep=;\r\nLoad, by the minute\r\n"Zeit";"Last"\r\n13.11.2026 09:00;41,5\r\n\r\n13.11.2026 09:01;42\r\n',
    "utf16le",
  );
  expect(engine.replay([table]).scenario.metrics[0].points).toEqual([
    [0, 41.5],
    [60, 42],
  ]);
});

test("month names and a row of units read as the clean table does", async () => {
  const engine = await load();
  const read = (header, day) =>
    engine.replay([`${header}\n${day} 09:00,40,10\n${day} 09:01,45,12\n`.replace(/^(.*2026, .{5})/gm, '"$1"')])
      .scenario;
  const header = "Time,CPUUtilization,DesiredTaskCount";
  for (const scenario of [
    read(header, "13 Nov 2026"),
    read(header, "13-NOV-26"),
    read(header, "November 13, 2026,"),
    read(`${header}\nUTC,%,(tasks)`, "2026-11-13"),
  ]) {
    expect(scenario.start).toBe("2026-11-13T09:00:00Z");
    expect(scenario.metrics[0].points).toEqual([
      [0, 400],
      [60, 540],
    ]);
  }
});

test("a table that cannot be read names the line and the cell", async () => {
  const engine = await load();
  expect(() => engine.replay(["Time,cpu\n46339.375,20\n"])).toThrow(/line 2.*46339.375/);
  expect(() => engine.replay(["Time,cpu\n2026-11-13 09:00,about 20\n2026-11-13 09:01,21\n"])).toThrow(
    /line 2.*about 20/,
  );
  expect(() => engine.replay(["\n"])).toThrow(/It is empty/);
  expect(() => engine.replay(["\nAn error occurred (AccessDenied) when calling it: no\n"])).toThrow(
    /from AWS \(AccessDenied\)/,
  );
});

test("output pasted with its prompt or code fence is read", async () => {
  const engine = await load();
  const json = JSON.stringify(JSON.parse(readFileSync(`${folder}/limits.json`, "utf8")), null, 4);
  for (const pasted of [
    `$ aws application-autoscaling describe-scalable-targets\n${json}\n$ `,
    `\`\`\`json\n${json}\n\`\`\`\n`,
  ])
    expect(engine.replay([pasted]).scenario.capacity).toMatchObject({ min: 10, max: 100 });
});

test("a list that --query took out of its envelope reads the same", async () => {
  const engine = await load();
  const { files } = syntheticLogs({ days: 1 });
  const bare = {
    ...files,
    activities: files.activities.ScalingActivities,
    policies: files.policies.ScalingPolicies,
    limits: files.limits.ScalableTargets,
  };
  const { activities, scenario } = engine.replay(asFiles(files));
  expect(engine.replay(asFiles(bare))).toMatchObject({ activities, scenario });
});

test("a file past the depth limit is refused alone", async () => {
  const { files } = (await load()).replay([`${"[".repeat(70)}${"]".repeat(70)}`, readFileSync(paths[0])]);
  expect(files).toMatchObject([{ used: false, note: expect.stringContaining("64 levels") }, { used: true }]);
});
