// A service is read with its capacity provider and its group, and a predictive policy with AWS's forecast.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { scalecalc } from "../support/cli.ts";
import { load } from "../support/product.ts";
import { outageWithCause } from "../support/synthetic-causes.ts";
import { asFiles } from "../support/synthetic-logs.ts";
import { mainTf, scalingOf } from "../support/terraform.ts";

const engine = await load();
const changedLines = (diff) => diff.split("\n").filter((line) => /^[+-](?![+-])/.test(line));

const terraform = ({ scaling = "target_capacity = 100", most = 10, more = "" } = {}) =>
  mainTf(`${scalingOf()}
resource "aws_autoscaling_group" "pool" {
  min_size = 0
  max_size = ${most}
}
resource "aws_ecs_capacity_provider" "pool" {
  name = "pool"
  auto_scaling_group_provider {
    auto_scaling_group_arn = aws_autoscaling_group.pool.arn
    managed_scaling {
      ${scaling}
    }
  }
}
resource "aws_ecs_service" "web" {
  name = "web"
  capacity_provider_strategy {
    capacity_provider = aws_ecs_capacity_provider.pool.name
  }
  lifecycle {
    ignore_changes = [desired_count]
  }
}
${more}`);

const template = `Resources:
  Pool:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties: { MinSize: 0, MaxSize: 10 }
  Provider:
    Type: AWS::ECS::CapacityProvider
    Properties:
      AutoScalingGroupProvider:
        AutoScalingGroupArn: !Ref Pool
        ManagedScaling:
          TargetCapacity: 90
  Defaults:
    Type: AWS::ECS::ClusterCapacityProviderAssociations
    Properties:
      DefaultCapacityProviderStrategy: [{ CapacityProvider: !Ref Provider }]
  Web:
    Type: AWS::ECS::Service
    Properties:
      ServiceName: web
      PlacementStrategies: [{ Type: binpack, Field: cpu }]
  Target:
    Type: AWS::ApplicationAutoScaling::ScalableTarget
    Properties: { ServiceNamespace: ecs, ResourceId: service/shop/web, MinCapacity: 2, MaxCapacity: 20 }
`;

const sized = { values: { tasksPerHost: "2" } };
const rulesOf = (files, options = sized) => {
  const { services } = engine.check(files, options);
  expect(services).toHaveLength(1);
  return services[0].findings.map(({ rule }) => rule).filter((rule) => rule.startsWith("hosts-"));
};

test("Terraform and CloudFormation give one service with its hosts", () => {
  const other = `resource "aws_ecs_service" "cron" {
  name = "cron"
  desired_count = 3
  capacity_provider_strategy {
    capacity_provider = "pool"
  }
}`;
  expect(engine.replay(terraform({ more: other }), sized).scenario.hosts).toEqual({
    initial: 3,
    max: 10,
    tasksPerHost: 2,
    otherTasks: 3,
    provider: "pool",
  });
  expect(engine.replay([{ name: "stack.yaml", content: template }], sized).scenario.hosts).toMatchObject({
    max: 10,
    targetCapacity: 90,
    placement: "binpack",
  });
});

test("a finding on a template's provider is at its line, and a comment there silences it", () => {
  const spread = template.replace("binpack", "spread");
  const found = (content) =>
    engine
      .check([{ name: "stack.yaml", content }], sized)
      .services[0].findings.filter(({ rule }) => rule === "hosts-stranded");
  expect(found(spread)).toMatchObject([{ line: 5 }]);
  expect(found(spread.replace("  Provider:", "  # scalecalc:skip hosts-stranded\n  Provider:"))).toEqual([]);
});

test("check has three rules on hosts, and says what it needs to know", () => {
  expect(rulesOf(terraform())).toEqual([]);
  expect(rulesOf(terraform({ most: 9 }))).toEqual(["hosts-too-few"]);
  expect(rulesOf(terraform({ scaling: "maximum_scaling_step_size = 1" }))).toEqual(["hosts-too-slow"]);
  expect(rulesOf(terraform({ scaling: "target_capacity = 80" }), {})).toEqual(["hosts-stranded"]);
  expect(JSON.stringify(engine.check(terraform({ scaling: "maximum_scaling_step_size = 1" })))).toContain(
    "how many tasks fit on a host",
  );
});

