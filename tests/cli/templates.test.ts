// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are Terraform's templates.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "@playwright/test";
import { scalecalc } from "../support/cli.ts";
import { load } from "../support/product.ts";
import { scalingOf } from "../support/terraform.ts";

const replayOf = async (content, options) => (await load()).replay([{ name: "main.tf", content }], options);
const limitsOf = ({ scenario }) => [scenario.capacity.min, scenario.capacity.max];

function folderOf(files) {
  const folder = test.info().outputPath("infra");
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(`${folder}/${name}`), { recursive: true });
    writeFileSync(`${folder}/${name}`, text);
  }
  return folder;
}

function replayed(...words) {
  const { stdout, stderr } = scalecalc(["replay", ...words, "--json"]);
  expect(stderr).toBe("");
  return JSON.parse(stdout);
}

test("each kind of expression is worked out", async () => {
  const given = `
variable "stage" { default = "Prod" }
variable "none" { default = null }
variable "sizes" { default = { prod = { most = 30 } } }
locals {
  stage = lower(var.stage)
  base  = 4
}`;
  for (const [max, expected] of [
    ["local.base * 3 + 10 / 2", 17],
    ['local.stage == "prod" && !(local.base > 4) ? 40 : 3', 40],
    ["var.sizes[local.stage].most", 30],
    ["max(3, min(local.base * 4, 99))", 16],
    ["coalesce(var.none, 8)", 8],
    ["try(var.sizes.dev.most, 9)", 9],
    ['compact(["", "12"])[0]', 12],
    ['"1${local.base}"', 14],
  ])
    expect([max, limitsOf(await replayOf(given + scalingOf({ max })))]).toEqual([max, [2, expected]]);
});

test("a setting keeps its file and line, and an omitted cooldown is 0", async () => {
  const { scenario, sources } = await replayOf(scalingOf());
  expect(scenario.policies).toMatchObject([{ target: 55, scaleInCooldownSeconds: 0 }]);
  expect(sources).toContainEqual({
    resource: "aws_appautoscaling_target.web",
    setting: "max_capacity",
    file: "main.tf",
    line: 8,
  });
});

test("an unknown name blocks nothing, and an unknown number is asked for by its variable", async () => {
  const source = `variable "most" {}\nvariable "cluster" {}${scalingOf({ id: '"service/${var.cluster}/${data.aws_x.y.name}"', max: "var.most * 2" })}`;
  expect(await replayOf(source)).toMatchObject({ scenario: null, questions: [{ key: "most" }] });
  expect(limitsOf(await replayOf(source, { values: { most: 6 } }))).toEqual([2, 12]);
});

test("an alarm is tied to its policy by reference", async () => {
  const { scenario } = await replayOf(`
resource "aws_autoscaling_group" "app" {
  name_prefix = "app-"
  min_size    = 1
  max_size    = 5
}
resource "aws_autoscaling_policy" "up" {
  name                   = "\${var.prefix}-up"
  autoscaling_group_name = aws_autoscaling_group.app.name
  adjustment_type        = "ChangeInCapacity"
  scaling_adjustment     = 2
}
resource "aws_cloudwatch_metric_alarm" "hot" {
  alarm_name          = "\${var.prefix}-hot"
  namespace           = "AWS/EC2"
  metric_name         = "CPUUtilization"
  statistic           = "Average"
  dimensions          = { AutoScalingGroupName = aws_autoscaling_group.app.name }
  comparison_operator = "GreaterThanThreshold"
  threshold           = 70
  period              = 120
  evaluation_periods  = 2
  alarm_actions       = [aws_autoscaling_policy.up.arn]
}`);
  expect(scenario.policies).toMatchObject([
    { type: "simple", adjustment: 2, alarm: { metric: "cpu", threshold: 70, periodSeconds: 120 } },
  ]);
});

test("count and for_each make as many services as they say", async () => {
  const counted = `variable "on" { default = true }${scalingOf({ meta: "count = var.on ? 1 : 0", index: "[0]" })}`;
  expect((await replayOf(counted)).scenario.policies).toHaveLength(1);
  await expect(replayOf(counted, { values: { on: "false" } })).rejects.toThrow(/no .*scaling/i);
  const each = scalingOf({
    meta: "for_each = { api = 7, web = 9 }",
    index: "[each.key]",
    id: '"service/shop/${each.key}"',
    max: "each.value",
  });
  const api = await replayOf(each, { service: "api" });
  expect([api.services, limitsOf(api)]).toEqual([
    ["service/shop/api", "service/shop/web"],
    [2, 7],
  ]);
});

test("variables load in Terraform's order, and another file only when it is named", () => {
  const folder = folderOf({
    "main.tf": `variable "least" { default = 1 }\nvariable "most" { default = 5 }${scalingOf({ min: "var.least", max: "var.most" })}`,
    "terraform.tfvars": "least = 2\nmost = 10",
    "size.auto.tfvars": "most = 20",
    "prod.tfvars": "most = 30",
  });
  expect(limitsOf(replayed(folder))).toEqual([2, 20]);
  expect(limitsOf(replayed(`${folder}/main.tf`))).toEqual([2, 20]);
  expect(limitsOf(replayed(folder, `${folder}/prod.tfvars`))).toEqual([2, 30]);
  expect(limitsOf(replayed(folder, `${folder}/prod.tfvars`, "--set", "most=40"))).toEqual([2, 40]);
});

