// What the user typed is kept, and only what they meant.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { load } from "../../dist/index.js";
import { dice } from "../support/dice.ts";
import { unpacked } from "../support/links.ts";
import { answer, button, copied, enter, expect, field, retype, settled, test } from "../support/page.ts";
import { formatsOf, marker, plantedService } from "../support/planted-service.ts";
import { scalingOf } from "../support/terraform.ts";

const tab = (page, name) => page.getByRole("tab", { name });
const radio = (page, name) => page.getByRole("radio", { name });
const pushSpike = JSON.parse(readFileSync("site/examples/push-spike.json", "utf8"));
const openScenario = async (page, scenario = pushSpike) => page.goto(`/${await (await load()).link(scenario)}`);

async function paste(page, text) {
  await page.evaluate((each) => navigator.clipboard.writeText(each), text);
  await button(page, "Paste").click();
}

test("the first keys of a bad value are neither saved nor called wrong", async ({ page }) => {
  await page.goto("/");
  await field(page, "Scale-in cooldown").click();
  await page.keyboard.type("18");
  await expect(page).toHaveURL(/cooldown=18&/);
  await page.keyboard.type("o");
  await expect(page).toHaveURL(/cooldown=180&/);
  await expect(page.locator("[aria-invalid], .alert")).toHaveCount(0);
  await page.reload();
  await expect(field(page, "Scale-in cooldown")).toHaveValue("180 s");
});

test("Undo takes back whole values from any field, and Escape drops unfinished text", async ({ page }) => {
  await openScenario(page);
  await retype(field(page, "Minimum"), "150");
  await page.keyboard.press("Tab");
  await page.keyboard.type("200");
  await page.keyboard.press("Tab");
  for (const [name, value] of [
    ["Maximum", "100"],
    ["Minimum", "10"],
  ]) {
    await page.keyboard.press("ControlOrMeta+z");
    await expect(field(page, name)).toHaveValue(value);
  }
  await retype(field(page, "Target"), "70");
  await page.keyboard.press("Escape");
  await expect(field(page, "Target")).toHaveValue("50 %");
});

test("a copied link that is cut says so, and one with a chat's punctuation opens", async ({ page }) => {
  await page.goto("/");
  const link = await copied(page, "Copy link");
  for (const [address, says] of [
    [link.slice(0, link.indexOf("to=10") + 4), "cut short"],
    [`${link}).`, "3 h 20 min"],
    [link.slice(0, link.indexOf("&scale-in")), "cut short"],
    [link.replace("tasks=100", "tasks=20"), "takes 40 min"],
    [`/${await (await load()).link(pushSpike)}。`, "Saturated for"],
  ]) {
    await page.goto(address);
    await expect(answer(page)).toContainText(says);
  }
});

test("numbers stay through a change of direction, and a goal erases no metric", async ({ page }) => {
  await page.goto("/");
  await enter(field(page, "Tasks now"), "30");
  await enter(field(page, "Down to"), "12");
  await radio(page, "Scale out").click();
  await expect(field(page, "Tasks now")).toHaveValue("30");
  await enter(field(page, "Up to"), "40");
  await expect(field(page, "Metric now")).toHaveValue("80 %");
  await radio(page, "Scale in").click();
  await expect(field(page, "Down to")).toHaveValue("12");
});

test("a scenario's settings come back with its platform", async ({ page }) => {
  await openScenario(page);
  await enter(field(page, "Scale-in cooldown"), "77");
  await radio(page, "EC2 group").click();
  await enter(field(page, "Target"), "61");
  await radio(page, "ECS service").click();
  await expect(field(page, "Scale-in cooldown")).toHaveValue("77 s");
  await radio(page, "EC2 group").click();
  await expect(field(page, "Target")).toHaveValue("61 %");
});

test("the address and the errors follow the tab", async ({ page }) => {
  await page.goto("/");
  await enter(field(page, "Tasks now"), "many");
  await tab(page, "Timeline").click();
  await enter(field(page, "Length"), "long");
  await expect(page).toHaveURL(/&s=/);
  await tab(page, "Tune").click();
  await expect(page).toHaveURL(/tab=tune/);
  await expect(page.getByText(/answers the last valid input. Length/)).toBeVisible();
  await tab(page, "Estimate").click();
  await expect(page).toHaveURL(/tasks=100/);
  await expect(field(page, "Tasks now")).toHaveValue("many");
});

