import { copyFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { test as base } from "@playwright/test";
import { answer, button, expect, field, pixelsOfColor, retype } from "../support/page.ts";

/** Opens a copy that has nothing beside it, and fails on a console error or a request for anything else. */
const test = base.extend({
  page: async ({ page }, use, testInfo) => {
    const path = testInfo.outputPath("postmortem.html");
    copyFileSync("dist/scalecalc.html", path);
    const faults = [];
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(String(error)));
    await page.goto(pathToFileURL(path).href);
    page.context().on("request", (request) => /^(data|blob):/.test(request.url()) || faults.push(request.url()));
    await expect(answer(page)).toContainText("3 h 20 min");
    await use(page);
    expect(faults).toEqual([]);
  },
});

test("the single file draws, calculates, replays and speaks Japanese from disk", async ({ page }) => {
  expect(await pixelsOfColor(page.getByRole("img", { name: /Chart/ }), [0xfd, 0xf0, 0xd5])).toBeGreaterThan(10_000);
  await retype(field(page, "Tasks now"), "20");
  await expect(answer(page)).toContainText("takes 40 min");
  await expect(page).toHaveURL(/postmortem\.html#.*tasks=20/);
  await button(page, "日本語").click();
  await expect(answer(page)).toContainText("40分");
  await expect(page.locator(".browser-draws")).toHaveCount(0);
  await button(page, "English").click();
  await page.getByRole("tab", { name: "Replay" }).click();
  await expect(answer(page)).toContainText("3,756,515");
});

test("the single file holds the manual, its examples and the notices", async ({ page }) => {
  const manual = page.getByRole("dialog", { name: "Manual" });
  await page.getByRole("link", { name: "Manual", exact: true }).click();
  await manual.locator('a[href="scenarios.html"]').first().click();
  const [download] = await Promise.all([page.waitForEvent("download"), manual.locator("a[download]").first().click()]);
  expect(download.suggestedFilename()).toMatch(/\.json$/);
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Notices" }).click();
  await expect(manual).toContainText("SIL OPEN FONT LICENSE");
  expect(page.context().pages()).toHaveLength(1);
});

test("the single file's policy refuses a script that is not its own", async ({ page }) => {
  page.removeAllListeners("console");
  await expect(page.addScriptTag({ content: "window.ran = true" })).rejects.toThrow(/Content Security Policy/);
});
