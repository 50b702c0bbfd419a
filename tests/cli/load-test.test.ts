// The round of a load test: the script, the real k6 against a server of the test's own, and the run beside its prediction.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { expect, test } from "@playwright/test";
import { scalecalc } from "../support/cli.ts";
import { load } from "../support/product.ts";
import { outageWithCause } from "../support/synthetic-causes.ts";
import { asFiles } from "../support/synthetic-logs.ts";

const engine = await load();

const scenarioOf = (points, durationSeconds, policies) => ({
  version: 1,
  platform: "ecs",
  durationSeconds,
  capacity: { initial: 20, min: 2, max: 100, startSeconds: 90 },
  traffic: { type: "requests", perTaskPerSecond: 100, points },
  metrics: [{ name: "cpu", reads: "cpu" }],
  policies,
});
const tracking = {
  type: "targetTracking",
  metric: "cpu",
  target: 60,
  scaleOutCooldownSeconds: 60,
  disableScaleIn: true,
};
const surge = (peak, seconds = 1200) =>
  scenarioOf(
    [
      [0, 1000],
      [600, peak],
      [600 + seconds, 1000],
    ],
    3600,
    [tracking],
  );

/** Runs the script, and gives the times and paths of what arrived. `flagsFor` is given the server's address. */
async function runK6(script, flagsFor) {
  const arrived = [];
  const server = createServer((request, response) => {
    arrived.push({ atMs: performance.now(), path: request.url });
    response.end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const address = `http://127.0.0.1:${server.address().port}`;
  const folder = mkdtempSync(`${tmpdir()}/scalecalc-k6-`);
  writeFileSync(`${folder}/load-test.js`, script(address));
  const { error, stderr } = await new Promise((resolve) =>
    execFile(
      process.env.K6,
      ["run", "--quiet", "--no-usage-report", "--address=", ...flagsFor(address), "load-test.js"],
      { cwd: folder, env: { HOME: folder } },
      (error, _, stderr) => resolve({ error, stderr }),
    ),
  );
  server.close();
  return { arrived, error, stderr };
}

test.describe("the k6 script", () => {
  // With no policy there is no alarm to wait for, so the test stops k6 in the first levels.
  const short = scenarioOf(
    [
      [0, 10],
      [3, 30],
      [6, 0],
    ],
    60,
    [],
  );
  const cut = (script) => script.replace(/\{ target: 0, duration: "54s" \},/, "");

  test("sends what it says that it sends", async () => {
    const script = engine.export(short, { format: "k6" });
    expect(script).toContain("sends 120 requests, at up to 30 a second");
    const { arrived } = await runK6(
      () => cut(script),
      (address) => ["-e", `URL=${address}/cart`],
    );
    // A busy machine may drop a few at the end of a level.
    expect(Math.abs(arrived.length - (3 * 10 + 3 * 30))).toBeLessThanOrEqual(12);
    expect(new Set(arrived.map(({ path }) => path))).toEqual(new Set(["/cart"]));
  });

  test("refuses to run with no address", async () => {
    const { arrived, error, stderr } = await runK6(
      () => engine.export(short, { format: "k6" }),
      () => [],
    );
    expect(stderr).toContain("Give the address");
    expect(error.code).not.toBe(0);
    expect(arrived).toEqual([]);
  });

  test("keeps a given address as text", async () => {
    const script = (address) => cut(engine.export(short, { format: "k6", url: `${address}/a?q=";throw(1)//` }));
    const { arrived } = await runK6(script, () => []);
    expect(decodeURIComponent(arrived[0].path)).toBe('/a?q=";throw(1)//');
    expect(() => engine.export(short, { format: "k6", url: "shop.example" })).toThrow(/must begin with http/);
  });

  test("holds a short level until the alarms can act", () => {
    // Three datapoints and one to spare, and 210 s of lag, in whole minutes.
    const script = engine.export(surge(2400, 120), { format: "k6" });
    expect(script).toContain('{ target: 144000, duration: "480s" }');
    expect(script).toContain("so that the alarms can act: 1.");
  });

  test("comes from a plan that has requests", () => {
    const plan = "plan --tasks 20 --metric 45 --times 6 --at 2099-12-31T20:00+09:00 --lasts 40m --export k6";
    expect(scalecalc(plan).stderr).toContain("A load test needs requests");
    expect(scalecalc(`${plan} --requests 100`).stdout).toContain("at up to 600 a second");
  });
});

test.describe("a real run beside its prediction", () => {
  const against = (scenario, run) => {
    const replay = engine.replay(asFiles(outageWithCause(run).files), { against: scenario });
    return { replay, ...Object.fromEntries(replay.against.map((each) => [each.measure, each])) };
  };

  test("is lined up at the rise, which comes at 10:00 in one and after ten minutes in the other", () => {
    const { replay, firstScaleOutSeconds, failedRequests } = against(surge(2400), { peak: 2400 });
    // Three datapoints and 150 s of lag. Then 400 a second fail until the new tasks serve, 90 s later.
    expect(firstScaleOutSeconds).toMatchObject({ predicted: 330, range: [270, 390], actual: 330, inRange: true });
    expect(failedRequests).toMatchObject({ predicted: 400 * 420, actual: 400 * 420, inRange: true });
    expect(replay.answer).toContain("AWS fell in the predicted range on");
  });

  test("says where AWS fell outside", () => {
    const { replay, failedRequests } = against(surge(2400), { peak: 2400, kills: true });
    expect(failedRequests.inRange).toBe(false);
    expect(replay.answer).toMatch(/Outside it: .*failed requests/);
  });

  test("refuses files in which the load never rose", () => {
    expect(() => against(surge(2400), {})).toThrow(/show no rise of the load/);
  });
});

test("a schedule that ran before the rise is not the run's first scale-out", () => {
  const { stdout } = scalecalc("replay site/examples/outage --against site/examples/traffic-triples.json");
  // The load rose at 12:20, and the policy first acted at 12:25:50.
  expect(stdout).toMatch(/First scale-out.* 5 min \d+ s +yes/);
});