test("edits and files outlast a reload, until they are cleared", async ({ page }) => {
  await openScenario(page);
  await retype(field(page, "Target"), "63");
  await page.reload();
  await expect(field(page, "Target")).toHaveValue("63 %");
  await tab(page, "Replay").click();
  await paste(page, scalingOf());
  await expect(answer(page)).toContainText("2 to 20");
  await page.reload();
  await expect(answer(page)).toContainText("2 to 20");
  await tab(page, "Timeline").click();
  await expect(field(page, "Target")).toHaveValue("63 %");
  await tab(page, "Replay").click();
  await button(page, "Clear what this browser keeps").click();
  await expect(page.getByText("This is a synthetic example")).toBeVisible();
  await expect(page.locator(".node:focus")).toHaveCount(1);
  await page.reload();
  await expect(answer(page)).toContainText("requests failed in 26 min");
  await tab(page, "Timeline").click();
  await expect(field(page, "Target")).toHaveValue("50 %");
});

test("times are taken as people write them", async ({ page }) => {
  await page.goto("/");
  for (const [typed, shown] of [
    ["2pm", "14:00"],
    ["14:05 JST", "14:05"],
    ["2026-11-12T09:30:00+09:00", "09:30"],
  ]) {
    await enter(field(page, "Load dropped at"), typed);
    await expect(field(page, "Load dropped at")).toHaveValue(shown);
  }
  await tab(page, "Timeline").click();
  // The example starts at 12:00.
  await enter(field(page, "Begins after"), "12:45");
  await expect(field(page, "Begins after")).toHaveValue("45 min");
});

test("a window with no zone is in that of the tables", async ({ page }) => {
  await page.goto("/#v=1&tab=replay");
  await button(page, "Window").click();
  await enter(field(page, "From"), "2026-11-12 13:00");
  await expect(answer(page)).not.toContainText("requests failed in 26 min");
  await expect(page.getByRole("table", { name: "Activities" }).getByRole("row").nth(1)).toContainText("11-12 13:");
});

test("a language and a region are remembered, but not for a link", async ({ page }) => {
  await page.goto("/");
  await button(page, "Cost").click();
  await page.getByRole("combobox", { name: "Region" }).selectOption({ label: "Osaka" });
  await expect(answer(page)).toContainText(/No list price is known for Osaka.*Enter your own price/);
  await button(page, "日本語").click();
  await page.goto("about:blank");
  await page.goto("/");
  await expect(answer(page)).toContainText("3時間 20分");
  await expect(answer(page)).not.toContainText("$");
  await page.goto("about:blank");
  await page.goto("/#v=1&tasks=100&to=10&scale-in-cooldown=180");
  await expect(answer(page)).toContainText("128 task-hours · $7.91");
});

test("the focus moves on from a control that goes", async ({ page }) => {
  await page.goto("/#v=9");
  await button(page, "Start from an example").press("Enter");
  await expect(page.locator(".node:focus")).toHaveCount(1);
  await page.getByRole("button", { name: /With a 60 s cooldown/ }).press("Enter");
  await expect(page.locator("#answer :focus")).toHaveCount(1);
});

test("names belong to their service, and today is the real settings", async ({ page }) => {
  await page.goto("/");
  await tab(page, "Tune").click();
  await expect(answer(page)).toContainText("Time saturated falls");
  await enter(field(page, "Service"), "typed-name");
  await tab(page, "Replay").click();
  await paste(page, scalingOf({ target: 55 }));
  await expect(answer(page)).toContainText("2 to 20");
  await button(page, "Ask “what if” in the Timeline →").click();
  await enter(field(page, "Target"), "40");
  await tab(page, "Tune").click();
  await expect(page.getByText("“Today” is the service’s real settings")).toBeVisible();
  await button(page, "The code").click();
  await expect(page.locator("#export-code")).toContainText("changes: TargetValue 55 → 40.");
  await expect(field(page, "Service")).toHaveValue("");
  await expect(page.locator("#export-code")).toHaveCSS("font-family", /monospace/);
  const { policies } = await (await load()).scenarioOf(await copied(page, "Copy link"));
  expect(policies).toMatchObject([{ target: 55 }]);
});

