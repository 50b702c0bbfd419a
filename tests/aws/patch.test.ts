// Generated services, edited at random: the patched source reads back as that edit, and its own tools still take it.
import { readFileSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { parse, stringify } from "yaml";
import { dice } from "../support/dice.ts";
import { load } from "../support/product.ts";
import { described, randomService } from "../support/random-service.ts";
import { repositoryIn } from "../support/repository.ts";
import { cfnLint, prefix, providerTf, test } from "./tools.ts";

test.setTimeout(240_000);

function edit(scenario, random) {
  const { capacity, policies = [], platform } = scenario;
  capacity.max += random(1, 50);
  for (const policy of policies) {
    if (policy.alarm && random(0, 1)) policy.alarm.threshold += 1;
    if (policy.type === "targetTracking") policy.target += 1;
    if (policy.type === "targetTracking" && random(0, 1)) policy.disableScaleIn = true;
  }
  const schedule = platform === "ec2" ? "7 3 * * *" : "cron(7 3 * * ? *)";
  if (random(0, 1))
    scenario.schedules = [
      ...(scenario.schedules ?? []),
      { name: "early", schedule, timeZone: "Asia/Tokyo", min: capacity.min },
    ];
  if (random(0, 1) && scenario.metrics.some(({ name }) => name === "cpu")) {
    const alarm = {
      metric: "cpu",
      comparison: "<",
      threshold: 3,
      periodSeconds: 60,
      evaluationPeriods: 9,
    };
    scenario.policies.push({ name: "quiet", type: "step", alarm, steps: [{ upper: 0, adjustment: -2 }] });
  }
}

const figuresOf = ({ capacity, policies = [], schedules = [] }) => ({
  limits: [capacity.min, capacity.max],
  policies: policies.map((each) => String([each.target, each.disableScaleIn, each.alarm?.threshold])).sort(),
  schedules: schedules.map((each) => String([each.schedule, each.min, each.max])).sort(),
});

/** `nameOf` gives each case's file, and `respell` writes an export as a person might have. */
async function patchMany(folder, format, nameOf, respell = (text) => text) {
  const engine = await load();
  const random = dice(23);
  const repository = repositoryIn(folder);
  const patched = [];
  for (let index = 0; index < 14; index++) {
    const name = nameOf(index);
    const content = respell(
      engine.export(engine.replay([described(randomService(random))]).scenario, { format }),
      index,
    );
    const { scenario } = engine.replay([{ name, content }]);
    if (!scenario || content.includes("FILL_IN")) continue;
    edit(scenario, random);
    repository.write({ [name]: content });
    repository.git("apply", engine.patch([{ name, content }], { scenario }));
    const readBack = engine.replay([{ name, content: readFileSync(`${folder}/${name}`, "utf8") }]).scenario;
    expect(figuresOf(readBack), name).toEqual(figuresOf(scenario));
    patched.push(name);
  }
  expect(patched.length).toBeGreaterThan(7);
  return patched;
}

test("patched Terraform is formatted and valid", async ({ folder, shell }) => {
  const patched = await patchMany(folder, "terraform", (index) => `case${index}/main.tf`);
  let root = providerTf;
  for (const each of patched.map((name) => name.split("/")[0])) {
    writeFileSync(`${folder}/${each}/provider.tf`, providerTf);
    const isGroup = readFileSync(`${folder}/${each}/main.tf`, "utf8").includes("subnet_ids");
    root += `module "${each}" {\nsource = "./${each}"\n${isGroup ? 'launch_template_id = "lt-1"\nsubnet_ids = []\n' : ""}}\n`;
  }
  writeFileSync(`${folder}/main.tf`, root);
  expect(
    shell(`tofu init -plugin-dir=${prefix}/plugins && tofu fmt -check -diff case*/ && tofu validate -no-color`),
  ).toContain("is valid");
});

test("patched templates pass cfn-lint, as JSON and as YAML", async ({ folder, shell }) => {
  const respell = (json, index) => (index % 2 ? stringify(parse(json), { version: "1.1" }) : json);
  await patchMany(folder, "cloudformation", (index) => `case${index}.${index % 2 ? "yaml" : "json"}`, respell);
  expect(shell(`${cfnLint} case*`)).toBe("");
});
