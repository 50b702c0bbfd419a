// A patch changes the bytes that set a value, and leaves alone what is shared or computed. tests/aws has the property.
import { resolve } from "node:path";
import { expect } from "@playwright/test";
import { test } from "../aws/tools.ts";
import { load } from "../support/product.ts";
import { repositoryIn } from "../support/repository.ts";
import { scalingOf } from "../support/terraform.ts";

const asFiles = (texts) => Object.entries(texts).map(([name, content]) => ({ name, content, inFolder: true }));
const service = (more = "") =>
  `\nresource "aws_ecs_service" "web" {\n  name          = "web"\n  desired_count = 2\n${more}}\n`;
const withCooldowns = (text) =>
  text.replace("target_value =", "scale_in_cooldown = 60\n    scale_out_cooldown = 60\n    target_value =");
const changedLines = (diff) => diff.split("\n").filter((line) => /^[+-]/.test(line) && !line.startsWith("---"));

/** The lines that change when the maximum is to be 80, or the reason why none does. */
async function raiseMaximum(texts, options = {}) {
  const engine = await load();
  const { scenario } = engine.replay(asFiles(texts), options);
  scenario.capacity.max = 80;
  try {
    return changedLines(engine.patch(asFiles(texts), { ...options, scenario }));
  } catch (error) {
    return error.message;
  }
}

const sized = `variable "most" { default = 20 }${scalingOf({ max: "var.most" })}`;
const template = (max, head = "") => `${head}Resources:
  Target:
    Type: AWS::ApplicationAutoScaling::ScalableTarget
    Properties:
      ServiceNamespace: ecs
      ResourceId: service/shop/web
      MinCapacity: 2
      MaxCapacity: ${max}
`;

test("the value is changed where it was set", async () => {
  expect(await raiseMaximum({ "main.tf": `# 東京\n${scalingOf()}` })).toEqual([
    "+++ b/main.tf",
    "-  max_capacity       = 20",
    "+  max_capacity       = 80",
  ]);
  expect(
    await raiseMaximum(
      { "main.tf": sized, "dev.tfvars": "most = 20\n", "prod.tfvars": 'most = "20" # peak\n' },
      { env: "prod" },
    ),
  ).toEqual(["+++ b/prod.tfvars", '-most = "20" # peak', '+most = "80" # peak']);
  const unit = 'terraform {\n  source = "../../modules/web"\n}\ninputs = {\n  most = 30\n}\n';
  expect(await raiseMaximum({ "modules/web/main.tf": sized, "live/prod/terragrunt.hcl": unit })).toEqual([
    "+++ b/live/prod/terragrunt.hcl",
    "-  most = 30",
    "+  most = 80",
  ]);

  const mapped = template(
    "!FindInMap [Sizes, prod, Most]",
    "# 東京\nMappings:\n  Sizes:\n    dev: { Most: 9 }\n    prod: { Most: 9 }\n",
  );
  expect(await raiseMaximum({ "a.yaml": mapped })).toEqual([
    "+++ b/a.yaml",
    "-    prod: { Most: 9 }",
    "+    prod: { Most: 80 }",
  ]);
  const parameters = {
    "a.yaml": template("!Ref Most", "Parameters:\n  Most:\n    Type: Number\n"),
    "prod.json": '[{"ParameterKey": "Most", "ParameterValue": "9"}]',
  };
  expect(await raiseMaximum(parameters, { env: "prod" })).toContain(
    '+[{"ParameterKey": "Most", "ParameterValue": "80"}]',
  );
});

test("a value that is shared or computed is left alone, with where it is and who shares it", async () => {
  const environments = {
    "main.tf": `${sized}variable "name" {}`,
    "dev.tfvars": 'name = "a"',
    "prod.tfvars": 'name = "b"',
  };
  expect(await raiseMaximum(environments, { env: "prod" })).toMatch(
    /main.tf:1 is shared with service\/shop\/web \(dev\)/,
  );
  const database = `${sized}resource "aws_rds_cluster" "db" {\n  scaling_configuration {\n    max_capacity = var.most\n  }\n}`;
  expect(await raiseMaximum({ "main.tf": database })).toMatch(/main.tf:1 is shared with aws_rds_cluster.db/);
  expect(await raiseMaximum({ "main.tf": scalingOf({ max: "2 * 10" }) })).toMatch(/computed at main.tf:8/);
  expect(
    await raiseMaximum({
      "main.tf": 'module "web" {\n  source = "terraform-aws-modules/ecs/aws//modules/service"\n  name = "web"\n}',
    }),
  ).toMatch(/module at main.tf:1/);
});

