// Prints the measured figures: the parts named as arguments, or all but the slow soak.
import { chromium } from "@playwright/test";
import { startServer } from "../support/cli.ts";
import { check } from "./check.ts";
import { firstAnswer } from "./first-answer.ts";
import { fleet } from "./fleet.ts";
import { largeFiles } from "./large-files.ts";
import { measureRelease } from "./measure.ts";
import { limits, replay, tune } from "./replay-and-tune.ts";
import { drag, simulation } from "./simulation.ts";
import { soak } from "./soak.ts";

const parts = {
  "first-answer": firstAnswer,
  simulation,
  drag,
  replay,
  tune,
  check,
  limits,
  "large-files": largeFiles,
  fleet,
};
// The release has no fleet.
const uncompared = ["soak", "fleet"];

const server = await startServer();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
try {
  const asked = process.argv.slice(2);
  for (const name of asked.length > 0 ? asked : Object.keys(parts)) {
    if (process.env.BENCH_RELEASE && !uncompared.includes(name)) measureRelease(process.env.BENCH_RELEASE, name);
    await { ...parts, soak }[name](browser, server.address);
  }
} finally {
  await browser.close();
  server.stop();
}