test("a local module outside the folder is followed, and its call names the service", () => {
  const call = (name, most) =>
    `module "${name}" {\n  source = "../modules/service"\n  name = data.aws_x.${name}.name\n  most = ${most}\n}\n`;
  const folder = folderOf({
    "prod/main.tf": call("shop", 12) + call("admin", 3),
    "modules/service/main.tf": `variable "name" {}\nvariable "most" {}${scalingOf({ id: '"service/prod/${var.name}"', max: "var.most" })}`,
  });
  expect(limitsOf(replayed(`${folder}/prod`, "--service", "shop"))).toEqual([2, 12]);
  expect(limitsOf(replayed(folder, "--service", "admin"))).toEqual([2, 3]);
});

test("what is not evaluated is named, with the command that settles it", async () => {
  const registry = 'module "web" {\n  source = "acme/ecs-autoscaling/aws"\n}';
  await expect(replayOf(registry)).rejects.toThrow(/acme\/ecs-autoscaling.*terraform init/);
  const { scenario, questions } = await replayOf(scalingOf({ max: 'jsondecode(file("sizes.json")).most' }));
  expect(scenario).toBeNull();
  expect(questions[0].question).toMatch(/main.tf:8.*terraform show -json/);
  await expect(replayOf('resource "a" "b" {\n  x = 1\n  y = = 2\n}')).rejects.toThrow(/line 3/);
});

test("CloudFormation asks for the parameter, not for what hangs on it", async () => {
  const engine = await load();
  const template = `Parameters:
  Stage: { Type: String }
Conditions:
  Live: !Equals [!Ref Stage, live]
Mappings:
  Sizes: { eu-west-1: { Most: 50 }, us-east-1: { Most: 80 } }
Resources:
  Group:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: !If [Live, 5, 1]
      MaxSize: !If [Live, !FindInMap [Sizes, !Ref "AWS::Region", Most], 2]
`;
  const keysAsked = (values) => engine.replay([template], { values }).questions.map(({ key }) => key);
  expect(keysAsked({})).toEqual(["Stage"]);
  expect(keysAsked({ Stage: "live" })).toContain("AWS::Region");
  expect(limitsOf(engine.replay([template], { values: { Stage: "live", "AWS::Region": "us-east-1" } }))).toEqual([
    5, 80,
  ]);
});

test("a policy finds its target by reference where the keys of a for_each are not known", async () => {
  const meta = 'for_each = { for name in ["a"] : name => 1 }';
  const other = scalingOf({ id: '"service/shop/other"' }).split("\n\n")[0].replace('"web"', '"other"');
  const source = other + scalingOf({ meta, id: '"service/shop/${each.key}"', index: "[each.key]", max: 7 });
  expect(limitsOf(await replayOf(source))).toEqual([2, 7]);
});

test("dynamic blocks that cannot be worked out are asked about, and do not pass for empty ones", async () => {
  const block = 'dynamic "target_tracking_scaling_policy_configuration" {\nfor_each = var.ways\ncontent {}\n}\n';
  const { warnings, scenario } = await replayOf(
    `variable "ways" {}\n${scalingOf().replace(/ {2}target_tracking[\s\S]*/, `${block}}`)}`,
  );
  expect(warnings.join()).toContain("ways");
  expect(scenario).toBeNull();
});

test("steps and dimensions are read as early providers wrote them", async () => {
  const early = `adjustment_type = "ChangeInCapacity"
  cooldown = 90
  step_adjustment {
    metric_interval_lower_bound = 0
    scaling_adjustment = 2
  }
}
resource "aws_cloudwatch_metric_alarm" "high" {
  namespace = "AWS/ECS"
  metric_name = "CPUUtilization"
  statistic = "Average"
  comparison_operator = "GreaterThanThreshold"
  threshold = 70
  period = 60
  evaluation_periods = 1
  alarm_actions = ["\${aws_appautoscaling_policy.cpu.arn}"]
  dimensions {
    ClusterName = "shop"
    ServiceName = "web"
  }
}`;
  const source = scalingOf()
    .replace("TargetTrackingScaling", "StepScaling")
    .replace(/target_tracking[\s\S]*/, () => early);
  expect((await replayOf(source)).scenario.policies).toMatchObject([
    { alarm: { metric: "cpu" }, cooldownSeconds: 90, steps: [{ adjustment: 2 }] },
  ]);
});

test("a change to a template's service lists the values to change", async () => {
  const { scenario } = await replayOf(scalingOf());
  scenario.policies[0].target = 65;
  for (const format of ["terraform", "cloudformation"])
    expect((await load()).export(scenario, { format, changes: true })).toMatch(
      /changes: TargetValue 55 → 65[\s\S]*Do not paste/,
    );
});

test("a folder's notes are read, but not its README", () => {
  const said = (count) => `2026-11-12T10:0${count}:00Z Setting desired count to ${count}.\n`;
  const { activities } = replayed(folderOf({ "incident.md": `# Notes\n${said(7)}`, "README.md": said(3) }));
  expect(activities).toMatchObject([{ to: 7 }]);
});
