import { expect, test } from "@playwright/test";
import { scalecalc } from "../support/cli.ts";
import { load } from "../support/product.ts";

const sale = "plan --tasks 20 --metric 45 --times 6 --target 50 --at 2026-12-31T23:50+09:00 --lasts 40m";
const planOf = (more = "") => JSON.parse(scalecalc(`${sale} ${more} --json`.replace("  ", " ")).stdout);

test("the minimum rises in time and is restored after the event, across the year's end", async () => {
  const { needed, raiseAt, restoreAt, scenario, cases, vcpus, extraCostUsd } = planOf("--min 10 --max 200");
  // 20 × 45 × 6 ÷ 50
  expect([needed, vcpus, restoreAt]).toEqual([108, 108, "2027-01-01T00:30:00+09:00"]);
  const leadMinutes = (Date.parse("2026-12-31T23:50+09:00") - Date.parse(raiseAt)) / 60_000;
  expect(leadMinutes).toBeGreaterThanOrEqual(7);
  expect(leadMinutes).toBeLessThanOrEqual(15);
  expect(scenario.schedules).toMatchObject([
    { min: 108, timeZone: "Asia/Tokyo" },
    { min: 10, schedule: "at(2027-01-01T00:30:00)" },
  ]);
  expect(cases.asExpected.withPlan.saturatedSeconds).toBe(0);
  expect(cases.asExpected.without.saturatedSeconds).toBeGreaterThan(300);
  expect(cases.halfAsLargeAgain.withPlan.saturatedSeconds).toBe(0);
  expect(extraCostUsd).toEqual(expect.any(Number));
  expect((await load()).simulate(scenario).summary).toMatchObject({ peakCount: 108, saturatedSeconds: 0 });
});

test("a maximum that is in the way is said, raised and restored", () => {
  const { warnings, scenario } = planOf("--min 10 --max 60");
  expect(warnings.join()).toMatch(/maximum/);
  expect(scenario.schedules.map(({ min, max }) => [min, max])).toEqual([
    [108, 108],
    [10, undefined],
    [undefined, 60],
  ]);
});

test("lowering the maximum makes the way down short", () => {
  const [slow, shed] = [planOf("--min 10 --max 200"), planOf("--min 10 --max 200 --shed")];
  expect(slow.wayDownSeconds).toBeGreaterThan(3 * 3600);
  expect(shed.wayDownSeconds).toBe(0);
  expect(shed.eventCostUsd).toBeLessThan(slow.eventCostUsd / 2);
});

test("a weekly event's actions fall on their own days, in each platform's cron", () => {
  // 31 December 2026 is a Thursday.
  expect(planOf("--repeat weekly").scenario.schedules[1].schedule).toBe("cron(30 0 ? * FRI *)");
  expect(planOf("--repeat weekly --platform ec2").scenario.schedules[1].schedule).toBe("30 0 * * 5");
});

test("plans for other days do not replace each other's actions", () => {
  const nameOf = (day, repeat) =>
    JSON.parse(scalecalc(`${sale.replace("31T", `${day}T`)} --repeat ${repeat} --json`).stdout).scenario.schedules[0]
      .name;
  expect([nameOf(30, "weekly"), nameOf(31, "weekly"), nameOf(31, "weekdays"), nameOf(31, "daily")]).toEqual([
    "event-WED-2350-raise",
    "event-THU-2350-raise",
    "event-weekdays-2350-raise",
    "event-2350-raise",
  ]);
});

test("shedding leaves what the usual load needs", () => {
  const { scenario } = JSON.parse(scalecalc(`${sale.replace("45", "70")} --max 200 --shed --json`).stdout);
  // 20 × 70 ÷ 50
  expect(scenario.schedules[1].max).toBe(28);
});

test("a way down that outlasts the day is said to", () => {
  const { stdout } = scalecalc(`${sale.replace("40m", "23h")} --min 20 --repeat daily`);
  expect(stdout).toMatch(/Coming down to 20 tasks.*The next event comes before that/);
});

test("the export holds the scheduled actions alone", () => {
  const { stdout } = scalecalc(`${sale} --min 10 --max 200 --export cli --cluster shop --service web`);
  expect(stdout.match(/^ *aws application-autoscaling [\w-]+/gm).map((line) => line.trim().split(" ")[2])).toEqual([
    "put-scheduled-action",
    "put-scheduled-action",
  ]);
  expect(stdout).toContain("service/shop/web");
});

test("its link gives the same plan, and a time with no zone is asked about", () => {
  const link = scalecalc(`${sale} --brief`).stdout.match(/http\S+/)[0];
  expect(link).toContain("tasks=20");
  expect(JSON.parse(scalecalc(["plan", link, "--json"]).stdout).answer).toBe(planOf().answer);
  expect(scalecalc(sale.replace("+09:00", ""))).toMatchObject({ status: 2, stderr: expect.stringMatching(/zone/) });
});
