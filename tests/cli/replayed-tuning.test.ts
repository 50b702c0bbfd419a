// What Replay did not know, or did, must reach Tune and the exports.
import { readFileSync } from "node:fs";
import { parse } from "@cdktf/hcl2json";
import { expect, test } from "@playwright/test";
import { scalecalc } from "../support/cli.ts";
import { load } from "../support/product.ts";
import { asFiles, syntheticLogs } from "../support/synthetic-logs.ts";

const logs = () => syntheticLogs({ days: 1 }).files;
const queue = {
  MetricName: "Backlog",
  Namespace: "AWS/SQS",
  Dimensions: [{ Name: "QueueName", Value: "jobs" }],
  Statistic: "Maximum",
};
const label = "app/lb/1a2b/targetgroup/web/3c4d";

function withPolicy(files, specification) {
  const [first] = files.policies.ScalingPolicies;
  files.policies.ScalingPolicies.push({
    ...first,
    PolicyName: "second",
    Alarms: [],
    TargetTrackingScalingPolicyConfiguration: { TargetValue: 100, ...specification },
  });
  return asFiles(files);
}

test("guessed limits are neither tuned nor exported", async () => {
  const engine = await load();
  const { limits, ...rest } = logs();
  const { scenario } = engine.replay(asFiles(rest));
  const { remedies, warnings } = engine.tune(scenario, { candidates: 20 });
  expect(warnings.join()).toContain("are a guess");
  expect(remedies.map(({ changes }) => changes[0].remedy)).not.toContain("minimum");
  expect(engine.export(scenario, { format: "terraform" })).toMatch(/max_capacity += "FILL_IN"/);
  expect(engine.export(engine.replay(asFiles({ limits, ...rest })).scenario, { format: "terraform" })).toMatch(
    /max_capacity += 100/,
  );
});

test("a policy whose metric is missing stops Tune, and Replay says that the model is off", async () => {
  const engine = await load();
  const { scenario, warnings } = engine.replay(withPolicy(logs(), { CustomizedMetricSpecification: queue }));
  expect(warnings.join()).toContain("before you trust a what-if");
  expect(engine.replay(asFiles(logs())).warnings.join()).not.toContain("before you trust a what-if");
  expect(engine.tune(scenario)).toMatchObject({
    improves: false,
    answer: expect.stringMatching(/cannot be tuned yet.*“Backlog” has no data/),
  });
});

test("an export names the metric as the policy did", async () => {
  const engine = await load();
  const custom = engine.replay(withPolicy(logs(), { CustomizedMetricSpecification: queue })).scenario;
  const template = engine.export(custom, { format: "cloudformation" });
  const specifications = Object.values(JSON.parse(template).Resources).map(
    ({ Properties }) => Properties.TargetTrackingScalingPolicyConfiguration?.CustomizedMetricSpecification,
  );
  expect(specifications).toContainEqual(queue);
  const { resource } = await parse("a.tf", engine.export(custom, { format: "terraform" }));
  expect(JSON.stringify(resource)).toContain('"dimensions":[{"name":"QueueName","value":"jobs"}]');
  const balanced = engine.replay(
    withPolicy(logs(), {
      PredefinedMetricSpecification: { PredefinedMetricType: "ALBRequestCountPerTarget", ResourceLabel: label },
    }),
  ).scenario;
  expect(engine.export(balanced, { format: "cli" })).toContain(`"ResourceLabel": "${label}"`);
});

test("no utilisation target above 85 % is proposed", async () => {
  const scenario = JSON.parse(readFileSync("site/examples/memory-blocks-scale-in.json", "utf8"));
  const { front } = (await load()).tune(scenario, { goal: "cheapest", lock: ["stepScaleIn"] });
  const targets = front.flatMap(({ scenario }) => scenario.policies.map(({ target }) => target ?? 0));
  // Today's 70 times 1.2 is 84, and times 1.4 would be 98.
  expect(Math.max(...targets)).toBeGreaterThan(70);
  expect(Math.max(...targets)).toBeLessThanOrEqual(84);
});

test("the safe goal does no worse for being allowed a higher minimum", () => {
  const failuresWith = (more) =>
    JSON.parse(scalecalc(`tune site/examples/outage --goal safe --json${more}`).stdout).recommended.summary
      .failedRequests;
  expect(failuresWith("")).toBeLessThanOrEqual(failuresWith(" --lock minimum"));
});
