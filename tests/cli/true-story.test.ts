// The postmortem tells what happened, on outages made by a generator that shares nothing with the engine.
import { expect, test } from "@playwright/test";
import { scalecalc } from "../support/cli.ts";
import { load } from "../support/product.ts";
import { asFiles } from "../support/synthetic-logs.ts";
import { syntheticOutage } from "../support/synthetic-outage.ts";

const engine = await load();
const at = (time) => `2026-11-12T${time}+09:00`;
const withSeries = (files, change) => ({
  ...files,
  metrics: { MetricDataResults: files.metrics.MetricDataResults.map(change) },
});

for (const [when, time] of [
  ["during", "12:45"],
  ["after", "16:00"],
]) {
  for (const logsRefusals of [true, false]) {
    test(`a maximum that was raised ${when} the outage is the cause, ${logsRefusals ? "with" : "without"} AWS's refusals`, () => {
      const { files, truth } = syntheticOutage({ max: 40, messy: false, raised: [time, 200], logsRefusals });
      const { incidents, scenario, activities } = engine.replay(asFiles(files));
      const [{ parts, model, wouldHaveHelped }] = incidents;
      expect(scenario.capacity.max).toBe(40);
      expect(activities.filter(({ verdict }) => verdict === "differs")).toEqual([]);
      expect(parts.atMaximum).toBe(Math.max(...Object.values(parts)));
      expect(Math.abs(model.failedRequests / truth.failedRequests - 1)).toBeLessThan(0.15);
      expect(wouldHaveHelped[0].change).toBe("Maximum 40 → 200 (as it is now)");
      expect(engine.export(wouldHaveHelped[0].settings, { format: "cli", changes: true })).toContain(
        "nothing to apply",
      );
    });
  }
}

test("a last step that lands on the maximum exactly shows it too", () => {
  // CPU reads 100 at a target of 50, so the count doubles from 24.
  const { files } = syntheticOutage({ max: 48, messy: false, raised: ["16:00", 200], logsRefusals: false });
  expect(engine.replay(asFiles(files)).incidents[0].wouldHaveHelped[0].change).toBe("Maximum 48 → 200 (as it is now)");
});

test("a maximum that was raised for the outage and put back is still the cause", () => {
  const { files } = syntheticOutage({ max: 48, messy: false, raised: ["12:45", 200], logsRefusals: false });
  files.limits.ScalableTargets[0].MaxCapacity = 48;
  expect(engine.replay(asFiles(files)).incidents[0].wouldHaveHelped[0].change).toMatch(/^Maximum 48 → /);
});

test("raising the window's maximum never lowers that of now", () => {
  const { scenario } = engine.replay(asFiles(syntheticOutage({ max: 40, messy: false, raised: ["16:00", 200] }).files));
  const exported = (max) =>
    engine.export({ ...scenario, capacity: { ...scenario.capacity, max } }, { format: "cli", changes: true });
  expect(exported(80)).toMatch(/nothing to apply.*\n.*MaxCapacity is 200 now/);
  expect(exported(300)).toContain('"MaxCapacity": 300');
});