test("changed settings are just those that changed, and differences are those of the figures", async ({ page }) => {
  const low = {
    type: "step",
    alarm: { metric: "cpu", comparison: "<=", threshold: 20 },
    steps: [{ upper: 0, adjustment: -3 }],
  };
  await openScenario(page, { ...pushSpike, policies: [low, ...pushSpike.policies] });
  await button(page, "Pin as A").click();
  await page.locator('[id="remove policies[0]"]').click();
  const changes = page.getByRole("table", { name: "Changed settings" });
  await expect(changes).toContainText("cpu ≤ 20 %: −3");
  await expect(changes).not.toContainText("Target tracking");
  const rows = await page
    .getByRole("table", { name: "B against A" })
    .getByRole("row")
    .filter({ hasText: /hours|Cost/ })
    .all();
  expect(rows).toHaveLength(4);
  for (const row of rows) {
    const [a, b, difference] = (await row.getByRole("cell").allTextContents())
      .slice(1)
      .map((text) => Number(text.replace("−", "-").replace(/[^\d.-]/g, "")));
    expect(difference).toBeCloseTo(b - a, 6);
  }
});

test("the page names its own controls and no flag", async ({ page }) => {
  await page.goto("/#v=1&tab=replay");
  await paste(page, scalingOf({ max: "var.most" }));
  await expect(answer(page)).toContainText("What is “most”?");
  await expect(page.getByRole("main")).not.toContainText("--set");
});

test("the clipboard is written within the click, and the Enter that ends a composition commits nothing, as Safari needs", async ({
  page,
}) => {
  await openScenario(page);
  await settled(page);
  await page.evaluate(() => {
    navigator.clipboard.write = async () => (window.during = window.event?.type);
  });
  await button(page, "Copy link").click();
  expect(await page.evaluate(() => window.during)).toBe("click");
  await retype(field(page, "Length"), "5じ");
  await field(page, "Length").dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await settled(page);
  await expect(page.locator("[aria-invalid]")).toHaveCount(0);
});

