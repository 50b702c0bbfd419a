// AWS's output as people keep it: through --query, jq or another --output, and between their own notes.
import { expect, test } from "@playwright/test";
import { stringify } from "yaml";
import { scalecalc } from "../support/cli.ts";
import { load } from "../support/product.ts";

const activity = (time, count, alarm) => ({
  ActivityId: `id-${alarm}`,
  Cause: `monitor alarm TargetTracking-service/shop/web-Alarm${alarm}-1 in state ALARM triggered policy cpu`,
  Description: `Setting desired count to ${count}.`,
  ResourceId: "service/shop/web",
  ScalableDimension: "ecs:service:DesiredCount",
  ServiceNamespace: "ecs",
  StartTime: `2026-11-12T${time}:00+00:00`,
  StatusCode: "Successful",
});
const log = [activity("10:40", 11, "Low"), activity("10:05", 12, "High")];
const cut = log.map((each) => [each.StartTime, each.Description, each.Cause]);
const lines = (rows, separator) => rows.map((row) => row.join(separator)).join("\n");
const rule = "+------+------+------+";

const shapes = {
  "renamed keys": JSON.stringify(cut.map(([when, what, why]) => ({ when, what, why }))),
  "lists with no keys": JSON.stringify(cut),
  "one flat list": JSON.stringify(cut.flat()),
  "a record a line": log.map((each) => JSON.stringify(each)).join("\n"),
  "records between notes": `# checked at noon\n$ aws …\n${log.map((each) => JSON.stringify(each, null, 2)).join("\nand before that:\n")}\n`,
  "--output text": lines(
    log.map((each) => ["SCALINGACTIVITIES", ...Object.values(each)]),
    "\t",
  ),
  "--output table": `|  DescribeScalingActivities  |\n${rule}\n| Time | What | Why |\n${rule}\n${cut.map((row) => `|  ${row.join(" |  ")}  |`).join("\n")}\n${rule}`,
  "--output yaml": stringify({ ScalingActivities: log }),
  "jq -r": lines(cut, " "),
  "jq @csv": lines(
    cut.map((row) => row.map((cell) => `"${cell}"`)),
    ",",
  ),
};

for (const [name, text] of Object.entries(shapes))
  test(`activities are read from ${name}`, async () => {
    expect((await load()).replay([text])).toMatchObject({
      service: "service/shop/web",
      activities: [
        { at: "2026-11-12T10:05:00Z", to: 12, policy: "cpu" },
        { at: "2026-11-12T10:40:00Z", from: 12, to: 11, policy: "cpu" },
      ],
    });
  });

test("a lone record is read", async () => {
  expect((await load()).replay([JSON.stringify(log[0])]).activities).toMatchObject([{ to: 11 }]);
});

test("alarm history and service events are read with their keys gone", async () => {
  const history = "2026-11-12T10:04:00Z\tAlarm updated from OK to ALARM";
  const events = JSON.stringify([["2026-11-12T10:05:20Z", "(service web) has started 2 tasks: (task a) (task b)."]]);
  expect((await load()).replay([JSON.stringify(log), history, events]).events).toMatchObject([
    { at: "2026-11-12T10:04:00Z", kind: "alarmOn" },
    { at: "2026-11-12T10:05:20Z", kind: "started", subject: "web", count: 2 },
  ]);
});

test("an EC2 launch that failed has AWS's reason, and a group that only shrank is read", async () => {
  const about = { AutoScalingGroupName: "app" };
  const Activities = [
    {
      ...about,
      StartTime: "2026-11-12T10:00:10Z",
      StatusCode: "Failed",
      Description:
        "Launching a new EC2 instance.  Status Reason: No c7g.large capacity. Launching EC2 instance failed.",
      Cause:
        "At 2026-11-12T10:00:00Z a monitor alarm hot in state ALARM triggered policy up changing the desired capacity from 2 to 5.",
    },
    {
      ...about,
      StartTime: "2026-11-12T11:00:10Z",
      Cause:
        "At 2026-11-12T11:00:00Z an instance was taken out of service in response to a difference between desired and actual capacity, shrinking the capacity from 5 to 4.",
    },
  ];
  const { activities, answer, warnings } = (await load()).replay([JSON.stringify({ Activities })]);
  expect(activities).toMatchObject([
    { from: 2, to: 5, launchFailed: true },
    { from: 5, to: 4 },
  ]);
  expect([answer, ...warnings].join()).toContain("No c7g.large capacity");
});

test("what cannot be used is told apart, with the command that gives a usable one", async () => {
  const engine = await load();
  for (const [text, expected] of [
    ["SCALINGPOLICIES\t2026-11-12T10:00:00Z\tcpu\tTargetTrackingScaling", /describe-scaling-policies .*--output json/],
    ["Terraform will perform the following actions:\n", /terraform show -json/],

    [Buffer.from([0x8e, 0x9e, 0x8d, 0x8f, 0x2c, 0x31]), /UTF-8/],
  ])
    expect(() => engine.replay([text])).toThrow(expected);
  expect(engine.replay(['{"ScalingActivities": []}']).answer).toMatch(/empty.*region/);
});

test("both of the hours that clocks repeat are kept", async () => {
  const rows = ["00:30", "01:00", "01:30", "01:00", "01:30", "02:00"].map((time, i) => `2026-11-01 ${time},${i + 1}`);
  const { scenario } = (await load()).replay([`time,load\n${rows.join("\n")}`], { timeZone: "America/New_York" });
  expect(scenario.metrics[0].points).toEqual(rows.map((_, i) => [1800 * i, i + 1]));
});

test("an escape character in a header does not reach the terminal", () => {
  const { stdout } = scalecalc("replay -", "time,a\x1b[2Jad,other\n2026-11-12 10:00,50,3\n2026-11-12 10:01,90,3\n");
  expect(stdout).toContain("[2Jad");
  expect(stdout).not.toContain("\x1b");
});

test("spaces that do not break are spaces, and a record that says nothing known is counted", async () => {
  const said = ["Setting\u00a0desired count to 7.", "Setting desired count to 6.", "Resizing by some new means."];
  const records = said.map((what, i) => ({ at: `2026-11-12T10:0${i}:00Z`, what }));
  const { activities, warnings } = (await load()).replay([JSON.stringify(records)]);
  expect(activities.map(({ to }) => to)).toEqual([7, 6]);
  expect(warnings.join()).toMatch(/not understood.*: 1/);
});

test("a series keeps its rows whatever the letter case of its name", async () => {
  const rows = ["Queue", "queue", "QUEUE"].map((name, i) => `2026-11-12 10:0${i},${name},5`);
  const { series } = (await load()).replay([`time,metric,value\n${rows.join("\n")}`]);
  expect(series).toMatchObject([{ label: "Queue", datapoints: 3 }]);
});

test("a column of ids is passed over, whatever its cells hold", async () => {
  const rows = [0, 1].map((i) => `2026-11-12T10:0${i}:00Z,30,5dfa:RUNNING;7c1e:PENDING`);
  const { series } = (await load()).replay([`time,cpu,tasks\n${rows.join("\n")}`]);
  expect(series).toMatchObject([{ label: "cpu", datapoints: 2 }]);
});
