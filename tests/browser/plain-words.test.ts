import { load } from "../../dist/index.js";
import { answer, button, copied, enter, expect, field, pixelsOfColor, test } from "../support/page.ts";

const bandColor = [0xcf, 0xde, 0xfa];

async function openTimeline(page) {
  await page.goto("/");
  await page.getByRole("tab", { name: "Timeline" }).click();
  await expect(answer(page)).toContainText("Saturated for about 9 min (7 to 12 min)");
}

const scenarioOn = async (page) => (await load()).scenarioOf(await copied(page, "Copy link"));

test("Copy for chat gives the answer, its range, the thing to do and the link", async ({ page }) => {
  await page.goto("/#v=1&tasks=100&to=10&scale-in-cooldown=180&at=14:05");
  const [sentence, advice, particulars, link] = (await copied(page, "Copy for chat")).trim().split("\n");
  expect(sentence).toBe(
    "Back to 10 tasks at about 17:38 (17:37 to 17:40). Scaling in from 100 tasks takes 3 h 20 min.",
  );
  expect(advice).toBe(
    "To get down now, lower the maximum to 10 for a few minutes. With a 60 s cooldown it takes 1 h 40 min.",
  );
  expect(particulars).toMatch(/cooldown.*180 s.*\$7\.91/);
  expect(link).toContain("tasks=100&to=10");
});

test("a reading past the ceiling offers the other reading", async ({ page }) => {
  await page.goto("/#v=1&tasks=10&metric=150");
  await expect(answer(page)).toContainText("cannot be CPU");
  await button(page, "If it tops out at 100: about 13 min").click();
  await expect(answer(page)).toContainText("10 → 20 → 30");
});

test("a load is typed as a multiple or a reading, and as a sum on request", async ({ page }) => {
  await openTimeline(page);
  await expect(field(page, "Usual load")).toHaveValue("40 % at 10");
  await enter(field(page, "Peak load"), "3");
  await enter(field(page, "Usual load"), "25 at 20");
  await expect(field(page, "Peak load")).toHaveValue("3 ×");
  expect((await scenarioOn(page)).metrics[0].shape).toMatchObject({ base: 500, peak: 1500 });
  await button(page, "More settings").first().click();
  await page.getByRole("checkbox", { name: "Show loads as the sum over the fleet" }).click();
  await expect(field(page, "Peak load")).toHaveValue("1,500");
});

test("a memory policy starts from a steady reading, with its source's lag", async ({ page }) => {
  await openTimeline(page);
  await button(page, "+ Policy").click();
  await page.getByRole("combobox", { name: "Metric", exact: true }).selectOption("memory (new)");
  await page.getByRole("combobox", { name: "Type" }).selectOption("Target tracking");
  const { metrics, policies } = await scenarioOn(page);
  expect(policies[1]).toMatchObject({ type: "targetTracking", metric: "memory" });
  // 35 + 50 ÷ 10 tasks is 40 %, four fifths of the target.
  expect(metrics[1]).toMatchObject({ baseline: 35, points: [[0, 50]], lagSeconds: 150, lagRangeSeconds: [90, 210] });
});

test("the chart has a band, which a long run gets on request", async ({ page }) => {
  await openTimeline(page);
  expect(await pixelsOfColor(page.getByRole("slider"), bandColor)).toBeGreaterThan(2000);
  await enter(field(page, "Length"), "30d");
  await expect(answer(page)).toContainText("If AWS does not overshoot, the peak is 52 tasks");
  await button(page, "This run is long. Work out its ranges →").click();
  await expect(answer(page)).toContainText("100 tasks (52 to 100)");
});
