// Each folder holds links and scenario files as that release saved them, with its answers. They never change.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { load } from "../../dist/index.js";

for (const path of readdirSync("tests/links", { recursive: true }).filter((each) => /\/.*\.json$/.test(each))) {
  test(`${path} opens whole and keeps its answer`, async () => {
    const { link, file, summary, firstActivities } = JSON.parse(readFileSync(`tests/links/${path}`, "utf8"));
    const engine = await load();
    expect(await engine.scenarioOf(link)).toEqual(file);
    const result = engine.simulate(file);
    expect(result.summary).toMatchObject(summary);
    const first = result.activities.slice(0, 12).map(({ atSeconds, to }) => `${atSeconds}:${to}`);
    expect(first.join(" ")).toBe(firstActivities);
  });
}
