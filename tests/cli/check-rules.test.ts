// What the rules need of Terraform's source, of links and of the manual. Their cases are in tests/engine/diagnose.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { load } from "../support/product.ts";
import { hcl, mainTf } from "../support/terraform.ts";

const { limits, tracking, step, alarm, schedule } = hcl;
const usual = limits() + tracking();
const out = (threshold) => step("out", "lower", 1) + alarm("out", "Greater", threshold);
const memory = 'predefined_metric_specification { predefined_metric_type = "ECSServiceAverageMemoryUtilization" }';

test("a finding points at its line, and its link shows it happening", async () => {
  const engine = await load();
  const shown = async (rule, source) => {
    const finding = engine.check(mainTf(source)).services[0].findings.find((each) => each.rule === rule);
    expect(source.split("\n")[finding.line - 1]).toMatch(/^resource|_capacity|target_value/);
    return engine.simulate(await engine.scenarioOf(finding.link)).summary;
  };
  expect(await shown("cannot-scale-out", limits(4, 4) + tracking())).toMatchObject({ peakCount: 4, scaleOuts: 0 });
  expect(await shown("cannot-wake", limits(0) + tracking())).toMatchObject({ peakCount: 0 });
  expect(await shown("cannot-scale-in", limits() + out(70))).toMatchObject({ finalCount: 100 });
  expect(await shown("memory-holds-scale-in", usual + tracking({ id: "memory", metric: memory }))).toMatchObject({
    finalCount: 100,
  });
  expect(await shown("schedule-never-restored", usual + schedule("morning", "cron(0 8 * * ? *)", 40))).toMatchObject({
    finalCount: 40,
  });
  const flaps = limits(1, 4) + out(60) + step("in", "upper", -1) + alarm("in", "Less", 40);
  expect((await shown("flapping", flaps)).scaleIns).toBeGreaterThan(10);
  expect((await shown("thin-headroom", limits() + tracking({ target: 85 }))).saturatedSeconds).toBeGreaterThan(0);
});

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

test("every rule has its entry in the manual", async () => {
  const { rules } = (await load()).check(mainTf(usual));
  expect(rules.length).toBeGreaterThan(10);
  const manual = readFileSync("site/docs/check.md", "utf8");
  for (const { id, severity } of rules) expect(manual).toMatch(new RegExp(`\\| \`${id}\` +\\| ${severity} `));
});
