import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { load as loadNative } from "../../build/sanitized/index.js";
import { load } from "../../dist/index.js";
import { dice } from "../support/dice.ts";

const [native, engine] = [await loadNative(), await load()];

test("native and WebAssembly estimates are identical", () => {
  const between = dice(1);
  const questions = Array.from({ length: 200 }, (_, i) => ({
    tasks: between(1, 400),
    ...(i % 3 === 0 ? { to: between(1, 400) } : { metric: (between(0, 150_000) / 1000) * (i % 5 === 0 ? 1e9 : 1) }),
    target: (between(1_000, 99_000) / 1000) * (i % 5 === 0 ? 1e9 : 1),
    scaleInCooldownSeconds: between(0, 600),
    periodSeconds: i % 4 === 0 ? 20 : 60,
  }));
  for (const question of questions) expect(native.estimate(question)).toEqual(engine.estimate(question));
});

test("native and WebAssembly simulations are identical", () => {
  const names = readdirSync("site/examples").filter((name) => name.endsWith(".json"));
  expect(names.length).toBeGreaterThan(10);
  for (const name of names) {
    const scenario = JSON.parse(readFileSync(`site/examples/${name}`, "utf8"));
    expect(native.simulate(scenario, { timeline: true })).toEqual(engine.simulate(scenario, { timeline: true }));
  }
});
