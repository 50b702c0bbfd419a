// Prints the measured figures: all of them, or the parts named as arguments.
import { chromium } from "@playwright/test";
import { startServer } from "../support/cli.ts";
import { firstAnswer } from "./first-answer.ts";
import { limits, replay, tune } from "./replay-and-tune.ts";
import { drag, simulation } from "./simulation.ts";

const parts = { "first-answer": firstAnswer, simulation, drag, replay, tune, limits };

const server = await startServer();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
try {
  const asked = process.argv.slice(2);
  for (const name of asked.length > 0 ? asked : Object.keys(parts)) await parts[name](browser, server.address);
} finally {
  await browser.close();
  server.stop();
}
