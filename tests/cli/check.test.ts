import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import Ajv from "ajv";
import { scalecalc } from "../support/cli.ts";
import { load } from "../support/product.ts";
import { hcl, mainTf, scalingOf } from "../support/terraform.ts";

const { limits, tracking } = hcl;
const service = (name, options = {}) => limits(options.min, options.max, name) + tracking({ name, ...options });
const rulesOf = ({ services }) => services.flatMap(({ findings }) => findings.map(({ rule }) => rule));

function folderOf(name, source) {
  const folder = test.info().outputPath(name);
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/main.tf`, source);
  return folder;
}

test("it says how each service behaves, worst first", async () => {
  const source = service("api") + service("thin", { target: 80 }) + service("stuck", { min: 4, max: 4 });
  const { services } = (await load()).check(mainTf(source));
  expect(services.map(({ name }) => name)).toEqual(["service/shop/stuck", "service/shop/thin", "service/shop/api"]);
  expect(services[1].behaviour.absorbsTimes).toBe(1.25);
  // 50 steps of 4 minutes.
  expect(services[2]).toMatchObject({ behaviour: { absorbsTimes: 2, scaleInSeconds: 12_000 }, before: null });
  expect(services[1].behaviour.scaleOutSeconds).toBeGreaterThan(services[2].behaviour.scaleOutSeconds);
});

test("a change is told in a sentence, with a link to before and after, and the unchanged take one line", async () => {
  const others = service("web") + service("jobs");
  const before = folderOf("before", service("api") + others + service("old"));
  const after = folderOf("after", service("api", { scaleIn: 600 }) + others);
  const { stdout, status } = scalecalc(["check", after, "--before", before]);
  expect(status).toBe(0);
  expect(stdout).toContain("api: scaling in from 100 tasks goes from 3 h 20 min to 9 h 10 min");
  expect(stdout.split("\n").filter((line) => /\b(web|jobs)\b/.test(line))).toHaveLength(1);
  const { services, removed } = JSON.parse(scalecalc(["check", after, "--before", before, "--json"]).stdout);
  expect(removed).toEqual(["service/shop/old"]);
  expect(await (await load()).scenarioOf(services[0].link)).toMatchObject({
    policies: [{ scaleInCooldownSeconds: 600 }],
    view: { pinned: { policies: [{ scaleInCooldownSeconds: 180 }] } },
  });
});

test("a Terraform plan holds its own before", async () => {
  const owner = {
    service_namespace: "ecs",
    scalable_dimension: "ecs:service:DesiredCount",
    resource_id: "service/shop/api",
  };
  const resource = (type, values) => ({ address: `${type}.api`, mode: "managed", type, name: "api", values });
  const stateWith = (target_value) => ({
    root_module: {
      resources: [
        resource("aws_appautoscaling_target", { ...owner, min_capacity: 10, max_capacity: 100 }),
        resource("aws_appautoscaling_policy", {
          ...owner,
          name: "cpu",
          policy_type: "TargetTrackingScaling",
          target_tracking_scaling_policy_configuration: [
            {
              target_value,
              scale_in_cooldown: 180,
              scale_out_cooldown: 60,
              predefined_metric_specification: [{ predefined_metric_type: "ECSServiceAverageCPUUtilization" }],
            },
          ],
        }),
      ],
    },
  });
  const plan = { format_version: "1.2", planned_values: stateWith(80), prior_state: { values: stateWith(50) } };
  const result = (await load()).check([JSON.stringify(plan)]);
  expect(result.services).toMatchObject([{ before: { absorbsTimes: 2 }, behaviour: { absorbsTimes: 1.25 } }]);
  expect(rulesOf(result)).toContain("less-headroom");
});

test("the exit code follows --fail-on, and bad input exits with 2", () => {
  const [error, warning] = [folderOf("a", service("api", { min: 0 })), folderOf("b", service("api", { target: 90 }))];
  const statusOf = (...words) => scalecalc(["check", ...words]).status;
  expect([statusOf(error), statusOf(error, "--fail-on", "never"), statusOf(error, "--skip", "cannot-wake")]).toEqual([
    1, 0, 0,
  ]);
  expect([statusOf(warning), statusOf(warning, "--fail-on", "warning")]).toEqual([0, 1]);
  expect([statusOf(`${error}/missing`), statusOf(error, "--skip", "no-such-rule"), statusOf()]).toEqual([2, 2, 2]);
  expect(scalecalc(["check", folderOf("c", 'resource "aws_s3_bucket" "logs" {}')])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/no auto scaling/i),
  });
});

test("a comment silences one rule at one resource", async () => {
  const engine = await load();
  const silenced = tracking({ target: 90, more: "" }).replace("resource", "# scalecalc:skip thin-headroom\nresource");
  const { services } = engine.check(mainTf(limits(), silenced, service("web", { target: 90 })));
  expect(Object.fromEntries(services.map((each) => [each.name, rulesOf({ services: [each] })]))).toEqual({
    "service/shop/api": ["cooldown-omitted"],
    "service/shop/web": ["thin-headroom"],
  });
  const template = (comment) => `Resources:
  ${comment}
  Target:
    Type: AWS::ApplicationAutoScaling::ScalableTarget
    Properties:
      { ServiceNamespace: ecs, ScalableDimension: "ecs:service:DesiredCount", ResourceId: service/shop/api, MinCapacity: 2, MaxCapacity: 2 }
  Cpu:
    Type: AWS::ApplicationAutoScaling::ScalingPolicy
    Properties:
      PolicyName: cpu
      PolicyType: TargetTrackingScaling
      ScalingTargetId: !Ref Target
      TargetTrackingScalingPolicyConfiguration:
        { TargetValue: 50, PredefinedMetricSpecification: { PredefinedMetricType: ECSServiceAverageCPUUtilization } }
`;
  expect(engine.check([template("")]).services[0].findings).toMatchObject([{ rule: "cannot-scale-out", line: 6 }]);
  expect(rulesOf(engine.check([template("# scalecalc:skip cannot-scale-out")]))).toEqual([]);
});

test("an unknown value neither passes nor fails", async () => {
  const engine = await load();
  const files = mainTf('variable "least" {}', scalingOf({ min: "var.least" }));
  const unknown = engine.check(files);
  expect(unknown).toMatchObject({
    fails: false,
    answer: expect.stringContaining("Incomplete: a value is not in the files"),
  });
  expect(unknown.services[0].unchecked.map(({ rule }) => rule)).toContain("cannot-wake");
  expect(unknown.unread[0].what).toContain("least");
  expect(rulesOf(engine.check(files, { values: { least: 0 } }))).toContain("cannot-wake");
});

test("SARIF validates against its schema, and points at the line", () => {
  const source = service("api", { min: 0 }) + scalingOf({ max: "var.most" });
  const sarif = JSON.parse(scalecalc(["check", folderOf("a b", source), "--sarif"]).stdout);
  const schema = JSON.parse(
    readFileSync("node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json", "utf8"),
  );
  // It is written in draft 4, of which it uses nothing that later drafts changed but the name of its id.
  const { $schema, id, ...body } = schema;
  const validate = new Ajv({ strict: false, validateFormats: false, unicodeRegExp: false }).compile(body);
  expect([validate(sarif), validate.errors]).toEqual([true, null]);
  expect(validate({ ...sarif, runs: [{}] })).toBe(false);
  const [{ level, locations }] = sarif.runs[0].results;
  const { artifactLocation, region } = locations[0].physicalLocation;
  expect([level, source.split("\n")[region.startLine - 1]]).toEqual(["error", "  min_capacity = 0"]);
  expect(artifactLocation.uri).toMatch(/^test-results\/.*a%20b\/main.tf$/);
});

test("a comment on 200 failing services fits GitHub's limit, and a name stays text", () => {
  const many = Array.from({ length: 200 }, (_, i) => service(`s${i}`, { target: 90, more: "" })).join("");
  const odd = service("odd", { min: 0 }).replaceAll("shop/odd", "shop/<b>@team|x");
  const { stdout } = scalecalc(["check", folderOf("many", many + odd), "--markdown"]);
  expect(Buffer.byteLength(stdout)).toBeLessThan(65_536);
  expect(stdout).toMatch(/^### scalecalc: 201 services, 1 error, 400 warnings/);
  expect(stdout).toMatch(/\d+ more/);
  expect(stdout).not.toMatch(/<b>|@team|[^\\]\|x/);
});
