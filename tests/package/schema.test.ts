import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { Ajv2020 } from "ajv/dist/2020.js";
import { load } from "../../dist/index.js";
import { scalecalc } from "../support/cli.ts";
import { dice } from "../support/dice.ts";
import { described, randomService } from "../support/random-service.ts";
import { asFiles, syntheticLogs } from "../support/synthetic-logs.ts";

const engine = await load();
const jsonIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".json"))
    .map((name) => JSON.parse(readFileSync(`${folder}/${name}`, "utf8")));
const random = dice(6);
const replays = Array.from({ length: 20 }, () => engine.replay([described(randomService(random))]));
const scenarios = [
  ...jsonIn("site/examples"),
  ...jsonIn("tests/links/d80b4fd").map(({ file }) => file),
  ...replays.map(({ scenario }) => scenario),
];

test("the schema takes every scenario that we write, and refuses faults that the engine refuses", () => {
  const schema = JSON.parse(scalecalc("schema").stdout);
  expect(JSON.parse(readFileSync("dist/site/scenario.schema.json", "utf8"))).toEqual(schema);
  const validate = new Ajv2020({ allowUnionTypes: true }).compile(schema);
  for (const scenario of scenarios) expect(validate(scenario), JSON.stringify(validate.errors)).toBe(true);
  const [good] = scenarios;
  expect(validate({ ...good, durationSeconds: "3h" })).toBe(true);
  for (const fault of [
    { version: 2 },
    { platform: "eks" },
    { durationSeconds: 0 },
    { durationSeconds: "soon" },
    { polices: [] },
    { capacity: { min: 1 } },
    { policies: [{ type: "step" }] },
  ]) {
    expect(validate({ ...good, ...fault }), JSON.stringify(fault)).toBe(false);
    expect(() => engine.simulate({ ...good, ...fault })).toThrow();
  }
});

test("results have the types that the package gives them, and no field besides", () => {
  const spike = JSON.parse(readFileSync("site/examples/push-spike.json", "utf8"));
  const results = {
    Scenario: scenarios,
    Question: [{ tasks: "100", to: 10, scaleInCooldownSeconds: "3m", region: "us-east-1" }],
    GroupQuestion: [{ platform: "ec2", instances: 2, to: 6, launchHookSeconds: 60 }],
    Estimate: [engine.estimate({ tasks: 100, to: 10 }), engine.estimate({ tasks: 16, metric: 80 })],
    GroupEstimate: [engine.estimate({ platform: "ec2", instances: 2, to: 6 })],
    Simulation: [
      engine.simulate({ ...spike, view: { pinned: spike } }, { sentences: true }),
      engine.simulate({ ...spike, durationSeconds: 600 }, { timeline: true }),
    ],
    Replay: [
      engine.replay(asFiles(syntheticLogs({ days: 1 }).files)),
      engine.replay([described(randomService(random)), "time,busy\n2026-11-12T09:00Z,1\n"]),
      ...replays,
    ],
    Tuning: [engine.tune(spike, { candidates: 30 })],
  };
  const literal = (value) =>
    JSON.stringify(value, (_, each) => (ArrayBuffer.isView(each) ? `new ${each.constructor.name}()` : each)).replace(
      /"(new \w+Array\(\))"/g,
      "$1",
    );
  const lines = Object.entries(results).map(
    ([type, values]) => `export const all${type}: Library.${type}[] = ${literal(values)};`,
  );
  mkdirSync("build/types", { recursive: true });
  writeFileSync("build/types/results.ts", `import type * as Library from "scalecalc";\n${lines.join("\n")}\n`);
  const flags =
    "--ignoreConfig --strict --noEmit --module nodenext --target es2022 --pretty false build/types/results.ts";
  const { status, stdout } = spawnSync("tsc", flags.split(" "), { encoding: "utf8" });
  expect(status, stdout.slice(0, 3000)).toBe(0);
});
