import { readdirSync, readFileSync } from "node:fs";
import { load } from "../../dist/index.js";
import { answer, button, copied, enter, expect, field, pixelsOfColor, retype, test } from "../support/page.ts";

const moment = (page) => page.getByRole("group", { name: "Time cursor" });
const plot = (page) => page.getByRole("slider");
const pushSpike = JSON.parse(readFileSync("site/examples/push-spike.json", "utf8"));

async function openTimeline(page) {
  await page.goto("/");
  await page.getByRole("tab", { name: "Timeline" }).click();
  await expect(answer(page)).toContainText("Saturated for about 9 min");
}

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path());
}

test("the cursor moves by keys, clicks and the table, and says why", async ({ page }) => {
  await openTimeline(page);
  await expect(moment(page)).toContainText("12:25:30 · Scale out 10 → 20");
  await plot(page).press("ArrowLeft");
  await expect(moment(page)).toContainText("the high alarm has 2 of 3 datapoints");
  await plot(page).press("PageDown");
  await plot(page).press("PageDown");
  await expect(moment(page)).toContainText("20 × 100 ÷ 50, rounded up, is 40");
  const { width } = await plot(page).boundingBox();
  await plot(page).click({ position: { x: width - 30, y: 40 } });
  await expect(moment(page)).toContainText("at the minimum of 10");
  await plot(page).press("Home");
  await plot(page).press("PageDown");
  await button(page, "12:31:30").click();
  await expect(moment(page)).toContainText("40 → 80");
});

test("dragging a dot reshapes the load, and one undo takes it back", async ({ page }) => {
  await openTimeline(page);
  const { x, y } = await page.locator(".handle").last().boundingBox();
  await page.mouse.move(x + 14, y + 14);
  await page.mouse.down();
  await page.mouse.move(x + 114, y + 14, { steps: 5 });
  await page.mouse.up();
  await expect(field(page, "Lasts")).toHaveValue(/^1 h/);
  await expect(field(page, "Peak load")).toHaveValue("6.5 ×");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(field(page, "Lasts")).toHaveValue("25 min");
  await expect(button(page, "Undo")).toBeDisabled();
});

test("a link keeps the comparison and the zoom, in under 2,000 characters", async ({ page, context }) => {
  await openTimeline(page);
  await button(page, "Pin as A").click();
  await retype(field(page, "Scale-in cooldown"), "60");
  await expect(page.getByRole("table", { name: "Changed settings" })).toContainText("Scale-in cooldown180 s60 s");
  await plot(page).hover();
  await plot(page).focus();
  await page.mouse.wheel(0, -300);
  await expect(button(page, "All")).toBeEnabled();
  const link = await copied(page, "Copy link");
  expect(link.length).toBeLessThan(2000);
  const { view } = await (await load()).scenarioOf(link);
  expect(view.toSeconds - view.fromSeconds).toBe(9000);
  const other = await context.newPage();
  await other.goto(link);
  await expect(other.getByRole("table", { name: "B against A" })).toHaveText(
    await page.getByRole("table", { name: "B against A" }).textContent(),
  );
  await expect(button(other, "All")).toBeEnabled();
  await other.goto(link.slice(0, -20));
  await expect(answer(other)).toContainText("cut short");
});

test("policies, schedules and events can be added, and a conflict is explained beside its field", async ({ page }) => {
  await openTimeline(page);
  for (const name of ["+ Policy", "+ Schedule", "+ Event"]) await button(page, name).click();
  await expect(page.getByRole("table", { name: "Activities" })).toContainText("The schedule");
  await enter(field(page, "When"), "cron(0 25 * * ? *)");
  await expect(field(page, "When")).toHaveAccessibleDescription(/“25” is not a valid hour/);
  await expect(answer(page)).toContainText("Out of date");
});

test("files are saved and opened, and a bad one changes nothing", async ({ page }) => {
  await openTimeline(page);
  expect(JSON.parse(await saved(page, "Save as a file"))).toMatchObject(pushSpike);
  expect(
    String(await saved(page, "Export CSV"))
      .trim()
      .split("\n"),
  ).toHaveLength(301);
  expect((await saved(page, "Chart as PNG")).length).toBeGreaterThan(20_000);
  const open = async (files) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open a file").click()]);
    await chooser.setFiles(files);
  };
  await open("site/examples/stuck-at-2.json");
  await expect(answer(page)).toContainText("Stuck at 2 tasks");
  await open({
    name: "bad.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify({ ...pushSpike, durationSeconds: -1 })),
  });
  await expect(page.getByRole("alert")).toContainText("durationSeconds: It cannot be negative");
  await expect(answer(page)).toContainText("Stuck at 2 tasks");
});

test("a long link warns and offers the file", async ({ page }) => {
  const points = Array.from({ length: 900 }, (_, i) => [20 * i, (i * i * 7919) % 2000]);
  await page.goto(`/${await (await load()).link({ ...pushSpike, metrics: [{ name: "cpu", points }] })}`);
  await expect(page.getByText(/The link is [\d,]+ characters long/)).toBeVisible();
  await expect(button(page, "Save as a file")).toHaveCount(2);
});

test("an estimate opens in the Timeline with the same steps", async ({ page }) => {
  await page.goto("/#v=1&tasks=100&to=10&scale-in-cooldown=180&at=12:20");
  await button(page, "Open in Timeline →").click();
  await expect(moment(page)).toContainText("12:37:30 · Scale in 100 → 95");
  await expect(page).toHaveURL(/&s=/);
  await page.goBack();
  await expect(answer(page)).toContainText("3 h 20 min");
});

test("the EC2 estimate draws its cycle and follows its link", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("radio", { name: "EC2 group" }).click();
  await retype(field(page, "Launch hook takes"), "5m");
  await expect(answer(page)).toContainText("about 12 min (11 to 14 min)");
  await expect(page).toHaveURL(/#v=1&begin&platform=ec2&instances=2&to=6&launch-hook=300&end$/);
  expect(await pixelsOfColor(page.getByRole("img", { name: "One cycle" }), [0x6a, 0x48, 0xc8])).toBeGreaterThan(1000);
});

test("every published example is on the page, and has an answer", async ({ page }) => {
  await openTimeline(page);
  await button(page, "Examples").click();
  const examples = page.locator('[id^="example"].action');
  await expect(examples).toHaveCount(readdirSync("site/examples").filter((name) => name.endsWith(".json")).length);
  const answers = new Set();
  for (const example of await examples.all()) {
    await example.click();
    answers.add(await answer(page).textContent());
  }
  expect(answers.size).toBe(await examples.count());
});
