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
const fourTasks = "time,CPUUtilization,DesiredTaskCount\n2026-11-12T09:00Z,40,4\n2026-11-12T09:01Z,40,4\n";

test("a change is laid over the limits of now, not over those of the window", () => {
  const { scenario, warnings } = engine.replay([described(web), fourTasks]);
  expect(scenario.capacity.min).toBe(4);
  expect(warnings.join()).toContain("other limits (4 to 50) than the service has now (10 to 50)");
  expect(applied(engine.export(scenario, { format: "cli" }), web)).toEqual(web);
  scenario.capacity.max = 60;
  expect(engine.export(scenario, { format: "terraform", changes: true })).toMatch(
    /min_capacity += 10\n +max_capacity += 60/,
  );
  scenario.capacity.max = 8;
  expect(() => engine.export(scenario, { format: "cli" })).toThrow("minimum would be 10, above its maximum of 8");
});

test("what Replay had to make up is not exported", () => {
  const { scenario } = engine.replay([described({ ...web, policies: [] }), fourTasks]);
  expect(scenario.policies).toMatchObject([{ name: "made-up" }]);
  expect(engine.export(scenario, { format: "cli" })).not.toContain("put-scaling-policy");
});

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
    `tune ${path} --export cli --changes --lock stepScaleIn,minimum,fastMetrics --region us-east-1`,
  );
  expect(requestsOf(stdout)).toMatchObject([{ PolicyName: "policy-1" }]);
  expect(stdout).toContain("adds one beside the existing one");
  expect(scalecalc(`export cli ${path} --changes`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--changes: There is nothing to compare"),
  });
});

test("a pinned scenario stands for the settings of now", () => {
  const changed = { ...typed, capacity: { ...typed.capacity, max: 120 }, view: { pinned: typed } };
  const [request, ...rest] = requestsOf(engine.export(changed, { format: "cli", changes: true }));
  expect([request.MinCapacity, request.MaxCapacity, rest]).toEqual([undefined, 120, []]);
});

test("the commands stop at the first error", () => {
  const script = `aws() { echo called; return 254; }\n${engine.export(typed, { format: "cli" })}`;
  expect(spawnSync("bash", ["-c", script], { encoding: "utf8" })).toMatchObject({ status: 254, stdout: "called\n" });
});

test("Terraform makes policies and schedules one after another", () => {
  const schedules = ["a", "b"].map((name) => ({ name, schedule: "rate(1 day)", min: 20 }));
  expect(engine.export({ ...typed, schedules }, { format: "terraform" }).match(/(?<=depends_on += ).*/g)).toEqual([
    "[aws_appautoscaling_policy.policy1]",
    "[aws_appautoscaling_scheduled_action.schedule1]",
  ]);
});

const scheduled = (schedule, platform = "ecs") =>
  requestsOf(
    engine.export({ ...typed, platform, policies: [], schedules: [{ min: 20, ...schedule }] }, { format: "cli" }),
  )[1];

test("what AWS would refuse is respelt", () => {
  expect(scheduled({ name: "noon: up", schedule: "rate(90m)", timeZone: "JST" })).toMatchObject({
    ScheduledActionName: "noon- up",
    Schedule: "rate(90 minutes)",
    Timezone: "Asia/Tokyo",
  });
  expect(scheduled({ schedule: "0  9 ? * mon *", timeZone: "europe/london" })).toMatchObject({
    Schedule: "cron(0 9 ? * MON *)",
    Timezone: "Europe/London",
  });
  expect(scheduled({ schedule: "at(2026/11/12 9:05)", timeZone: "Asia/Kolkata" })).toMatchObject({
    Schedule: "at(2026-11-12T09:05:00)",
    Timezone: "Asia/Kolkata",
  });
  expect(scheduled({ schedule: "rate(1 hours)", timeZone: "+09:00" })).toMatchObject({
    Schedule: "rate(1 hour)",
    Timezone: "Etc/GMT-9",
  });
  // Noon in New York in July is 16:00 UTC.
  expect(scheduled({ schedule: "at(2027-07-01T12:00:00)", timeZone: "America/New_York" }, "ec2").StartTime).toBe(
    "2027-07-01T16:00:00Z",
  );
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

test("a request that a link smuggles in is refused", () => {
  const { scenario } = engine.replay([described(web)]);
  scenario.service.now[1].request['a = "b"\nprovisioner'] = 1;
  expect(() => engine.export(scenario, { format: "terraform" })).toThrow("There is no such setting");
});
