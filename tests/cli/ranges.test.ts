import { readdirSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { scalecalc } from "../support/cli.ts";
import { load } from "../support/product.ts";
import { asFiles, syntheticLogs } from "../support/synthetic-logs.ts";

test("a simulation has ranges on request, and they change nothing else", () => {
  const run = (flags) => JSON.parse(scalecalc(`simulate site/examples/push-spike.json --json${flags}`).stdout);
  const { range, ...summary } = run(" --ranges").summary;
  expect(summary).toEqual(run("").summary);
  // The load rises at 1,200 s and needs 52 tasks. The maximum is 100.
  expect(range).toMatchObject({ firstScaleOutSeconds: [1470, 1590], peakCount: [52, 100] });
  expect(range.costUsd[0]).toBeLessThan(summary.costUsd);
});

test("--brief is at most 400 characters and then a link, on every command that answers", () => {
  const examples = readdirSync("site/examples").filter((name) => name.endsWith(".json"));
  const commands = [
    "estimate --tasks 10 --metric 150",
    "estimate --platform ec2 --instances 6 --to 2 --deregistration-delay 5m",
    "replay site/examples/replay",
    "tune site/examples/push-spike.json",
    "simulate site/examples/push-spike.json --at 12:22",
    ...examples.map((name) => `simulate site/examples/${name}`),
  ];
  for (const [index, command] of commands.entries()) {
    const { stdout } = scalecalc(`${command} --brief --lang ${index % 2 ? "ja" : "en"}`);
    expect(stdout, command).toMatch(/^.{20,399}\nhttp:\S+#v=1&\S+\n$/su);
  }
});

test("the library gives the brief form on request", async () => {
  const { brief } = (await load()).estimate({ tasks: 16, metric: 80, max: 20 }, { brief: true });
  expect(brief).toContain("Raise the maximum to 26.");
});

test("Replay writes the fitted lag and start time into its scenario, or else the source's lag", async () => {
  const engine = await load();
  const { files } = syntheticLogs({ days: 1, lagSeconds: 90 });
  const { fit, scenario } = engine.replay(asFiles(files));
  expect(Math.abs(fit.startSeconds - 60)).toBeLessThanOrEqual(2);
  expect(scenario.capacity.startSeconds).toBe(fit.startSeconds);
  expect(scenario.metrics[0].lagSeconds).toBe(fit.alarmLagSeconds);
  expect(scenario.metrics[0].lagRangeSeconds).toBeUndefined();
  const unfitted = engine.replay(asFiles({ policies: files.policies, limits: files.limits }));
  expect(unfitted.scenario.metrics[0]).toMatchObject({ lagSeconds: 150, lagRangeSeconds: [90, 210] });
});
