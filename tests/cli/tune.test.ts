import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { parse } from "@cdktf/hcl2json";
import { expect, test } from "@playwright/test";
import { scalecalc } from "../support/cli.ts";
import { load } from "../support/product.ts";

const path = "site/examples/push-spike.json";
const pushSpike = JSON.parse(readFileSync(path, "utf8"));
// biome-ignore lint/suspicious/noTemplateCurlyInString: the name is meant to look like a template.
const odd = `it's "a" \\ $HOME $(id) ${"${b} $${c} %{d}"}`;
const step = {
  type: "step",
  name: odd,
  alarm: { metric: "cpu", comparison: "<", threshold: 30 },
  steps: [{ upper: 0, adjustment: -2 }],
};
const schedule = { name: "morning", timeZone: "Asia/Tokyo", min: 20 };
const onEcs = {
  ...pushSpike,
  policies: [...pushSpike.policies, step],
  schedules: [{ ...schedule, schedule: "cron(0 9 * * ? *)" }],
  events: [{ type: "setDesired", atSeconds: 60, count: 12 }],
};
const onEc2 = {
  ...onEcs,
  platform: "ec2",
  group: { launchHookSeconds: 60 },
  policies: [step],
  schedules: [{ ...schedule, schedule: "0 9 * * *" }],
};

test("tune halves the example's surplus, and its scenario simulates to its summary", async () => {
  const result = JSON.parse(scalecalc(`tune ${path} --goal cheapest --json`).stdout);
  const { baseline, recommended } = result;
  expect(recommended.summary.surplusTaskSeconds).toBeLessThan(baseline.summary.surplusTaskSeconds / 2);
  expect(recommended.summary.shortfallTaskSeconds).toBeLessThanOrEqual(baseline.summary.shortfallTaskSeconds);
  const engine = await load();
  expect(engine.tune(pushSpike, { goal: "cheapest" })).toEqual(result);
  expect(engine.simulate({ ...recommended.scenario, view: { pinned: pushSpike } }).summary).toMatchObject(
    recommended.summary,
  );
});

test("a locked setting stays", () => {
  const { recommended } = JSON.parse(
    scalecalc(`tune ${path} --json --goal cheapest --lock stepScaleIn,target --lock fastMetrics`).stdout,
  );
  expect(recommended.scenario.policies).toMatchObject([{ target: 50 }]);
  expect(recommended.scenario.metrics[0].periodSeconds).toBeUndefined();
  expect(scalecalc(`tune ${path} --lock load`).stderr).toContain("--lock: “load” is not one of");
});

test("a real HCL parser accepts the Terraform, and names stay text", async () => {
  const engine = await load();
  for (const [scenario, type] of [
    [onEcs, "aws_appautoscaling_policy"],
    [onEc2, "aws_autoscaling_policy"],
  ]) {
    const hcl = engine.export(scenario, { format: "terraform" });
    expect(hcl).toContain("# Not exported: a custom scaler");
    const { resource } = await parse("autoscaling.tf", hcl);
    // The parser gives back a literal's "${" as "$${" or as it is, and leaves any reference wrapped in "${…}".
    const [{ name }] = Object.values(resource[type]).at(-1);
    expect(name.replace(/\$\{"([$%])"\}/g, "$1").replace(/([$%])\1\{(?=[bd])/g, "$1{")).toBe(odd);
    expect(Object.values(resource.aws_cloudwatch_metric_alarm)[0][0].alarm_actions[0]).toMatch(
      /^\$\{aws_\w+_policy\.policy\d\.arn\}$/,
    );
  }
});

test("the CLI's JSON has the API's field names, and names stay text", async () => {
  const script = (await load()).export(onEcs, { format: "cli", service: odd });
  const stub = `aws() { printf '%s\\0' "$2" "$4" "\${6:-}" >&3; echo the-arn; }\n`;
  const words = execFileSync("bash", ["-c", `exec 3>&1 >/dev/null\n${stub}${script}`], { encoding: "utf8" }).split(
    "\0",
  );
  const calls = Array.from({ length: 5 }, (_, i) => [words[3 * i], JSON.parse(words[3 * i + 1]), words[3 * i + 2]]);
  const owner = {
    ServiceNamespace: "ecs",
    ResourceId: `service/my-cluster/${odd}`,
    ScalableDimension: "ecs:service:DesiredCount",
  };
  const tracking = {
    TargetValue: 50,
    PredefinedMetricSpecification: { PredefinedMetricType: "ECSServiceAverageCPUUtilization" },
    ScaleOutCooldown: 60,
    ScaleInCooldown: 180,
    DisableScaleIn: false,
  };
  const steps = {
    AdjustmentType: "ChangeInCapacity",
    Cooldown: 300,
    MetricAggregationType: "Average",
    StepAdjustments: [{ MetricIntervalUpperBound: 0, ScalingAdjustment: -2 }],
  };
  expect(calls).toEqual([
    ["register-scalable-target", { ...owner, MinCapacity: 10, MaxCapacity: 100 }, ""],
    [
      "put-scaling-policy",
      {
        ...owner,
        PolicyName: "policy-1",
        PolicyType: "TargetTrackingScaling",
        TargetTrackingScalingPolicyConfiguration: tracking,
      },
      "",
    ],
    [
      "put-scaling-policy",
      { ...owner, PolicyName: odd, PolicyType: "StepScaling", StepScalingPolicyConfiguration: steps },
      "PolicyARN",
    ],
    [
      "put-metric-alarm",
      expect.objectContaining({
        MetricName: "CPUUtilization",
        ComparisonOperator: "LessThanThreshold",
        Threshold: 30,
        Period: 60,
      }),
      "the-arn",
    ],
    [
      "put-scheduled-action",
      {
        ...owner,
        ScheduledActionName: "morning",
        Timezone: "Asia/Tokyo",
        Schedule: "cron(0 9 * * ? *)",
        ScalableTargetAction: { MinCapacity: 20 },
      },
      "",
    ],
  ]);
});

test("with no goal it chooses as the page does, and its link names that goal", () => {
  const goalOf = (input) => JSON.parse(scalecalc(["tune", input, "--json"]).stdout).goal;
  const [link] = /http\S+/.exec(scalecalc(`tune ${path} --brief`).stdout);
  expect([goalOf(path), link.includes("goal=safe"), goalOf(link)]).toEqual(["safe", true, "safe"]);
  expect(goalOf(link.replace("&goal=safe", ""))).toBe("cheapest");
});