test("a group that stops at its maximum in silence is seen to, by the person who raised it", () => {
  const activity = (minute, cause) => ({
    AutoScalingGroupName: "kiln",
    ActivityId: String(minute),
    StartTime: `2026-11-12T09:${minute}:10Z`,
    EndTime: `2026-11-12T09:${minute}:50Z`,
    Description: "Launching a new EC2 instance: i-1",
    Cause: `At 2026-11-12T09:${minute}:00Z ${cause}.`,
  });
  const described = {
    AutoScalingGroups: [{ AutoScalingGroupName: "kiln", MinSize: 2, MaxSize: 20 }],
    ScalingPolicies: [
      {
        AutoScalingGroupName: "kiln",
        PolicyName: "up",
        PolicyARN: "arn:up",
        AdjustmentType: "ChangeInCapacity",
        ScalingAdjustment: 2,
        Cooldown: 60,
      },
    ],
    MetricAlarms: [
      {
        AlarmName: "hot",
        AlarmActions: ["arn:up"],
        Namespace: "AWS/EC2",
        MetricName: "CPUUtilization",
        Statistic: "Average",
        Period: 60,
        EvaluationPeriods: 1,
        Threshold: 70,
        ComparisonOperator: "GreaterThanThreshold",
      },
    ],
    Activities: [
      activity(12, "a monitor alarm hot in state ALARM triggered policy up changing the desired capacity from 2 to 4"),
      activity(
        40,
        "a user request update of AutoScalingGroup constraints to min: 2, max: 20, desired: 10 changing the desired capacity from 4 to 10",
      ),
    ],
  };
  const rows = Array.from(
    { length: 59 },
    (_, minute) => `2026-11-12T09:${String(minute).padStart(2, "0")}Z,${minute >= 10 && minute < 41 ? 99 : 45}`,
  );
  const { scenario, incidents } = engine.replay([JSON.stringify(described), `time,CPUUtilization\n${rows.join("\n")}`]);
  expect(scenario.capacity.max).toBe(4);
  // From 09:12:50, when the instances ran, to 09:40.
  expect(incidents[0].parts.atMaximum).toBeGreaterThan(26 * 60);
});

function inPeriodsOf(seconds, series) {
  const sums = new Map();
  for (const [index, time] of series.Timestamps.entries()) {
    const start = time - (time % seconds);
    sums.set(start, (sums.get(start) ?? 0) + series.Values[index]);
  }
  return { ...series, Timestamps: [...sums.keys()], Values: [...sums.values()] };
}

for (const coarse of [["HTTPCode_ELB_5XX_Count"], ["RequestCount"], ["HTTPCode_ELB_5XX_Count", "RequestCount"]]) {
  test(`${coarse.join(" and ")} in five-minute periods make the same one incident`, () => {
    const { files, truth } = syntheticOutage({ messy: false });
    const mixed = withSeries(files, (series) => (coarse.includes(series.Label) ? inPeriodsOf(300, series) : series));
    const { incidents } = engine.replay(asFiles(mixed));
    expect(incidents).toMatchObject([{ from: at("12:20:00"), failedRequests: truth.failedRequests }]);
    expect(Math.abs(incidents[0].seconds - truth.seconds)).toBeLessThanOrEqual(300);
  });
}

test("a series whose older half has a longer period is still one series", () => {
  const { files, truth } = syntheticOutage({ messy: false });
  const cutSeconds = Date.parse(at("12:30:00")) / 1000;
  const halfOf = (series, older) => {
    const kept = (_, index) => series.Timestamps[index] < cutSeconds === older;
    return { ...series, Timestamps: series.Timestamps.filter(kept), Values: series.Values.filter(kept) };
  };
  const isErrors = ({ Label }) => Label.includes("5XX");
  const everyMinute = (series) => {
    const { Timestamps } = files.metrics.MetricDataResults[0];
    return {
      ...series,
      Timestamps,
      Values: Timestamps.map((time) => series.Values[series.Timestamps.indexOf(time)] ?? 0),
    };
  };
  const errors = files.metrics.MetricDataResults.filter(isErrors).map(everyMinute);
  const older = { MetricDataResults: errors.map((series) => inPeriodsOf(300, halfOf(series, true))) };
  const newer = withSeries(files, (series) => (isErrors(series) ? halfOf(everyMinute(series), false) : series));
  expect(engine.replay(asFiles({ ...newer, older })).incidents).toMatchObject([
    { failedRequests: truth.failedRequests },
  ]);
});

const { metrics, ...logs } = syntheticOutage().files;

function onTokyoClocks(labels) {
  const series = metrics.MetricDataResults.filter(({ Label }) => labels.includes(Label));
  const clock = (seconds) => new Date((seconds + 9 * 3600) * 1000).toISOString().slice(0, 19);
  const rows = series.flatMap(({ Label, Timestamps, Values }) =>
    Timestamps.map((time, i) => `${clock(time)},${Label},${Values[i]}`),
  );
  return { name: "metrics.csv", content: `time,metric,value\n${rows.join("\n")}` };
}

