// Each rule has settings that break it, and near ones that do not.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { load } from "../support/product.ts";
import { hcl, mainTf } from "../support/terraform.ts";

const { limits, tracking, step, alarm, schedule } = hcl;
const out = (threshold = 70, size = 1) => step("out", "lower", size) + alarm("out", "Greater", threshold);
const back = (threshold = 20, size = -1) => step("in", "upper", size) + alarm("in", "Less", threshold);
const custom = (namespace, name) => `customized_metric_specification {
  namespace   = "${namespace}"
  metric_name = "${name}"
  statistic   = "Average"
}`;
const memory = 'predefined_metric_specification { predefined_metric_type = "ECSServiceAverageMemoryUtilization" }';
const usual = limits() + tracking();
const morning = schedule("morning", "cron(0 8 * * ? *)", 40);
const evening = schedule("evening", "cron(0 20 * * ? *)", 10);
const predictive = tracking({ id: "ahead" })
  .replace("TargetTrackingScaling", "PredictiveScaling")
  .replace(/target_tracking_scaling_policy_configuration \{.*\}\n\}/s, "}");

const cases = {
  "cannot-scale-out": {
    found: [limits(4, 4) + tracking(), limits() + step("out", "upper", 1) + alarm("out", "Greater", 70) + back()],
    sound: [limits(4, 4), limits() + out() + back(), limits() + back() + morning + evening],
    unchecked: [limits() + step("out", "lower", 1) + back()],
  },
  "cannot-wake": {
    found: [limits(0) + tracking()],
    sound: [limits(1) + tracking(), limits(0) + tracking() + morning + schedule("night", "cron(0 20 * * ? *)", 0)],
    unchecked: [limits(0) + tracking({ metric: custom("Shop", "Backlog") })],
  },
  "cannot-scale-in": {
    found: [limits() + out(), limits() + tracking({ more: "scale_out_cooldown = 60\ndisable_scale_in = true" })],
    sound: [limits() + out() + back()],
    unchecked: [limits() + out() + step("in", "upper", -1)],
  },
  // One task at 61 % is two at 30.5 %, which is under 40.
  flapping: { found: [limits(1, 4) + out(60) + back(40)], sound: [limits(1, 4) + out(60) + back(20), usual] },
  "metric-ignores-count": {
    found: [
      limits() + tracking({ metric: custom("AWS/SQS", "ApproximateNumberOfMessagesVisible") }),
      limits() + tracking({ metric: custom("AWS/ApplicationELB", "TargetResponseTime") }),
    ],
    sound: [usual],
    unchecked: [limits() + tracking({ metric: custom("Shop", "Busy") })],
  },
  "thin-headroom": { found: [limits() + tracking({ target: 85 })], sound: [limits() + tracking({ target: 84 })] },
  "cooldown-omitted": {
    found: [limits() + tracking({ more: "scale_out_cooldown = 60" })],
    sound: [limits() + tracking({ scaleIn: 0, scaleOut: 0 })],
  },
  "schedule-never-runs": {
    found: [usual + schedule("leap", "cron(0 8 30 2 ? *)", 10)],
    sound: [usual + schedule("leap", "cron(0 8 29 2 ? *)", 10)],
  },
  "schedule-never-restored": { found: [usual + morning], sound: [usual + morning + evening] },
  "memory-holds-scale-in": {
    found: [usual + tracking({ id: "memory", metric: memory })],
    sound: [
      usual + tracking({ id: "memory", metric: memory, more: "scale_out_cooldown = 60\ndisable_scale_in = true" }),
    ],
  },
  "not-modelled": { found: [usual + predictive], sound: [usual] },
  "slower-scale-out": {
    before: usual,
    found: [limits() + tracking({ scaleOut: 900 }), limits(10, 20) + tracking()],
    sound: [limits(10, 90) + tracking()],
  },
  // A step every 5 minutes is a quarter slower than one every 4.
  "slower-scale-in": {
    before: usual,
    found: [limits() + tracking({ scaleIn: 240 })],
    sound: [limits() + tracking({ scaleIn: 120 })],
  },
  // 100 ÷ 62.5 is four fifths of 100 ÷ 50.
  "less-headroom": {
    before: usual,
    found: [limits() + tracking({ target: 62.5 })],
    sound: [limits() + tracking({ target: 62 })],
  },
};

for (const [rule, { before, ...kinds }] of Object.entries(cases)) {
  test(rule, async () => {
    const engine = await load();
    for (const [kind, sources] of Object.entries(kinds)) {
      for (const source of sources) {
        const [{ findings, unchecked }] = engine.check(mainTf(source), { before: before && mainTf(before) }).services;
        const finding = findings.find((each) => each.rule === rule);
        const verdict = finding ? "found" : unchecked.some((each) => each.rule === rule) ? "unchecked" : "sound";
        expect.soft(verdict, source).toBe(kind);
        if (!finding) continue;
        expect(source.split("\n")[finding.line - 1]).toMatch(/^resource|_capacity|target_value/);
        expect(engine.simulate(await engine.scenarioOf(finding.link)).summary.taskSeconds).toBeGreaterThanOrEqual(0);
      }
    }
  });
}

