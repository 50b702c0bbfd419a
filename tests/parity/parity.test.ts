import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { load } from "../../dist/index.js";
import { dice } from "../support/dice.ts";

function nativeResults(command, requests) {
  const input = requests.map((request) => `${command} ${JSON.stringify(request)}\n`).join("");
  const lines = execFileSync("build/native/native_answer", { input, encoding: "utf8", maxBuffer: 1 << 28 });
  return lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .map(({ json, numbers }) => ({ ...JSON.parse(json), numbers }));
}

test("native and WebAssembly estimates are identical", async () => {
  const between = dice(1);
  const questions = Array.from({ length: 200 }, (_, i) => ({
    tasks: between(1, 400),
    ...(i % 3 === 0 ? { to: between(1, 400) } : { metric: (between(0, 150_000) / 1000) * (i % 5 === 0 ? 1e9 : 1) }),
    target: (between(1_000, 99_000) / 1000) * (i % 5 === 0 ? 1e9 : 1),
    scaleInCooldownSeconds: between(0, 600),
    periodSeconds: i % 4 === 0 ? 20 : 60,
  }));
  const engine = await load();
  const native = nativeResults(
    "estimate",
    questions.map((settings) => ({ settings })),
  );
  expect(native.map(({ result }) => result)).toEqual(questions.map((question) => engine.estimate(question)));
});

test("native and WebAssembly simulations are identical", async () => {
  const scenarios = readdirSync("site/examples")
    .filter((name) => name.endsWith(".json"))
    .map((name) => JSON.parse(readFileSync(`site/examples/${name}`, "utf8")));
  const engine = await load();
  const native = nativeResults(
    "simulate",
    scenarios.map((scenario) => ({ scenario, timeline: true })),
  );
  expect(native.length).toBeGreaterThan(10);
  for (const [index, { result, numbers }] of native.entries()) {
    const { summary, timeline } = engine.simulate(scenarios[index], { timeline: true });
    const column = ({ numbersAt, count }) =>
      numbers.slice(numbersAt, numbersAt + count).map((each) => each ?? Number.NaN);
    expect(result.summary).toEqual(summary);
    for (const name of ["desired", "running", "reason"])
      expect(column(result.timeline[name])).toEqual([...timeline[name]]);
    expect(result.timeline.metrics.map(column)).toEqual(timeline.metrics.map((each) => [...each]));
  }
});
