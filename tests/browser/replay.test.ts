import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { load } from "../../dist/index.js";
import { answer, button, copied, enter, expect, field, pixelsOfColor, retype, test } from "../support/page.ts";
import { writeFleet } from "../support/synthetic-fleet.ts";
import { asFiles, syntheticLogs } from "../support/synthetic-logs.ts";
import { scalingOf } from "../support/terraform.ts";

async function choose(page, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Choose files").click()]);
  await chooser.setFiles(
    files.map(({ name, content }) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) })),
  );
}

test.beforeEach(async ({ page }) => {
  await page.goto("/#v=1&tab=replay");
  await expect(answer(page)).toContainText("requests failed in 26 min");
});

test("opens on the synthetic outage, charts it, exports what would have helped, and compares it", async ({ page }) => {
  await expect(page.getByText("This is a synthetic example")).toBeVisible();
  // The metric's line.
  expect(await pixelsOfColor(page.getByRole("slider"), [0x6a, 0x48, 0xc8])).toBeGreaterThan(1000);
  expect(await copied(page, "Copy as Markdown")).toMatch(/Contributing factors[\s\S]*Open in scalecalc/);
  await button(page, "How this was worked out").click();
  await expect(page.getByText("followed the 5 % rule")).toBeVisible();
  await page.getByRole("radio", { name: "Misses" }).click();
  await expect(page.getByRole("table", { name: "Activities" })).toContainText("60 → 90external");
  await button(page, "Get that change").click();
  await expect(page.locator("#export-code")).toContainText("MaxCapacity 60 → 120");
  await button(page, "Compare in the Timeline →").click();
  await expect(page.getByRole("table", { name: "Changed settings" })).toContainText("Maximum60120");
});

test("a link opens the same replay and leaves the user's files alone, and a long window offers a file", async ({
  page,
}) => {
  const [link, told] = [await copied(page, "Copy link"), await page.title()];
  await choose(page, asFiles(syntheticLogs().files));
  await expect(answer(page)).toContainText("the worst of 8 incidents");
  await expect(page.getByText("more than a link holds")).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save as a file").click()]);
  expect((await load()).replay([readFileSync(await download.path())]).incidents).toHaveLength(8);
  await button(page, "11-10 07:00").click();
  await expect(answer(page)).toContainText("from 07:00 to 07:06 on 2026-11-10");
  await page.goto(link);
  await expect(page).toHaveTitle(told);
  await page.reload();
  await expect(page.getByText("This replay came in a link")).toBeVisible();
  await page.goto("/#v=1&tab=replay");
  await expect(answer(page)).toContainText("from 07:00 to 07:06 on 2026-11-10");
});

test("own files replace the example, a bad one is named, and a link holds the window", async ({ page }) => {
  await choose(page, [
    ...asFiles(syntheticLogs({ days: 1, capPercent: 10, name: "web-123456789012" }).files),
    { name: "notes.txt", content: "hello" },
  ]);
  await expect(answer(page)).toContainText("notes.txt: Not used");
  await button(page, "How this was worked out").click();
  await expect(page.getByText("fit a cap of 10 %")).toBeVisible();
  await expect(page.getByText("This is a synthetic example")).toHaveCount(0);
  await button(page, "All").click();
  await button(page, "Zoom in").click();

  await button(page, "Keep only the range in view").click();
  const linked = async () => (await load()).scenarioOf(await copied(page, "Copy link"));
  await expect.poll(async () => (await linked()).durationSeconds).toBe(43_200);
  expect((await linked()).title).toBe("service/synthetic/web-MASKED_ACCOUNT_ID");
});

test("Tune opens on the service that was just replayed", async ({ page }) => {
  await choose(page, asFiles(syntheticLogs({ days: 1, name: "checkout" }).files));
  await expect(page.locator("#answer")).toContainText("checkout");
  await page.getByRole("tab", { name: "Tune" }).click();
  await expect(page.locator("#answer")).toContainText(/checkout.*combinations tried/);
});

test("Tune keeps to the Timeline's edits, and offers the replayed files", async ({ page }) => {
  await page.getByRole("tab", { name: "Timeline" }).click();
  await enter(field(page, "Target"), "40");
  await page.getByRole("tab", { name: "Replay" }).click();
  await choose(page, asFiles(syntheticLogs({ days: 1, name: "checkout" }).files));
  await expect(page.locator("#answer")).toContainText("checkout");
  await page.getByRole("tab", { name: "Tune" }).click();
  await button(page, "Tune the replayed files instead →").click();
  await expect(page.locator("#answer")).toContainText("checkout");
  await expect(page.getByText("not the files that you replayed")).toHaveCount(0);
});

test("a pasted table is asked about, and its zone can be changed", async ({ page }) => {
  await page.evaluate(() => navigator.clipboard.writeText("time,load\n03/04/2026 09:00,100\n03/04/2026 10:00,300\n"));
  await button(page, "Paste").click();
  await page.getByRole("combobox", { name: "Date order" }).selectOption({ label: "day first" });
  await expect(answer(page)).toContainText("A load of 2 h was read");
  await button(page, "More cautions: 1").click();
  await expect(answer(page)).toContainText("read as UTC");
  await retype(field(page, "Zone of bare times"), "Asia/Tokyo");
  await page.keyboard.press("Enter");
  await expect(answer(page)).toContainText("read as Asia/Tokyo");
});

test("the commands follow the service's name", async ({ page }) => {
  await button(page, "Get the data from AWS").click();
  await retype(field(page, "Service"), "my api");
  await expect(page.getByText("service/default/my api").first()).toBeVisible();
  expect(await copied(page, "Copy the commands")).toContain("--resource-id 'service/default/my api'");
});

test("a chosen folder is read as Terraform, and an open variable is asked for", async ({ page }) => {
  const folder = test.info().outputPath("infra");
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/main.tf`, scalingOf({ min: "var.least", max: "var.most" }));
  writeFileSync(`${folder}/terraform.tfvars`, "least = 6");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Folder").click()]);
  await chooser.setFiles(folder);
  await retype(field(page, "most"), "60");
  await page.keyboard.press("Enter");
  await expect(answer(page)).toContainText("6 to 60");
});

test("a fleet's folders give its table, and a row opens that service", async ({ page }) => {
  const folder = test.info().outputPath("fleet");
  writeFleet(folder, 3, 2);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Folder").click()]);
  await chooser.setFiles(folder);
  await expect(answer(page)).toContainText("Of the 3, 1 had an incident");
  await button(page, "service/synthetic/service-2").click();
  await expect(answer(page)).toContainText("requests failed in");
  await button(page, "← All services").click();
  await expect(answer(page)).toContainText("a month can be saved");
});

test("pasted Terraform is read", async ({ page }) => {
  await page.evaluate((text) => navigator.clipboard.writeText(text), scalingOf());
  await button(page, "Paste").click();
  await expect(answer(page)).toContainText("2 to 20");
  await button(page, "Get the data from AWS").click();
  await expect(page.locator("#fetch-code")).toContainText("scalecalc fetch --cluster shop --service web");
});

test("two files of one name are both kept", async ({ page }) => {
  for (const label of ["CPUUtilization", "DesiredTaskCount"]) {
    await choose(page, [{ name: "metrics.csv", content: `time,${label}\n2026-11-12T10:00Z,9\n2026-11-12T10:01Z,9\n` }]);
    if (label === "CPUUtilization") await button(page, "What each series is").click();
    await expect(page.getByRole("combobox", { name: label })).toBeVisible();
  }
  await expect(page.getByRole("combobox", { name: "CPUUtilization" })).toBeVisible();
});
