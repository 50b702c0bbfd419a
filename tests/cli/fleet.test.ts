import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { expect, test } from "@playwright/test";
import { scalecalc } from "../support/cli.ts";
import { load } from "../support/product.ts";
import { writeFleet } from "../support/synthetic-fleet.ts";

test.setTimeout(300_000);
test.describe.configure({ mode: "serial" });

let folder = "";
let known = [];
test.beforeAll(() => {
  folder = mkdtempSync(`${tmpdir()}/scalecalc-`);
  known = writeFleet(`${folder}/all`, 4, 7);
});
test.afterAll(() => rmSync(folder, { recursive: true }));

test("the dollars agree with a generator that knows its own bill", () => {
  const fleet = JSON.parse(scalecalc(["fleet", `${folder}/all`, "--json"]).stdout);
  for (const { name, billUsd, wasteUsd, hadOutage } of known) {
    const row = fleet.services.find((each) => each.name.endsWith(`/${name}`));
    expect(Math.abs(row.monthlyBillUsd - billUsd), name).toBeLessThan(billUsd * 0.03);
    expect(Math.abs(row.monthlySurplusUsd - wasteUsd), name).toBeLessThan(billUsd * 0.03);
    expect(row.monthlySavingUsd, name).toBeLessThan(row.monthlyBillUsd);
    expect(row.incidents, name).toBe(hadOutage ? 1 : 0);
  }
  const savings = fleet.services.map((each) => each.monthlySavingUsd);
  expect(savings).toEqual(savings.toSorted((a, b) => b - a));
  expect(fleet.monthlySavingUsd).toBeCloseTo(
    savings.reduce((sum, each) => sum + each),
    1,
  );
  // It runs 52 tasks for a load of 13.
  expect(fleet.services[0]).toMatchObject({
    name: "service/synthetic/service-1",
    heldBy: "the minimum",
    change: expect.stringMatching(/^Minimum 52 → /),
  });
  expect(fleet.services[0].monthlySavingUsd).toBeGreaterThan(known[1].wasteUsd * 0.8);
});

test("a folder that cannot be judged gets a row, and the headline's sums leave it out", () => {
  mkdirSync(`${folder}/=broken`);
  writeFileSync(`${folder}/=broken/metrics.json`, "{");
  const paths = [`${folder}/all/service-1`, `${folder}/=broken`];
  const markdown = scalecalc(["fleet", ...paths, "--markdown"]).stdout;
  expect(markdown).toContain("Services that could not be judged: 1");
  expect(markdown).not.toContain(folder);
  const [header, first, second] = scalecalc(["fleet", ...paths, "--csv"]).stdout.split("\n");
  expect([header, first, second].map((line) => line.split(",")[0])).toEqual([
    "name",
    "service/synthetic/service-1",
    `"'=broken"`,
  ]);
  expect(scalecalc(["fleet", `${folder}/nowhere`]).status).toBe(2);
  expect(scalecalc(["fleet", paths[0], "--price", "much"]).stderr).toContain("--price");
});

test("the library gives the same row, and Tune the same saving and the target group's label", async () => {
  const engine = await load();
  const filesOf = (name) =>
    readdirSync(`${folder}/all/${name}`).map((file) => ({
      name: file,
      content: readFileSync(`${folder}/all/${name}/${file}`),
    }));
  const [row] = engine.fleet([["idle", filesOf("service-1")]]).services;
  const { scenario } = engine.replay(filesOf("service-1"));
  const tuning = engine.tune(scenario, { pick: `minimum:${row.change.split(" ").at(-1)}` });
  expect(tuning.monthlyBillUsd).toBeCloseTo(row.monthlyBillUsd, 1);
  expect(tuning.recommended.monthlyCostUsd).toBeCloseTo(-row.monthlySavingUsd, 1);

  const onRequests = engine.tune(scenario, { pick: "trackRequests:0:0" }).recommended.scenario;
  expect(engine.export(onRequests, { format: "terraform" })).toContain(
    "app/synthetic/0123456789abcdef/targetgroup/service-1/fedcba9876543210",
  );
});
