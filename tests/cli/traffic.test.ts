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

test("a load that grows: the jumps, the overload, the failures and what avoids them", () => {
  const { scaleOut, warnings } = estimate("--tasks 20 --metric 50 --times 3 --requests 1000");
  expect(scaleOut.steps.map(({ to }) => to)).toEqual([40, 60]);
  expect(scaleOut).toMatchObject({ overloadedSeconds: 390, failedRequests: 390_000, spareTasksToAvoid: 10 });
  expect(warnings.join()).toContain("latency, and tasks killed by health checks");
  // 4,000 a second for 390 s, and 2,000 for the 360 s to the second jump.
  expect(estimate("--tasks 20 --metric 50 --times 6x --requests 1000").scaleOut.failedRequests).toBe(2_280_000);
  expect(estimate("--tasks 20 --metric 50 --times 1.5 --requests 1000").scaleOut.failedRequests).toBe(0);
  expect(estimate("--tasks 20 --metric 50 --times 6 --requests 1000 --max 50").answer).toContain(
    "1,000 requests a second keep failing",
  );
  expect(scalecalc("estimate --tasks 20 --times 3").stderr).toContain("--metric");
});

test("a backlog: when it clears, and how many clear it in time", () => {
  const flags = "--tasks 200 --backlog 200000 --seconds-per-message 2";
  expect(estimate(flags).queue.drainedAtSeconds).toBe(2000);
  expect(estimate(`${flags} --arrivals 20`).queue.drainedAtSeconds).toBe(2500);
  expect(estimate(`${flags} --arrivals 100`).queue.drainedAtSeconds).toBeNull();
  // 200 tasks do 180,000 of the 400,000 seconds of work, and 262 more have 840 s for the rest.
  expect(estimate(`${flags} --by 14:15 --at 14:00`).queue.tasksToClearInTime).toBe(462);
  // The policy acts after 30 s, so 200 tasks work alone for 90 s and 400 do the other 382,000 seconds.
  expect(estimate(`${flags} --target 10 --max 400`).queue.drainedAtSeconds).toBe(90 + 955);
  const link = scalecalc(`link ${flags}`).stdout.trim();
  expect(link).toContain("tasks=200&backlog=200000&seconds-per-message=2");
  expect(estimate(link).queue.drainedAtSeconds).toBe(2000);
});

test("slow messages are taken whole, and arrivals that outrun the tasks are named", () => {
  const slow = "--tasks 10 --seconds-per-message 600";
  expect(estimate(`${slow} --backlog 1`).queue.drainedAtSeconds).toBe(600);
  expect(estimate(`${slow} --backlog 15 --by 5m`).queue).toMatchObject({
    drainedAtSeconds: 1200,
    tasksToClearInTime: null,
  });
  expect(estimate(`${slow} --backlog 15 --by 11m`).queue.tasksToClearInTime).toBe(15);
  const { stdout } = scalecalc(
    "estimate --tasks 200 --backlog 200000 --seconds-per-message 2 --target 300 --max 300 --arrivals 200",
  );
  expect(stdout).toContain("200 messages arrive a second, and the tasks take only 150.");
  expect(stdout).toContain("only with more than 400 tasks");
});

test("a surge leads with being absorbed, and stops at AWS's limit", () => {
  expect(estimate("--tasks 20 --metric 10 --times 3").answer).toContain("never overloaded");
  expect(estimate("--tasks 20 --metric 50 --times 1000").answer).toContain("stays overloaded at 5,000 tasks");
});

test("advice on traffic does what it says", async () => {
  const engine = await load();
  const triples = example("traffic-triples");
  const capped = { ...triples, capacity: { ...triples.capacity, max: 40 } };
  expect(engine.simulate(capped, { brief: true }).brief).toContain("With a minimum of 30");
  expect(engine.simulate({ ...capped, capacity: { initial: 30, min: 30, max: 40 } }).summary.failedRequests).toBe(0);
  const worker = example("worker-at-zero");
  const [, expression] = /expression to (.*)\./.exec(engine.simulate(worker, { brief: true }).brief);
  worker.metrics[0].expression = expression;
  expect(engine.simulate(worker).summary.finalBacklog).toBe(0);
});

test("a queue with no policy gets one on the backlog per task", async () => {
  const header = "NumberOfMessagesSent,NumberOfMessagesDeleted,ApproximateNumberOfMessagesVisible,RunningTaskCount";
  const { scenario } = (await load()).replay([csv(header, 30, (minute) => [900, 600, 1000 + 300 * minute, 20])]);
  // Five minutes of messages that take 2 s each, rounded down.
  expect(scenario.policies).toMatchObject([{ metric: "backlogPerTask", target: 100 }]);
});

test("Replay rebuilds requests behind a saturated CPU", async () => {
  const engine = await load();
  const perSecond = (minute) => (minute >= 30 && minute < 40 ? 3000 : 600 + 20 * (minute % 30));
  const metrics = csv("RequestCount,CPUUtilization,RunningTaskCount", 60, (minute) => [
    60 * perSecond(minute),
    Math.min(perSecond(minute) / 20, 100),
    20,
  ]);
  const cpu = { PredefinedMetricSpecification: { PredefinedMetricType: "ECSServiceAverageCPUUtilization" } };
  const { fit, scenario, answer, warnings } = engine.replay([settings(cpu, 50), metrics]);
  expect(fit.traffic).toEqual({ perTaskPerSecond: 100, observations: 50, errorPercent: 0 });
  expect(answer).toContain("Each task or instance serves about 100 requests a second");
  expect(warnings.join()).not.toContain("true load");
  const { summary } = engine.simulate({ ...scenario, policies: [] });
  expect(summary.failedRequests).toBe(600 * 1000);
  const unrelated = csv("RequestCount,CPUUtilization,RunningTaskCount", 60, (minute) => [
    minute % 2 ? 100 : 9000,
    30,
    20,
  ]);
  const other = engine.replay([settings(cpu, 50), unrelated]);
  expect(other.scenario.traffic).toBeUndefined();
  expect(other.warnings.join()).toContain("do not explain the CPU");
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