test("a group under a capacity provider is scaled by that, and an empty for_each makes nothing", async () => {
  const engine = await load();
  const group = `resource "aws_autoscaling_group" "hosts" {
  min_size = 1
  max_size = 9
}
resource "aws_ecs_capacity_provider" "hosts" {
  auto_scaling_group_provider { auto_scaling_group_arn = aws_autoscaling_group.hosts.arn }
}`;
  const template = JSON.stringify({
    Resources: {
      Hosts: { Type: "AWS::AutoScaling::AutoScalingGroup", Properties: { MinSize: 1, MaxSize: 9 } },
      Provider: {
        Type: "AWS::ECS::CapacityProvider",
        Properties: { AutoScalingGroupProvider: { AutoScalingGroupArn: { Ref: "Hosts" } } },
      },
    },
  });
  for (const files of [mainTf(group), [template]])
    expect(engine.check(files).services[0].findings).toMatchObject([
      { message: expect.stringContaining("capacity providers") },
    ]);
  const unused = tracking({ name: "other" }).replace("{", "{\n  for_each = []");
  expect(engine.check(mainTf(usual, unused)).services).toHaveLength(1);
});

test("a cooldown that is not known is not said to be 0", async () => {
  const source = `${limits()}${tracking({ scaleIn: "var.wait" })}variable "wait" {}`;
  const told = JSON.stringify((await load()).check(mainTf(source)));
  expect(told).toContain("--set wait=");
  expect(told).not.toContain("has a cooldown of 0");
});

test("an expression that is 0 while nothing runs cannot wake a group", async () => {
  const engine = await load();
  const query = (Id, Namespace, MetricName, Name, Value) => ({
    Id,
    ReturnData: false,
    MetricStat: { Stat: "Average", Metric: { Namespace, MetricName, Dimensions: [{ Name, Value }] } },
  });
  const findingsWith = (Expression) => {
    const Metrics = [
      query("m1", "AWS/SQS", "ApproximateNumberOfMessagesVisible", "QueueName", "jobs"),
      query("m2", "AWS/AutoScaling", "GroupInServiceInstances", "AutoScalingGroupName", "workers"),
      { Id: "e1", Expression, ReturnData: true },
    ];
    const Resources = {
      Group: {
        Type: "AWS::AutoScaling::AutoScalingGroup",
        Properties: { AutoScalingGroupName: "workers", MinSize: 0, MaxSize: 9 },
      },
      Policy: {
        Type: "AWS::AutoScaling::ScalingPolicy",
        Properties: {
          AutoScalingGroupName: { Ref: "Group" },
          PolicyType: "TargetTrackingScaling",
          TargetTrackingConfiguration: { TargetValue: 10, CustomizedMetricSpecification: { Metrics } },
        },
      },
    };
    return engine.check([JSON.stringify({ Resources })]).services[0].findings;
  };
  expect(findingsWith("IF(m2 == 0, 0, m1 / m2)")).toMatchObject([
    { rule: "cannot-wake", message: expect.stringContaining("reads 0") },
  ]);
  expect(findingsWith("IF(m2 == 0, m1, m1 / m2)")).toEqual([]);
});

test("every rule has its test and its entry in the manual", async () => {
  const { rules } = (await load()).check(mainTf(usual));
  expect(rules.map(({ id }) => id)).toEqual(Object.keys(cases));
  const manual = readFileSync("site/docs/check.md", "utf8");
  for (const { id, severity } of rules) expect(manual).toMatch(new RegExp(`\\| \`${id}\` +\\| ${severity} `));
});

test("a finding's link shows it happening", async () => {
  const engine = await load();
  const shown = async (rule) => {
    const [{ findings }] = engine.check(mainTf(cases[rule].found[0])).services;
    return engine.simulate(await engine.scenarioOf(findings.find((each) => each.rule === rule).link)).summary;
  };
  expect(await shown("cannot-scale-out")).toMatchObject({ peakCount: 4, scaleOuts: 0 });
  expect(await shown("cannot-wake")).toMatchObject({ peakCount: 0 });
  expect(await shown("cannot-scale-in")).toMatchObject({ finalCount: 100 });
  expect(await shown("memory-holds-scale-in")).toMatchObject({ finalCount: 100 });
  expect(await shown("schedule-never-restored")).toMatchObject({ finalCount: 40 });
  expect((await shown("flapping")).scaleIns).toBeGreaterThan(10);
  expect((await shown("thin-headroom")).saturatedSeconds).toBeGreaterThan(0);
});
