// No export makes a change that AWS would refuse part-way, or that nobody asked for.
import { expect, test } from "@playwright/test";
import { scalecalc } from "../support/cli.ts";
import { load } from "../support/product.ts";
import { described } from "../support/random-service.ts";
import { asFiles } from "../support/synthetic-logs.ts";
import { syntheticOutage } from "../support/synthetic-outage.ts";

const engine = await load();
const changes = (scenario, format = "cli") => engine.export(scenario, { format, changes: true });
const verbsOf = (script) => [...script.matchAll(/^(?:# )?aws \S+ (\S+)/gm)].map(([, verb]) => verb);
const tracking = (PredefinedMetricType) => ({
  TargetValue: 50,
  PredefinedMetricSpecification: { PredefinedMetricType },
});
const none = { hooks: [], policies: [], alarms: [], schedules: [] };
const service = (configuration) => ({
  ...none,
  ecs: true,
  limits: { MinCapacity: 0, MaxCapacity: 50 },
  policies: [
    { PolicyName: "old", PolicyType: "TargetTrackingScaling", TargetTrackingScalingPolicyConfiguration: configuration },
  ],
});
const group = (more) => ({
  ...none,
  ecs: false,
  limits: { MinSize: 2, MaxSize: 20, DefaultCooldown: 240 },
  policies: [
    {
      PolicyName: "cpu",
      PolicyType: "TargetTrackingScaling",
      TargetTrackingConfiguration: tracking("ASGAverageCPUUtilization"),
    },
  ],
  ...more,
});
const replayed = (settings) => engine.replay([described(settings)]).scenario;

test("a renamed target tracking policy goes before its successor comes, and so in undoing it", () => {
  const scenario = replayed(service(tracking("ECSServiceAverageCPUUtilization")));
  scenario.policies[0].name = "new";
  const [remove, put] = ["delete-scaling-policy", "put-scaling-policy"];
  expect(verbsOf(changes(scenario))).toEqual([remove, put, remove, put]);
  expect(changes(scenario, "terraform")).toContain("Remove Policy “old” before you apply this");
});

test("the fix for a worker that never wakes changes its expression, and nothing else", () => {
  const stat = (Namespace, MetricName, Dimensions) => ({
    Metric: { Namespace, MetricName, Dimensions },
    Stat: "Average",
  });
  const own = [
    { Name: "ClusterName", Value: "shop" },
    { Name: "ServiceName", Value: "web" },
  ];
  const Metrics = [
    {
      Id: "m1",
      Label: "Waiting",
      ReturnData: false,
      MetricStat: stat("AWS/SQS", "ApproximateNumberOfMessagesVisible", [{ Name: "QueueName", Value: "jobs" }]),
    },
    { Id: "m2", ReturnData: false, MetricStat: stat("ECS/ContainerInsights", "RunningTaskCount", own) },
    { Id: "e1", Label: "perTask", Expression: "m1 / m2", ReturnData: true },
  ];
  const scenario = replayed(service({ TargetValue: 100, CustomizedMetricSpecification: { Metrics } }));
  expect(changes(scenario)).toContain("nothing to apply");
  const Expression = "IF(FILL(m2, 0) > 0, m1 / m2, m1)";
  scenario.metrics[0].expression = Expression;
  const request = JSON.parse(/'(\{\n[^']*)'/.exec(changes(scenario))[1]);
  const written = request.TargetTrackingScalingPolicyConfiguration.CustomizedMetricSpecification.Metrics;
  expect(["m1", "m2", "e1"].map((id) => written.find(({ Id }) => Id === id))).toEqual([
    Metrics[0],
    Metrics[1],
    { ...Metrics[2], Expression },
  ]);
});

for (const deployment of [
  { deploymentController: { type: "CODE_DEPLOY" } },
  { deploymentConfiguration: { strategy: "BLUE_GREEN" } },
]) {
  test(`requests per target is neither advised nor exported with ${JSON.stringify(deployment)}`, () => {
    const { files } = syntheticOutage({ messy: false, max: 200 });
    const helps = () => engine.replay(asFiles(files)).incidents[0].wouldHaveHelped;
    const { settings } = helps().find(({ setting }) => setting === "trackRequests");
    Object.assign(files.service.services[0], deployment);
    expect(helps().map(({ setting }) => setting)).not.toContain("trackRequests");
    const barred = { ...settings, service: engine.replay(asFiles(files)).scenario.service };
    expect(() => changes(barred)).toThrow("cannot be tracked with blue/green");
  });
}

test("EST is asked about at its field", () => {
  const scenario = { ...replayed(group()), schedules: [{ schedule: "0 8 * * *", timeZone: "EST", min: 4 }] };
  expect(() => changes(scenario)).toThrow(/^schedules\[0\].timeZone: .*“EST” can mean several/);
  const plan = "plan --tasks 20 --metric 45 --times 6 --lasts 40m --at 2027-07-01T20:00 --time-zone EST";
  expect(scalecalc(plan)).toMatchObject({ status: 2, stderr: expect.stringMatching(/--time-zone: “EST” can mean/) });
  expect(() => engine.replay([described(group())], { timeZone: "est" })).toThrow("timeZone: “est” can mean");
});

test("Terraform gets the warm-up in force when it changes a group's policy", () => {
  for (const [limits, seconds] of [
    [{}, 240],
    [{ DefaultInstanceWarmup: 90 }, 90],
  ]) {
    const scenario = replayed(group({ limits: { ...group().limits, ...limits } }));
    scenario.policies[0].target = 40;
    expect(changes(scenario, "terraform")).toMatch(new RegExp(`\n +estimated_instance_warmup += ${seconds}\n`));
    expect(changes(scenario)).not.toContain("EstimatedInstanceWarmup");
  }
});

test("Terraform gets the cooldown in force when it changes a simple policy", () => {
  const before = {
    version: 1,
    platform: "ec2",
    durationSeconds: 3600,
    capacity: { initial: 2, min: 2, max: 9 },
    group: { defaultCooldownSeconds: 200 },
    metrics: [{ name: "cpu", points: [[0, 50]] }],
    policies: [{ type: "simple", name: "up", adjustment: 1, alarm: { metric: "cpu", comparison: ">", threshold: 70 } }],
  };
  const after = { ...before, policies: [{ ...before.policies[0], adjustment: 2 }] };
  expect(engine.export(after, { format: "terraform", changes: true, before })).toMatch(/\n +cooldown += 200\n/);
});

const morning = { ScheduledActionName: "morning", Recurrence: "0 8 * * *", MinSize: 10 };

test("the next run of a group's schedule is no bound, and a real start is one", () => {
  const startOf = (StartTime) => replayed(group({ schedules: [{ ...morning, StartTime }] })).schedules[0].startTime;
  expect(startOf("2026-11-13T08:00:00Z")).toBeUndefined();
  expect(startOf("2026-11-13T00:00:00Z")).toBe("2026-11-13T00:00:00Z");
});

test("a saved scenario's stale start is not exported with its moved schedule", () => {
  const scenario = replayed(group({ schedules: [morning] }));
  const stale = "2026-11-13T08:00:00Z";
  scenario.service.now.at(-1).request.StartTime = scenario.service.replayed.schedules[0].startTime = stale;
  Object.assign(scenario.schedules[0], { schedule: "30 7 * * *", startTime: stale });
  expect(changes(scenario)).toContain('"Recurrence": "30 7 * * *"');
  expect(changes(scenario)).not.toContain("StartTime");
});

test("two of a group's actions that would ever run together stop the export", () => {
  const adding = (schedule) => {
    const scenario = replayed(group({ schedules: [morning] }));
    scenario.schedules.push({ name: "more", max: 30, ...schedule });
    return () => changes(scenario);
  };
  expect(adding({ schedule: "0 8 * * 1" })).toThrow("“morning” and Schedule “more” both run at");
  expect(adding({ schedule: "0 17 * * *", timeZone: "Asia/Tokyo" })).toThrow("both run at");
  expect(adding({ schedule: "1 8 * * *" })()).toContain('"MaxSize": 30');
});