test("--fix writes ignore_changes in each form of lifecycle, and keeps the file's line endings", ({ folder }) => {
  const forms = {
    "": "\n  lifecycle {\n    ignore_changes = [desired_count]\n  }\n",
    "  lifecycle {\n    ignore_changes = [tags]\n  }\n":
      "  lifecycle {\n    ignore_changes = [desired_count, tags]\n  }\n",
    "  lifecycle {\n    ignore_changes = [\n      tags\n    ]\n  }\n":
      "  lifecycle {\n    ignore_changes = [\n      desired_count,\n      tags\n    ]\n  }\n",
    "  lifecycle {\n    prevent_destroy = true\n  }\n":
      "  lifecycle {\n    prevent_destroy = true\n\n    ignore_changes = [desired_count]\n  }\n",
  };
  const repository = repositoryIn(folder);
  for (const [index, [before, after]] of Object.entries(forms).entries()) {
    // The omitted cooldowns have a fix too, but only their owner knows what was meant.
    const fileWith = (lifecycle) => (scalingOf() + service(lifecycle)).replaceAll("\n", index % 2 ? "\r\n" : "\n");
    repository.write({ "main.tf": fileWith(before) });
    expect(JSON.parse(repository.run("check . --json").stdout).services[0].findings).toMatchObject([
      { rule: "count-reset", fixable: true },
      { rule: "cooldown-omitted", fixable: false },
    ]);
    expect(repository.run("check . --fix").stdout).not.toContain("count-reset");
    expect(repository.read("main.tf")).toBe(fileWith(after));

    repository.write({ "main.tf": fileWith(before) });
    repository.git("apply", repository.run("check . --export patch").stdout);
    expect(repository.run("check .").stdout).toContain("nothing found");
  }
});

test("a module's fix is written for all its users at once, but not if one of them does not scale", ({ folder }) => {
  const scaling = withCooldowns(
    scalingOf({ id: `"service/shop/\${var.name}"`, meta: "count = var.scales ? 1 : 0", index: "[0]" }),
  );
  const module = `variable "name" {}\nvariable "scales" {}${scaling}${service().replace('= "web"', "= var.name")}`;
  const call = (name, scales) =>
    `module "${name}" {\n  source = "./service"\n  name = "${name}"\n  scales = ${scales}\n}\n`;
  const repository = repositoryIn(folder, { "service/main.tf": module, "main.tf": call("a", true) + call("b", false) });
  expect(repository.run("check . --fix").stderr).toMatch(/shared with module.b.aws_ecs_service.web/);
  expect(repository.git("status --short")).toBe("");
  repository.write({ "main.tf": call("a", true) + call("b", true) });
  expect(repository.run("check . --fix").stdout).toContain("2 services, nothing found");
});

test("a registry module's switch, which would replace the group, is never written", ({ folder }) => {
  const group = `module "web" {\n  source = "terraform-aws-modules/autoscaling/aws"\n  name = "web"\n    min_size = 2\n  max_size = 9\n  desired_capacity = 1\n}\n`;
  const repository = repositoryIn(folder, { "main.tf": group });
  expect(repository.run("check . --fix").stdout).toContain("count-reset");
  expect(repository.git("status --short")).toBe("");
});

test("an outage's folder and the repository give a patch in one command", ({ folder }) => {
  const outage = resolve("site/examples/outage");
  const { scenario } = JSON.parse(repositoryIn(folder).run(["replay", outage, "--json"]).stdout);
  const repository = repositoryIn(folder);
  repository.commit({ "infra/main.tf": scalecalcExport(repository, scenario) });
  for (const command of ["replay", "tune"]) {
    const { stdout, stderr } = repository.run([command, outage, "infra", "--export", "patch"]);
    expect(stdout, stderr).toMatch(/^--- a\/infra\/main.tf/);
    repository.git("apply --check", stdout);
  }
});

function scalecalcExport(repository, scenario) {
  repository.write({ "scenario.json": JSON.stringify(scenario) });
  return repository.run("export terraform scenario.json").stdout;
}

test("a template that can turn its scaling off keeps its desired count", ({ folder }) => {
  const template = `
Parameters: { Scales: { Type: String, Default: "true" } }
Conditions: { HasScaling: !Equals [!Ref Scales, "true"] }
Resources:
  Service:
    Type: AWS::ECS::Service
    Properties:
      ServiceName: web
      DesiredCount: 2
  Target:
    Type: AWS::ApplicationAutoScaling::ScalableTarget
    Condition: HasScaling
    Properties:
      { MinCapacity: 2, MaxCapacity: 9, ResourceId: !Sub "service/shop/\${Service.Name}", ServiceNamespace: ecs, ScalableDimension: "ecs:service:DesiredCount" }
  Policy:
    Type: AWS::ApplicationAutoScaling::ScalingPolicy
    Condition: HasScaling
    Properties:
      PolicyName: cpu
      PolicyType: TargetTrackingScaling
      ScalingTargetId: !Ref Target
      TargetTrackingScalingPolicyConfiguration:
        { TargetValue: 50, PredefinedMetricSpecification: { PredefinedMetricType: ECSServiceAverageCPUUtilization } }
`;
  const repository = repositoryIn(folder, { "web.yaml": template });
  const { stdout, stderr } = repository.run("check . --export patch");
  expect(stdout).toBe("");
  expect(stderr).toContain("!If [HasScaling, !Ref AWS::NoValue");
  repository.write({ "web.yaml": template.replaceAll("    Condition: HasScaling\n", "") });
  expect(changedLines(repository.run("check . --export patch").stdout)).toContain("-      DesiredCount: 2");
});