test("a folder that is given again replaces what it held, and kept files are called copies", async ({ page }) => {
  const folder = test.info().outputPath("infra");
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/old.tf`, scalingOf({ target: 55 }));
  await page.goto("/#v=1&tab=replay");
  await page.locator("#folder-picker").setInputFiles(folder);
  await expect(answer(page)).toContainText("55 %");
  rmSync(`${folder}/old.tf`);
  writeFileSync(`${folder}/main.tf`, scalingOf({ target: 66 }));
  await page.locator("#folder-picker").setInputFiles(folder);
  await expect(answer(page)).toContainText("66 %");
  await expect(page.getByText("old.tf")).toHaveCount(0);
  writeFileSync(`${folder}/main.tf`, scalingOf({ target: 77 }));
  await page.reload();
  await expect(answer(page)).toContainText("66 %");
  await expect(page.getByText("this browser’s copies")).toBeVisible();
  await page.locator("#folder-picker").setInputFiles(folder);
  await expect(answer(page)).toContainText("77 %");
  await expect(page.getByText("this browser’s copies")).toHaveCount(0);
});

test("looking at an example leaves my scenario kept", async ({ page }) => {
  await openScenario(page);
  await enter(field(page, "Target"), "63");
  await button(page, "Examples").click();
  await page.locator("#example2").click();
  await expect(field(page, "Target")).not.toHaveValue("63 %");
  await tab(page, "Estimate").click();
  await page.goto("about:blank");
  await page.goto("/");
  await tab(page, "Timeline").click();
  await expect(field(page, "Target")).toHaveValue("63 %");
  await expect(page.getByText("the scenario that you last edited")).toBeVisible();
});

test("my edits and my pin outlast Tune's comparison and its findings", async ({ page }) => {
  await openScenario(page, JSON.parse(readFileSync("site/examples/memory-blocks-scale-in.json", "utf8")));
  await button(page, "Pin as A").click();
  await enter(field(page, "Target"), "63");
  await tab(page, "Tune").click();
  await button(page, "Compare in the Timeline →").click();
  await expect(page.getByText("your edits and your pin stay")).toBeVisible();
  await button(page, "Why, and other choices").click();
  await page.locator("#finding0").click();
  await expect(page.locator("#plot")).toBeVisible();
  await tab(page, "Timeline").click();
  await expect(field(page, "Target")).toHaveValue(/^63/);
  await expect(page.getByRole("table", { name: "Changed settings" })).toContainText("Target5063");
});

test("a switch of platform says what goes, and a reload between two switches loses nothing", async ({ page }) => {
  const schedules = [{ name: "noon", schedule: "cron(0 12 ? * 2-6 *)", timeZone: "Asia/Tokyo", min: 20 }];
  await openScenario(page, { ...pushSpike, schedules });
  await enter(field(page, "Scale-in cooldown"), "77");
  await radio(page, "EC2 group").click();
  await expect(page.getByText(/no place in an EC2 group.*77 s/)).toBeVisible();
  const { schedules: translated } = await (await load()).scenarioOf(await copied(page, "Copy link"));
  expect(translated).toMatchObject([{ schedule: "0 12 * * MON,TUE,WED,THU,FRI" }]);
  await page.goto(page.url());
  await page.reload();
  await radio(page, "ECS service").click();
  await expect(field(page, "Scale-in cooldown")).toHaveValue("77 s");
  expect(await (await load()).scenarioOf(await copied(page, "Copy link"))).toMatchObject({ schedules });
});

test("Undo in an export's box takes back its letter, and not the plan's input", async ({ page }) => {
  await page.goto("/#v=1&at=2027-01-15T20:00%2B09:00&lasts=2400&times=6&tasks=20&metric=45");
  await enter(field(page, "Tasks before it"), "30");
  await retype(field(page, "Service"), "webb");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(field(page, "Service")).toHaveValue("web");
  await expect(field(page, "Tasks before it")).toHaveValue("30");
  await expect(page.locator("#export-code")).toContainText('service/my-cluster/web"');
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await expect(field(page, "Service")).toHaveValue("webb");
});

test("a deadline on the clock stays that time, in any order", async ({ page }) => {
  await page.goto("/#v=1&tasks=200&backlog=200000&seconds-per-message=2");
  await enter(field(page, "Clear it by"), "09:00");
  await expect(page.getByText("To clear it by 09:00, give the time now.").first()).toBeVisible();
  await enter(field(page, "Time now"), "08:00");
  await expect(answer(page)).toContainText("1 h");
  await enter(field(page, "Time now"), "08:45");
  await expect(field(page, "Clear it by")).toHaveValue("09:00");
  await expect(answer(page)).toContainText("15 min");
  expect(await copied(page, "Copy link")).toContain("at=08:45&by=09:00");
});

test("the address holds no more than a link, and a reload still has the settings whole", async ({ page }) => {
  const service = plantedService(dice(9));
  await page.goto("/#v=1&tab=replay");
  await paste(page, formatsOf(service)["described.json"]);
  await expect(answer(page)).toContainText("2 to 2");
  await button(page, "Ask “what if” in the Timeline →").click();
  await expect(page).toHaveURL(/&s=/);
  await page.goto(page.url());
  await page.reload();
  for (const shared of [page.url(), await copied(page, "Copy as Markdown")])
    expect(unpacked(shared)).not.toMatch(marker);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save as a file").click()]);
  expect(readFileSync(await download.path(), "utf8")).toContain(service.alarm.AlarmDescription);
});

test("an ambiguous zone is asked about at its field", async ({ page }) => {
  await openScenario(page, { ...pushSpike, schedules: [{ schedule: "cron(0 12 * * ? *)", min: 20 }] });
  await page
    .getByRole("button", { name: /^Schedule/ })
    .first()
    .click();
  await enter(field(page, "Time zone"), "EST");
  await expect(field(page, "Time zone")).toHaveAccessibleDescription(/“EST” can mean several/);
});
