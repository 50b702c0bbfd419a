// The postmortem names what took capacity away, on outages made by a generator that shares nothing with the engine.
import { expect, test } from "@playwright/test";
import { load } from "../support/product.ts";
import { outageWithCause } from "../support/synthetic-causes.ts";
import { asFiles } from "../support/synthetic-logs.ts";

const engine = await load();
const largestPartOf = ({ parts }) => Object.entries(parts).sort(([, a], [, b]) => b - a)[0][0];
const helpOf = ({ wouldHaveHelped }, name) => wouldHaveHelped.find(({ setting }) => setting === name);
const exported = (help, format) => engine.export(help.settings, { format, changes: true });

test.describe("health checks that kill busy tasks", () => {
  const { files, truth } = outageWithCause({ peak: 2400, kills: true });
  const replay = engine.replay(asFiles(files));
  const [incident] = replay.incidents;

  test("lead the summary, and get the minutes", () => {
    expect(replay.answer).toContain(
      "From 10:00 the service was overloaded, and from 10:01 it failed its health checks.",
    );
    expect(replay.answer).toContain(
      `replaced ${truth.killed} tasks, and the healthy count fell from 20 to ${truth.fewest}.`,
    );
    expect(largestPartOf(incident)).toBe("replacing");
    expect(incident.timeline.map(({ what }) => what)).toContain(
      "Health checks replaced 5 tasks. AWS said: Request timed out",
    );
  });

  test("are replayed, so that the model comes near", () => {
    expect(Math.abs(incident.model.failedRequests / truth.failedRequests - 1)).toBeLessThan(0.3);
  });

  test("have a more patient check for their remedy, with its export", () => {
    const help = helpOf(incident, "healthCheck");
    expect(help.change).toMatch(/unhealthy threshold 2 → 5, timeout 5 s → 15 s \(best case\)/);
    expect(help.requestsSaved).toBeGreaterThan(0);
    const [commands, undo] = exported(help, "cli").split("\n)\n");
    expect(commands).toContain("--unhealthy-threshold-count 5 --health-check-timeout-seconds 15");
    expect(undo).toContain("--unhealthy-threshold-count 2 --health-check-timeout-seconds 5");
    expect(exported(help, "terraform")).toContain("health_check.unhealthy_threshold = 5");
  });

  test("show in the response time", () => {
    // At 50 % CPU the generator's p99 is 0.06 ÷ 0.5, and its mean a quarter of that.
    expect(incident.responseTimes).toEqual([
      { statistic: "p99", peakSeconds: 10, usualSeconds: 0.12 },
      { statistic: "mean", peakSeconds: 2.5, usualSeconds: 0.03 },
    ]);
  });

  test("are told alike from a link", async () => {
    const again = await engine.replayOf(await engine.replayLink(asFiles(files)));
    expect(again.incidents[0].parts).toEqual(incident.parts);
    expect(helpOf(again.incidents[0], "healthCheck").change).toBe(helpOf(incident, "healthCheck").change);
  });
});

test("a reset is the cause, and the load is not said to have risen", () => {
  const replay = engine.replay(asFiles(outageWithCause({ resetTo: 4 }).files));
  const [incident] = replay.incidents;
  expect(replay.answer).toContain("At 10:00 a deployment reset the desired count from 20 to 4.");
  expect(JSON.stringify(incident.timeline)).not.toContain("load rose");
  expect(largestPartOf(incident)).toBe("reset");
  const [best] = incident.wouldHaveHelped;
  expect([best.setting, best.requestsSaved]).toEqual(["keepCount", incident.model.failedRequests]);
  expect(exported(best, "terraform")).toContain("ignore_changes = [desired_count]");
});

test("a model that misses by more than a factor of two keeps its remedies and their costs, and withholds the savings", () => {
  // 400 a second fail for lack of tasks, and 2,000 for some other reason.
  const replay = engine.replay(asFiles(outageWithCause({ peak: 2400, strayErrors: 120_000 }).files));
  const [{ model, wouldHaveHelped }] = replay.incidents;
  expect(model.misses).toBe(true);
  expect(wouldHaveHelped.length).toBeGreaterThan(0);
  for (const help of wouldHaveHelped) {
    expect([help.secondsSaved, help.requestsSaved, help.range]).toEqual([null, null, undefined]);
    expect(help.monthlyCostUsd).toEqual(expect.any(Number));
  }
  expect(replay.answer).not.toContain("It saves");
});

test("an alarm whose action failed is told", () => {
  const { files, highAlarm, policyArn } = outageWithCause({ peak: 2400 });
  const failure = {
    AlarmName: highAlarm,
    Timestamp: "2027-02-01T10:02:00Z",
    HistoryItemType: "Action",
    HistorySummary: `Failed to execute action ${policyArn}`,
    HistoryData: JSON.stringify({ actionState: "Failed", error: "Metric data points must be provided" }),
  };
  const {
    incidents: [incident],
    events,
  } = engine.replay(asFiles({ ...files, actions: { AlarmHistoryItems: [failure] } }));
  expect(events.map(({ kind }) => kind)).toContain("actionFailed");
  expect(JSON.stringify(incident.timeline)).toContain("AWS said: Metric data points must be provided");
  expect(incident.parts.blocked).toBe(60);
});

test.describe("a goal for the response time", () => {
  // The CPU climbs from 40 % to 60 %, a point every nine minutes. 0.06 ÷ (1 − cpu) passes 0.125 above 52 %.
  const files = asFiles(outageWithCause({ perSecond: (now) => 800 + 20 * Math.floor(now / 540) }).files);

  test("has the CPU at which it broke", () => {
    expect(engine.replay(files, { slo: "125ms" }).slo).toMatchObject({
      healthyCpu: 52,
      periods: 180,
      periodsBroken: 63,
    });
    expect(engine.replay(files, { slo: "2 s" }).answer).toContain("held in all 180 periods, at up to 59 % CPU");
    expect(() => engine.replay(files, { slo: "300" })).toThrow("Give its unit");
  });

  test("makes Tune keep the CPU under that", () => {
    const { baseline: today, recommended } = engine.tune(engine.replay(files, { slo: "125ms" }).scenario);
    expect(today.summary.shortfallTaskSeconds).toBeGreaterThan(0);
    expect(recommended.summary.shortfallTaskSeconds).toBeLessThan(today.summary.shortfallTaskSeconds / 5);
  });
});
