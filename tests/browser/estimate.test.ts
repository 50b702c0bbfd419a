import { answer, button, copied, expect, field, retype, test } from "../support/page.ts";

test("opens on the worked example, with one total", async ({ page }) => {
  await page.goto("/");
  await expect(answer(page)).toContainText(
    "100 to 10 tasks takes 3 h 20 min Counted from the load’s drop, it is over after about 3 h 33 min",
  );
  await expect(page).toHaveTitle(/3 h 20 min/);
  await expect(page.getByRole("table", { name: "By phase" }).getByRole("row")).toHaveCount(6);
  await page.getByRole("radio", { name: "Every step" }).click();
  await expect(page.getByRole("table", { name: "Every step" }).getByRole("row")).toHaveCount(51);
});

test("a typed answer survives Copy link and a new page", async ({ page, context }) => {
  await page.goto("/");
  await retype(field(page, "Tasks now"), "３０");
  await retype(field(page, "Scale-in cooldown"), "2m");
  await retype(field(page, "Load dropped at"), "12:20");
  // 20 steps, 3 min apart; the last is 1,050 + 19 × 180 = 4,470 s after 12:20.
  await expect(answer(page)).toContainText("Back to 10 tasks at about 13:34 (13:33 to 13:36)");
  const link = await copied(page, "Copy link");
  await expect(page).toHaveURL(link);
  const other = await context.newPage();
  await other.goto(link);
  await expect(answer(other)).toHaveText(await answer(page).textContent());
});

test("Copy as Markdown holds the answer, inputs, table, assumptions and link", async ({ page }) => {
  await page.goto("/");
  const markdown = await copied(page, "Copy as Markdown");
  for (const part of [
    "3 h 20 min",
    "| Tasks now | 100 |",
    "| 100 → 95 |",
    "| Alarm lag | 150 s |",
    "#v=1&begin&tasks=100&to=10",
  ]) {
    expect(markdown).toContain(part);
  }
});

test("the shorter cooldown is one click away, and Back undoes it", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("button", { name: /With a 60 s cooldown/ }).click();
  await expect(answer(page)).toContainText("takes 1 h 40 min");
  await expect(page).toHaveURL(/scale-in-cooldown=60/);
  await page.goBack();
  await expect(answer(page)).toContainText("takes 3 h 20 min");
});

test("scale out shows the jump and its arithmetic", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("radio", { name: "Scale out" }).click();
  await expect(answer(page)).toContainText("16 × 80 ÷ 50, rounded up, is 26");
  await retype(field(page, "Maximum"), "20");
  await expect(answer(page)).toContainText("the maximum of 20 allows no more");
});

test("assumptions and the price can be changed", async ({ page }) => {
  await page.goto("/#v=1&tasks=100&to=90&scale-in-cooldown=180");
  await button(page, "Assumptions").click();
  await retype(field(page, "Scale-in cap"), "10%");
  await expect(answer(page)).toContainText("1 step × 4 min");
  await button(page, "Cost").click();
  await retype(field(page, "Own hourly price"), "$3.60");
  // 10 tasks for 1,050 s at $0.001 a second.
  await expect(answer(page)).toContainText("$10.50");
});

test("a bad field keeps its text, says why, and marks the answer out of date", async ({ page }) => {
  await page.goto("/");
  await field(page, "Tasks now").fill("many");
  await field(page, "Down to").click();
  await expect(field(page, "Tasks now")).toHaveValue("many");
  await expect(field(page, "Tasks now")).toHaveAccessibleDescription(/“many” is not a number/);
  await expect(answer(page)).toContainText("Out of date");
  await expect(button(page, "Copy link")).toBeDisabled();
});

for (const [fragment, cause] of [
  ["v=1&tasks=abc&to=10", "“abc” is not a number"],
  ["v=1&tasks=-5&to=1", "cannot be negative"],
  ["v=1&tasks=100001&to=1", "past the limit of 100,000"],
  ["v=1&tasks=100&to=", "cut short"],
  ["v=1&tasks=100&to=10&scale-in-coold", "cut short"],
  ["v=2&tasks=100&to=10", "newer scalecalc"],
  ["v=1&task=100&to=10", "Did you mean “tasks”"],
]) {
  test(`the link #${fragment} names its fault and shows no answer`, async ({ page }) => {
    await page.goto("/");
    await expect(answer(page)).toContainText("3 h 20 min");
    await page.goto(`/#${fragment}`);
    await expect(answer(page)).toContainText(cause);
    await expect(answer(page)).not.toContainText("takes");
  });
}

test("works by keyboard alone", async ({ page }) => {
  await page.goto("/");
  const tabTo = async (element) => {
    for (let i = 0; i < 30 && !(await element.evaluate((each) => each === document.activeElement)); i++) {
      await page.keyboard.press("Tab");
    }
    await expect(element).toBeFocused();
  };
  await tabTo(page.getByRole("radio", { name: "Scale in" }));
  await page.keyboard.press("ArrowRight");
  await tabTo(field(page, "Tasks now"));
  await page.keyboard.type("25");
  await tabTo(field(page, "Metric now"));
  await page.keyboard.type("56");
  await expect(answer(page)).toContainText("from 25 to 28 tasks");
});

test.describe("in London", () => {
  test.use({ timezoneId: "Europe/London" });

  test("a first visit has London's prices and puts them in its link, and a link with no region keeps Tokyo's", async ({
    page,
  }) => {
    await page.goto("/");
    await expect(answer(page)).toContainText("(London)");
    expect(await copied(page, "Copy link")).toContain("region=eu-west-2");
    await page.goto("/#v=1&tasks=90&to=10");
    await expect(answer(page)).toContainText("(Tokyo)");
  });
});