for (const labels of [["CPUUtilization"], ["CPUUtilization", "DesiredTaskCount"]]) {
  test(`${labels.join(" and ")} on another zone's clocks get a question and no story`, () => {
    const files = [...asFiles(logs), onTokyoClocks(labels)];
    expect(engine.replay(files)).toMatchObject({
      answer: expect.stringMatching(/do not meet in time.*if the series were 9 h earlier/),
      questions: [{ key: "timeZone" }],
      incidents: [],
      activities: [],
      scenario: null,
    });
    expect(engine.replay(files, { timeZone: "Asia/Tokyo" }).incidents).toMatchObject([{ from: at("12:20:00") }]);
  });
}

test("CPU on another zone's clocks is asked about beside counts that are on time", () => {
  const others = { MetricDataResults: metrics.MetricDataResults.filter(({ Label }) => Label !== "CPUUtilization") };
  const files = [...asFiles({ ...logs, others }), onTokyoClocks(["CPUUtilization"])];
  expect(engine.replay(files)).toMatchObject({ questions: [{ key: "timeZone" }], incidents: [] });
});

// A known miss: with CPU alone, this outage has too few scale-outs to overrule a zone that the user gave.
test("in a wrong zone the counts overlap the activities, and still do not agree with them", () => {
  const files = [...asFiles(logs), onTokyoClocks(["CPUUtilization", "DesiredTaskCount"])];
  expect(engine.replay(files, { timeZone: "Asia/Bangkok" }).answer).toContain("2 h earlier");
});

test("series of another week get a question, which can be answered", () => {
  const later = (series) => ({ ...series, Timestamps: series.Timestamps.map((time) => time + 7 * 86_400) });
  const files = asFiles(withSeries({ ...logs, metrics }, later));
  expect(engine.replay(files)).toMatchObject({ questions: [{ key: "timesAreRight" }], incidents: [] });
  expect(engine.replay(files, { values: { timesAreRight: "yes" } }).incidents).toHaveLength(1);
});

test("a calm window after the last activity is no mismatch", () => {
  const evening = (series) => ({
    ...series,
    Timestamps: series.Timestamps.slice(0, 30),
    Values: series.Values.slice(0, 30),
  });
  const { answer } = engine.replay(asFiles(withSeries({ ...logs, metrics }, evening)), { from: at("16:30") });
  expect(answer).toContain("Nothing went wrong in these 30 min");
});

test("a window with no data gives the range that there is", () => {
  const window = ["--from", "2026-11-13T12:00+09:00", "--to", "2026-11-13T13:00+09:00"];
  const said = "There is no data in this window. The files run from 2026-11-12 09:00 to 2026-11-12 17:00 UTC+09:00.";
  expect(scalecalc(["replay", "site/examples/outage", ...window]).stdout).toContain(said);
  expect(scalecalc(["replay", "site/examples/outage", ...window, "--link"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(said),
  });
});

test("a spreadsheet's errors are gaps, and are counted", () => {
  const rows = ["#DIV/0!", 40, "#VALUE!", 41, "Err:502"].map((cell, minute) => `2026-11-12T09:0${minute}Z,${cell}`);
  const { series, warnings } = engine.replay([`time,CPUUtilization\n${rows.join("\n")}`]);
  expect(series).toMatchObject([{ datapoints: 2 }]);
  expect(warnings.join()).toContain("read as gaps: 3.");
});

test("a queue's wait follows the tasks that came, and ends when the queue is empty", () => {
  // One task does 6 messages a minute. 600 come at 09:10, and from 09:20 ten tasks take 9 min for the 540 that are left.
  let depth = 0;
  const rows = Array.from({ length: 45 }, (_, minute) => {
    const tasks = minute < 20 ? 1 : 10;
    depth += minute === 10 ? 600 : 0;
    const [seen, done] = [depth, Math.min(depth, 6 * tasks)];
    depth -= done;
    return `2026-11-12T09:${String(minute).padStart(2, "0")}Z,${seen},${done},${tasks}`;
  });
  const table = `time,ApproximateNumberOfMessagesVisible,NumberOfMessagesDeleted,RunningTaskCount\n${rows.join("\n")}`;
  expect(scalecalc(["replay", "-"], table).stdout).toContain("The longest wait was about 19 min");
});
