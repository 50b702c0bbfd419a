// Each format's own checker, on whole exports and on changes, of generated services and of a typed scenario.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { dice } from "../support/dice.ts";
import { formatsOf, plantedService } from "../support/planted-service.ts";
import { load } from "../support/product.ts";
import { described, randomService } from "../support/random-service.ts";
import { cfnLint, prefix, providerTf, test } from "./tools.ts";

test.setTimeout(240_000);

async function exportsAs(format) {
  const engine = await load();
  const typed = JSON.parse(readFileSync("site/examples/push-spike.json", "utf8"));
  const tuned = engine.tune(typed, { recurs: true, candidates: 200 }).recommended.scenario;
  const random = dice(5);
  const generated = Array.from({ length: 16 }, () => {
    const { scenario } = engine.replay([described(randomService(random))]);
    const whole = engine.export(scenario, { format });
    for (const policy of scenario.policies ?? [])
      Object.assign(policy.alarm ?? policy, policy.alarm ? { threshold: 7 } : { target: 7 });
    if (scenario.schedules) scenario.schedules[0].min = 1;
    if (!scenario.policies) scenario.capacity.max = 99;
    return [whole, engine.export(scenario, { format, changes: true })];
  });
  const planted = engine.replay([formatsOf(plantedService(random))["described.json"]]).scenario;
  return [
    engine.export(await engine.scenarioOf(await engine.link(planted)), { format }),
    engine.export(typed, { format }),
    engine.export(tuned, { format, changes: true, before: typed }),
    ...generated.flat(),
  ];
}

test("tofu validates and would not reformat the Terraform", async ({ folder, shell }) => {
  let root = providerTf;
  for (const [i, code] of (await exportsAs("terraform")).entries()) {
    mkdirSync(`${folder}/m${i}`);
    writeFileSync(`${folder}/m${i}/main.tf`, code);
    writeFileSync(`${folder}/m${i}/provider.tf`, providerTf);
    const variables = [...code.matchAll(/^variable "(\w+)"(.*)/gm)]
      .map(([, name, type]) => `${name} = ${type.includes("list") ? "[]" : '"lt-1"'}\n`)
      .join("");
    root += `module "m${i}" {\nsource = "./m${i}"\n${variables}}\n`;
  }
  writeFileSync(`${folder}/main.tf`, root);
  expect(
    shell(`tofu init -plugin-dir=${prefix}/plugins && tofu fmt -check -diff m*/ && tofu validate -no-color`),
  ).toContain("The configuration is valid");
});

test("cfn-lint passes the templates", async ({ folder, shell }) => {
  for (const [i, code] of (await exportsAs("cloudformation")).entries()) writeFileSync(`${folder}/${i}.json`, code);
  expect(shell(`${cfnLint} *.json`)).toBe("");
});

test("shellcheck passes the commands", async ({ folder, shell }) => {
  for (const [i, code] of (await exportsAs("cli")).entries()) writeFileSync(`${folder}/${i}.sh`, code);
  // Its notes of style take a name with a dollar sign, rightly quoted, for a mistake.
  expect(shell("shellcheck --shell=sh --severity=warning *.sh")).toBe("");
});
