import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { scalecalc } from "../support/cli.ts";
import { load } from "../support/product.ts";

const example = (name) => JSON.parse(readFileSync(`site/examples/${name}.json`, "utf8"));
const estimate = (flags) => JSON.parse(scalecalc(`estimate ${flags} --json`).stdout);
const at = (minute) => new Date(Date.UTC(2026, 10, 12, 12, minute)).toISOString();
const csv = (header, minutes, row) =>
  [`Timestamp,${header}`, ...Array.from({ length: minutes }, (_, minute) => [at(minute), ...row(minute)].join())].join(
    "\n",
  );
const resource = {
  ServiceNamespace: "ecs",
  ResourceId: "service/c/web",
  ScalableDimension: "ecs:service:DesiredCount",
};
const settings = (specification, TargetValue) =>
  JSON.stringify({
    ScalableTargets: [{ ...resource, MinCapacity: 1, MaxCapacity: 100 }],
    ScalingPolicies: [
      {
        ...resource,
        PolicyName: "p",
        PolicyType: "TargetTrackingScaling",
        TargetTrackingScalingPolicyConfiguration: { TargetValue, ...specification },
      },
    ],
  });

test("a surge needs its metric", () => {
  expect(scalecalc("estimate --tasks 20 --times 3").stderr).toContain("--metric");
});

test("a backlog's flags make a link that gives the same answer", () => {
  const flags = "--tasks 200 --backlog 200000 --seconds-per-message 2";
  const link = scalecalc(`link ${flags}`).stdout.trim();
  expect(link).toContain("tasks=200&backlog=200000&seconds-per-message=2");
  expect(estimate(link).queue.drainedAtSeconds).toBe(2000);
});

test("advice on traffic does what it says", async () => {
  const engine = await load();
  const triples = example("traffic-triples");
  const capped = { ...triples, capacity: { ...triples.capacity, max: 40 } };
  expect(engine.simulate(capped, { brief: true }).brief).toContain("a minimum of 30");
  expect(engine.simulate({ ...capped, capacity: { initial: 30, min: 30, max: 40 } }).summary.failedRequests).toBe(0);
  const worker = example("worker-at-zero");
  const [, expression] = /expression to (.*)\./.exec(engine.simulate(worker, { brief: true }).brief);
  worker.metrics[0].expression = expression;
  expect(engine.simulate(worker).summary.finalBacklog).toBe(0);
});

test("Replay rebuilds a queue, judges a policy on an expression, and exports it as it was", async () => {
  const engine = await load();
  const stat = (Id, Namespace, MetricName, Dimensions) => ({
    Id,
    ReturnData: false,
    MetricStat: { Metric: { Namespace, MetricName, Dimensions }, Stat: "Average" },
  });
  const Metrics = [
    stat("m1", "AWS/SQS", "ApproximateNumberOfMessagesVisible", [{ Name: "QueueName", Value: "jobs" }]),
    stat("m2", "ECS/ContainerInsights", "RunningTaskCount", [
      { Name: "ClusterName", Value: "c" },
      { Name: "ServiceName", Value: "web" },
    ]),
    { Id: "e1", Label: "perTask", Expression: "m1 / m2", ReturnData: true },
  ];
  const activities = JSON.stringify({
    ScalingActivities: [
      {
        ...resource,
        Description: "Setting desired count to 30.",
        StartTime: at(20),
        Cause: "monitor alarm TargetTracking-service/c/web-AlarmHigh-1 in state ALARM triggered policy p",
      },
    ],
  });
  // Four tasks take 120 messages a minute, which is what comes.
  const metrics = csv(
    "ApproximateNumberOfMessagesVisible,NumberOfMessagesSent,NumberOfMessagesDeleted,RunningTaskCount",
    21,
    () => [3000, 120, 120, 4],
  );
  const replay = engine.replay([settings({ CustomizedMetricSpecification: { Metrics } }, 100), activities, metrics]);
  expect(replay.activities).toMatchObject([{ from: 4, to: 30, metric: 750, verdict: "matches" }]);
  expect(replay.notModelled).toEqual([]);
  expect(replay.scenario.traffic).toMatchObject({
    type: "queue",
    initialBacklog: 3000,
    secondsPerMessage: 2,
    points: [[0, 2]],
  });
  expect(replay.scenario.metrics).toMatchObject([
    { expression: "m1 / m2" },
    { reads: "queueDepth" },
    { reads: "runningCount" },
  ]);
  expect(engine.export(replay.scenario, { format: "cli", changes: true })).toContain("nothing to apply");
  Metrics[2].Expression = "RATE(m1) / m2";
  expect(engine.replay([settings({ CustomizedMetricSpecification: { Metrics } }, 100)]).notModelled).toEqual([
    "metricMath",
  ]);
});

test("an expression is exported with the queries behind it", async () => {
  const template = (await load()).export(example("worker-at-zero"), { format: "cloudformation" });
  for (const part of [
    "IF(tasks > 0, depth / tasks, depth)",
    "ApproximateNumberOfMessagesVisible",
    "RunningTaskCount",
    "FILL_IN",
  ])
    expect(template).toContain(part);
});

test("Tune lets no more requests fail, and no message wait longer", async () => {
  const engine = await load();
  for (const [name, measure] of [
    ["traffic-triples", "failedRequests"],
    ["queue-batch", "longestWaitSeconds"],
  ]) {
    const { baseline, recommended, improves } = engine.tune(example(name), { candidates: 200 });
    expect([name, improves]).toEqual([name, true]);
    expect(recommended.summary[measure]).toBeLessThanOrEqual(baseline.summary[measure]);
    expect(baseline.stressed.moreLoad[measure]).toBeGreaterThan(baseline.summary[measure]);
  }
});
