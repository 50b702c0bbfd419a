import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { load } from "../../dist/index.js";
import { dice } from "../support/dice.ts";

function nativeResults(command, requests) {
  const input = requests.map((request) => `${command} ${JSON.stringify(request)}\n`).join("");
  const lines = execFileSync("build/native/native_answer", { input, encoding: "utf8", maxBuffer: 1 << 28 });
  return lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).result);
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
  expect(native).toEqual(questions.map((question) => engine.estimate(question)));
});
