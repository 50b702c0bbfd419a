// What the command line takes from a repository on disk, and how it exits. tests/engine/files has what the files mean.
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { test as base, expect } from "@playwright/test";
import { scalecalc } from "../support/cli.ts";
import { load } from "../support/product.ts";
import { scalingOf } from "../support/terraform.ts";

const sized = `variable "most" { default = 5 }${scalingOf({ max: "var.most" })}`;

const test = base.extend({
  /** Writes the files, and gives a function that runs `check` among them. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async repository({}, use) {
    const cwd = mkdtempSync(`${tmpdir()}/scalecalc-`);
    await use((files) => {
      for (const [name, content] of Object.entries(files)) {
        mkdirSync(dirname(`${cwd}/${name}`), { recursive: true });
        if (content.linkTo) symlinkSync(content.linkTo, `${cwd}/${name}`);
        else writeFileSync(`${cwd}/${name}`, content);
      }
      return (words) => {
        const { status, stdout, stderr } = scalecalc(`check ${words}`, "", { cwd });
        const result = words.includes("--json") && status !== 2 ? JSON.parse(stdout) : {};
        const most = Object.fromEntries((result.services ?? []).map((each) => [each.environment, each.settings?.max]));
        return { status, stdout, stderr, most, ...result };
      };
    });
    rmSync(cwd, { recursive: true });
  },
});

test("what is unread exits with 3, unless it is allowed or left out", ({ repository }) => {
  const check = repository({
    "web/main.tf": sized,
    "legacy/main.tf": 'module "old" {\nsource = "acme/ecs-service/aws"\n}',
  });
  expect(check(". --json")).toMatchObject({
    status: 3,
    verdict: "incomplete",
    unread: [{ file: "legacy/main.tf", line: 1, needs: expect.stringContaining("cd legacy/ && terraform init") }],
  });
  expect(check(".").stdout).toMatch(/^1 service.*Incomplete: a module could not be read/);
  for (const flags of ["--allow-unread", "--fail-on never", "--exclude legacy", "--exclude legacy/**"])
    expect(check(`. ${flags}`).status, flags).toBe(0);
  expect(repository({ ".scalecalc.yml": "check:\n  exclude: [legacy/**]" })(".").status).toBe(0);
  expect(repository({ ".scalecalc.yml": "check:\n  exlude: []" })(".")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("exclude"),
  });
});

test("named variables apply in their order, and on both sides of a change", ({ repository }) => {
  const tree = (side, most) => ({
    [`${side}/main.tf`]: sized,
    [`${side}/a.tfvars`]: "most = 7",
    [`${side}/b.tfvars`]: `most = ${most}`,
  });
  const check = repository({ ...tree("old", 40), ...tree("new", 20) });
  expect(check("new --json").most).toEqual({ a: 7, b: 20 });
  expect(check("new --env b --json").most).toEqual({ b: 20 });
  expect(check("new --env c").stderr).toMatch(/--env.*a, b/);
  expect(check("new new/b.tfvars new/a.tfvars --json").most).toEqual({ a: 7 });
  expect(check("new new/b.tfvars --before old").stdout).toContain("2 to 40 → 2 to 20");
  expect(check("new new/a.tfvars --before old --json").services).toMatchObject([{ status: "unchanged" }]);
});

test("modules that init installed and Terragrunt's parents are found", ({ repository }) => {
  const check = repository({
    ".git/HEAD": "",
    "app/main.tf": 'module "a" {\nsource = "acme/thing/aws"\nmost = 8\n}',
    "app/.terraform/modules/modules.json":
      '{"Modules": [{"Key": "a", "Source": "registry.terraform.io/acme/thing/aws", "Dir": ".terraform/modules/a"}]}',
    "app/.terraform/modules/a/main.tf": sized,
    "app/.terraform/modules/a/examples/main.tf": sized,
    "parts/web/main.tf": sized,
    "live/root.hcl": "inputs = { most = 30 }",
    "live/web/terragrunt.hcl": `include "root" { path = find_in_parent_folders("root.hcl") }\nterraform { source = "\${get_repo_root()}/parts//web" }`,
  });
  for (const path of ["app", "app/main.tf"])
    expect(check(`${path} --json`).services).toMatchObject([{ settings: { max: 8 } }]);
  expect(check("live/web --json").services).toMatchObject([{ settings: { max: 30 } }]);
});

test("a file is read only within the given paths, and a link that leads out of them is told", ({ repository }) => {
  const reading = (path) => scalingOf({ max: `yamldecode(file("${path}")).most` });
  const check = repository({
    "sizes.yml": "most: 12",
    "in/main.tf": reading("own.yml"),
    "in/own.yml": "most: 11\non: yes",
    "out/main.tf": reading("../sizes.yml"),
    "linked/main.tf": reading("sizes.yml"),
    "linked/sizes.yml": { linkTo: "../sizes.yml" },
    "door/there": { linkTo: "../in" },
  });
  expect(check("in --json")).toMatchObject({ status: 0, most: { null: 11 } });
  for (const path of ["out", "linked", "door"]) expect(check(path).status, path).toBe(3);
  expect(check("door in").status).toBe(0);
});

test("other tools are named with their command, and files of other sorts get no remark", ({ repository }) => {
  const stack = 'import * as ecs from "aws-cdk-lib/aws-ecs";\nservice.autoScaleTaskCount({ maxCapacity: 9 });';
  const check = repository({
    "cdk/lib/stack.ts": stack,
    "copilot/web/manifest.yml": "type: Backend Service\ncount:\n  range: 1-9\n",
    "plain/main.tf": sized,
    "plain/data/orders.json": "[{ broken",
    "plain/policy.json": '{"Action": ["application-autoscaling:RegisterScalableTarget"]}',
    "plain/app.ts": "export {};",
  });
  expect(check("cdk --json").unread).toMatchObject([{ needs: expect.stringContaining("cdk synth") }]);
  expect(check("copilot --json").unread).toMatchObject([{ needs: expect.stringContaining("copilot svc package") }]);
  expect(check("plain --json")).toMatchObject({ verdict: "passed", warnings: [] });
  const Resources = {
    Pool1A2B3C4D: { Type: "AWS::AutoScaling::AutoScalingGroup", Properties: { MinSize: 1, MaxSize: 9 } },
  };
  const synthesised = repository({
    "cdk/cdk.out/App.template.json": JSON.stringify({ Resources }),
    [`cdk/cdk.out/asset.${"a".repeat(64)}/copy.json`]: JSON.stringify({ Resources }),
  });
  expect(synthesised("cdk --json")).toMatchObject({ verdict: "passed", services: [{ name: "Pool" }] });
});

test("CloudFormation's YAML is version 1.1, and source beats the state beside it", async ({ repository }) => {
  const template = `AWSTemplateFormatVersion: 2010-09-09
Resources:
  Pool:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties: { MinSize: 1, MaxSize: 9 }
  Cpu:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: !Ref Pool
      TargetTrackingConfiguration:
        { TargetValue: 50, DisableScaleIn: yes, PredefinedMetricSpecification: { PredefinedMetricType: ASGAverageCPUUtilization } }
`;
  expect((await load()).check([template]).services[0].findings).toMatchObject([{ rule: "cannot-scale-in" }]);
  const attributes = { service_namespace: "ecs", resource_id: "service/shop/web", min_capacity: 1, max_capacity: 99 };
  const state = JSON.stringify({
    version: 4,
    terraform_version: "1.9.0",
    resources: [{ mode: "managed", type: "aws_appautoscaling_target", name: "web", instances: [{ attributes }] }],
  });
  const check = repository({ "main.tf": sized, "terraform.tfstate": state });
  for (const paths of [".", "main.tf terraform.tfstate"])
    expect(check(`${paths} --json`).services).toMatchObject([{ settings: { max: 5 } }]);
});
