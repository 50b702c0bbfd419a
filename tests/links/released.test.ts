// Each folder holds links and files as that release saved them, with what it made of them. They never change.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { scalecalc } from "../support/cli.ts";
import { load } from "../support/product.ts";

const engine = await load();

// The changelog lists two corrections that move these answers. This undoes the first as it says.
const withGapOfRelease = (file) =>
  file.platform === "ecs" ? { ...file, capacity: { ...file.capacity, settleSeconds: 0 } } : file;

// By the second, the old tasks of a deployment are billed, and count in the scaler's base.
const runsOldBesideNew = (file) => file.events?.some(({ type }) => type === "deployment");
const apartFromOldTasks = ({ taskSeconds, costUsd, peakCountOnOtherBasis, ...rest }) => rest;

async function checkScenario({ link, file, summary, firstActivities }) {
  expect(await engine.scenarioOf(link)).toEqual(file);
  const result = engine.simulate(withGapOfRelease(file));
  expect(result.summary).toMatchObject(runsOldBesideNew(file) ? apartFromOldTasks(summary) : summary);
  const first = result.activities.slice(0, 12).map(({ atSeconds, to }) => `${atSeconds}:${to}`);
  expect(first.join(" ")).toBe(firstActivities);
}

// Between them, the saved replays hold every number by which the format names a kind of record.
async function checkReplay({ link, savedReplay, opensAs }) {
  for (const replay of [await engine.replayOf(link), engine.replay([savedReplay])]) {
    const { now, notModelled = [], barsHighResolution = false } = replay.scenario.service;
    expect({
      service: replay.service,
      activities: replay.activities.map(({ at, from, to, verdict }) => `${at} ${from} ${to} ${verdict}`),
      events: replay.events.map(({ at, kind, message }) => `${at} ${kind} ${message}`),
      series: replay.series.map(({ label, role, datapoints }) => `${label} ${role} ${datapoints}`),
      fit: replay.fit,
      now,
      notModelled,
      barsHighResolution,
      scenarioEvents: (replay.scenario.events ?? []).map(({ atSeconds, type }) => `${atSeconds} ${type}`),
      failedRequests: replay.incidents.map(({ failedRequests }) => failedRequests),
    }).toEqual(opensAs);
  }
}

function checkQuestion({ link, command, answer }) {
  const asReleased = link.includes("times=") && command === "estimate" ? `${link}&settle-time=0` : link;
  expect(JSON.parse(scalecalc([command, asReleased, "--json"]).stdout)).toMatchObject(answer);
  const keysOf = (address) => [...new URLSearchParams(address.trim().split("#")[1])].sort();
  expect(keysOf(scalecalc([command, link, "--brief"]).stdout)).toEqual(expect.arrayContaining(keysOf(link)));
}

for (const path of readdirSync("tests/links", { recursive: true }).filter((each) => /\/.*\.json$/.test(each))) {
  test(`${path} opens whole and keeps its answer`, async () => {
    const saved = JSON.parse(readFileSync(`tests/links/${path}`, "utf8"));
    await (saved.savedReplay ? checkReplay : saved.command ? checkQuestion : checkScenario)(saved);
  });
}