test("check's times include the wait", () => {
  const secondsOf = (files, options) => engine.check(files, options).services[0].behaviour.scaleOutSeconds;
  expect(secondsOf(terraform(), sized)).toBeGreaterThanOrEqual(secondsOf(mainTf(scalingOf())) + 240);
});

test("spare hosts and packing are exported and patched", () => {
  const { scenario } = engine.replay(terraform(), sized);
  Object.assign(scenario.hosts, { targetCapacity: 80, placement: "binpack" });
  const commands = engine.export(scenario, { format: "cli", changes: true });
  expect(commands).toContain("aws ecs update-capacity-provider --name pool");
  expect(commands).toContain(
    "targetCapacity=80,minimumScalingStepSize=1,maximumScalingStepSize=10000,instanceWarmupPeriod=300",
  );
  expect(
    changedLines(engine.patch(terraform(), { ...sized, scenario }))
      .join("\n")
      .replaceAll(/ +/g, " "),
  ).toMatch(/- target_capacity = 100\n\+ target_capacity = 80\n.*ordered_placement_strategy \{\n\+ type = "binpack"/s);
});

test("Tune weighs spare hosts and packing, at the price of a host", () => {
  const scenario = JSON.parse(readFileSync("site/examples/waits-for-hosts.json", "utf8"));
  const { baseline, remedies } = engine.tune({ ...scenario, pricing: { pricePerHour: 0.1 } });
  const alone = (name) => remedies.find(({ changes }) => changes[0].remedy === name);
  expect(alone("spareHosts").summary.failedRequests).toBeLessThan(baseline.summary.failedRequests);
  // At a target of 65, the 3 busy hosts at rest become 300 ÷ 65, rounded up, which is 2 more.
  expect(alone("spareHosts")).toMatchObject({ key: "spareHosts:65", monthlyCostUsd: 146 });
  expect(alone("binpack").summary.hostSeconds).toBeLessThan(baseline.summary.hostSeconds);
});

test("a surge waits for hosts unless some are spare", () => {
  const surge = "estimate --tasks 20 --metric 50 --times 2 --requests 1000 --target 50 --json";
  const endOf = (more) => JSON.parse(scalecalc(`${surge}${more}`).stdout).scaleOut.totalSeconds;
  expect(endOf(" --tasks-per-host 4 --target-capacity 50")).toBe(endOf(""));
  // The jump comes at 330 s, in a minute that ends at 360. Then 90 s of lag and 150 s to launch.
  expect(endOf(" --tasks-per-host 4")).toBe(endOf("") + 30 + 90 + 150);
});

test.describe("AWS's output", () => {
  const { files } = outageWithCause({ peak: 2400 });
  const [service] = files.service.services;
  const minute = (number) => Date.parse("2027-02-01T10:00:00Z") / 1000 + 60 * number;
  const group = "arn:aws:autoscaling:eu-west-1:111122223333:autoScalingGroup:1:autoScalingGroupName/pool";
  const resources = [
    { name: "CPU", integerValue: 4096 },
    { name: "MEMORY", integerValue: 7800 },
  ];
  const onHosts = asFiles({
    ...files,
    service: {
      services: [{ ...service, taskDefinition: "web:1", capacityProviderStrategy: [{ capacityProvider: "pool" }] }],
    },
    task: { taskDefinition: { family: "web", revision: 1, cpu: "1024", memory: "2048" } },
    provider: {
      capacityProviders: [
        {
          name: "pool",
          autoScalingGroupProvider: { autoScalingGroupArn: group, managedScaling: { status: "ENABLED" } },
        },
      ],
    },
    hosts: { AutoScalingGroups: [{ AutoScalingGroupName: "pool", MinSize: 0, MaxSize: 50 }] },
    size: { containerInstances: [{ registeredResources: resources }] },
    reservation: {
      MetricDataResults: [
        { Label: "CapacityProviderReservation", Timestamps: [4, 5, 6, 7].map(minute), Values: [100, 150, 100, 100] },
      ],
    },
  });

  test("gives the tasks per host, and the minutes that were waited, in a link too", async () => {
    const replay = engine.replay(onHosts);
    // 2,048 MiB fit three times in 7,800.
    expect(replay.scenario.hosts).toMatchObject({ tasksPerHost: 3, max: 50 });
    // The scale-out came at 10:05:30.
    expect(replay.incidents[0].parts.waitingForHosts).toBe(30);
    const linked = await engine.replayOf(await engine.replayLink(onHosts));
    expect([linked.scenario.hosts, linked.incidents[0].parts]).toEqual([
      replay.scenario.hosts,
      replay.incidents[0].parts,
    ]);
  });

  test("has a predictive policy's action judged by AWS's forecast, and exported whole", () => {
    const { ServiceNamespace, ResourceId } = files.limits.ScalableTargets[0];
    const configuration = {
      MetricSpecifications: [
        { TargetValue: 60, PredefinedMetricPairSpecification: { PredefinedMetricType: "ECSServiceCPUUtilization" } },
      ],
      Mode: "ForecastAndScale",
    };
    const policy = {
      ServiceNamespace,
      ResourceId,
      PolicyName: "ahead",
      PolicyType: "PredictiveScaling",
      PredictiveScalingPolicyConfiguration: configuration,
    };
    const activity = {
      ServiceNamespace,
      ResourceId,
      StartTime: "2027-02-01T09:55:04Z",
      Description: "Setting desired count to 30.",
      Cause: "predictive scaling",
    };
    const calm = outageWithCause().files;
    const forecast = { Timestamps: ["2027-02-01T09:00:00Z", "2027-02-01T10:00:00Z"], Values: [20, 30] };
    const { activities, scenario } = engine.replay(
      asFiles({
        ...calm,
        ahead: { ScalingPolicies: [policy] },
        activities: { ScalingActivities: [activity] },
        forecast: { LoadForecast: [{ ...forecast, Values: [1200, 1800] }], CapacityForecast: forecast },
      }),
    );
    expect(activities[0]).toMatchObject({ from: 20, to: 30, expected: 30, verdict: "matches" });
    const named = { ...activity, Cause: "monitor alarm forecast in state ALARM triggered policy ahead" };
    const unforecast = { ...calm, ahead: { ScalingPolicies: [policy] }, activities: { ScalingActivities: [named] } };
    expect(engine.replay(asFiles(unforecast)).activities[0]).toMatchObject({ verdict: "unknown", missing: "forecast" });
    const predictive = scenario.policies.find(({ type }) => type === "predictive");
    expect(predictive.forecast).toEqual([
      [0, 20],
      [3600, 30],
      [7200, 0],
    ]);
    predictive.bufferSeconds = 600;
    expect(engine.export(scenario, { format: "terraform" })).toMatch(
      /scheduling_buffer_time += 600.*"ECSServiceCPUUtilization"/s,
    );
  });
});

test("Tune sets predictive scaling beside schedules, and says whose forecast it is", () => {
  const scenario = JSON.parse(readFileSync("site/examples/traffic-triples.json", "utf8"));
  scenario.durationSeconds = 3 * 86_400;
  scenario.traffic.shape = {
    type: "pushes",
    base: 1000,
    peak: 3000,
    atSeconds: 7200,
    lastsSeconds: 3600,
    everySeconds: 86_400,
  };
  const { stdout } = scalecalc("tune -", JSON.stringify(scenario));
  expect(stdout).toMatch(
    /Predictive or schedules\?.*with predictive scaling, and .* with schedules\. The forecast is ours/,
  );
  expect(scalecalc("tune - --pick predictive:0:0 --export cli", JSON.stringify(scenario)).stdout).toContain(
    "ForecastAndScale",
  );
});
