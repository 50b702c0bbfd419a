import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { scalecalc } from "../support/cli.ts";
import { load } from "../support/product.ts";
import { applied, arnOf, described, region, undoOf } from "../support/random-service.ts";

const engine = await load();
const path = "site/examples/push-spike.json";
const typed = JSON.parse(readFileSync(path, "utf8"));
const requestsOf = (script) => [...script.matchAll(/^[^#].*'(\{\n[^']*)'/gm)].map(([, json]) => JSON.parse(json));

const tracking = {
  TargetValue: 50,
  PredefinedMetricSpecification: { PredefinedMetricType: "ECSServiceAverageCPUUtilization" },
};
const steps = {
  AdjustmentType: "ChangeInCapacity",
  StepAdjustments: [{ MetricIntervalUpperBound: 0, ScalingAdjustment: -1 }],
};
const web = {
  ecs: true,
  limits: { MinCapacity: 10, MaxCapacity: 50 },
  hooks: [],
  policies: [
    { PolicyName: "cpu", PolicyType: "TargetTrackingScaling", TargetTrackingScalingPolicyConfiguration: tracking },
  ],
  alarms: [],
  schedules: [],
};

test("a new policy does not overwrite one of its name that the simulation left out", () => {
  const unseen = { PolicyName: "scale-in", PolicyType: "StepScaling", StepScalingPolicyConfiguration: steps };
  const service = { ...web, policies: [...web.policies, unseen] };
  const { scenario } = engine.replay([described(service)]);
  scenario.policies.push({
    type: "step",
    name: "scale-in",
    alarm: { metric: "cpu", comparison: "<", threshold: 9 },
    steps: [{ upper: 0, adjustment: -5 }],
  });
  const script = engine.export(scenario, { format: "cli", changes: true });
  const changed = applied(script, service);
  expect(changed.policies).toEqual([...service.policies, expect.objectContaining({ PolicyName: "scale-in-2" })]);
  expect(changed.alarms).toMatchObject([{ Threshold: 9, AlarmActions: [arnOf(true, "scale-in-2")] }]);
  expect(applied(undoOf(script), changed)).toEqual(service);
});

test("removing a policy leaves its alarm to whoever else it notifies", () => {
  const topic = `arn:aws:sns:${region}:123456789012:pager`;
  const alarm = {
    AlarmName: "idle",
    Namespace: "App",
    MetricName: "Jobs",
    Statistic: "Sum",
    Threshold: 1,
    ComparisonOperator: "LessThanThreshold",
  };
  const policies = [{ PolicyName: "down", PolicyType: "StepScaling", StepScalingPolicyConfiguration: steps }];
  for (const [others, left] of [
    [[topic], [{ ...alarm, AlarmActions: [topic] }]],
    [[], []],
  ]) {
    const service = { ...web, policies, alarms: [{ ...alarm, AlarmActions: [arnOf(true, "down"), ...others] }] };
    const scenario = { ...engine.replay([described(service)]).scenario, policies: [] };
    const script = engine.export(scenario, { format: "cli", changes: true });
    const changed = applied(script, service);
    expect(changed).toEqual({ ...web, policies: [], alarms: left });
    expect(applied(undoOf(script), changed)).toEqual(service);
  }
});

test("Tune's changes to a typed scenario say that an unnamed policy is added beside the real one", () => {
  const { stdout } = scalecalc(
    `tune ${path} --goal cheapest --export cli --changes --lock stepScaleIn,minimum,fastMetrics --region us-east-1`,
  );
  expect(requestsOf(stdout)).toMatchObject([{ PolicyName: "policy-1" }]);
  expect(stdout).toContain("adds one beside the existing one");
  expect(scalecalc(`export cli ${path} --changes`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--changes: There is nothing to compare"),
  });
});

test("the commands stop at the first error", () => {
  const script = `aws() { echo called; return 254; }\n${engine.export(typed, { format: "cli" })}`;
  expect(spawnSync("bash", ["-c", script], { encoding: "utf8" })).toMatchObject({ status: 254, stdout: "called\n" });
});

const scheduled = (schedule) =>
  requestsOf(engine.export({ ...typed, policies: [], schedules: [{ min: 20, ...schedule }] }, { format: "cli" }))[1];

test("a zone is spelt as AWS spells it", () => {
  for (const [timeZone, Timezone] of [
    ["JST", "Asia/Tokyo"],
    ["+09:00", "Etc/GMT-9"],
    ["europe/london", "Europe/London"],
    ["Asia/Kolkata", "Asia/Kolkata"],
  ])
    expect(scheduled({ schedule: "rate(1 day)", timeZone })).toMatchObject({ Timezone });
});

test("what cannot be respelt is refused with every reason, and still simulates", () => {
  const scenario = {
    ...typed,
    metrics: [{ ...typed.metrics[0], periodSeconds: 20 }],
    policies: [
      {
        type: "step",
        alarm: { metric: "cpu", comparison: ">", threshold: 70, periodSeconds: 40 },
        steps: [{ lower: 0, adjustment: 1 }],
      },
    ],
    schedules: [{ schedule: "cron(0 9 * * ? *)", timeZone: "BST", min: 20 }],
  };
  for (const format of ["cli", "terraform", "cloudformation"])
    expect(() => engine.export(scenario, { format })).toThrow(/period is 40 s.*“BST” can mean several/);
  expect(engine.simulate(scenario).warnings.join()).toContain("“BST” can mean several");
});
