import { readFileSync } from "node:fs";
import { load } from "../../dist/index.js";
import { answer, expect, field, test } from "../support/page.ts";

test("an IME's unfinished text is left alone, and counts once it is confirmed", async ({ page, context }) => {
  await page.goto("/");
  const box = field(page, "Scale-in cooldown");
  await box.click();
  const devtools = await context.newCDPSession(page);
  for (const text of ["５", "５ふ", "５ふん", "５分"]) {
    await devtools.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    // A frame in the middle of a composition must not end it.
    await page.emulateMedia({ colorScheme: text.length % 2 ? "dark" : "light" });
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await expect(box).toHaveValue(text);
    await expect(answer(page)).toContainText("3 h 20 min");
    await expect(box).not.toHaveAttribute("aria-invalid", "true");
  }
  await devtools.send("Input.insertText", { text: "５分" });
  await expect(answer(page)).toContainText("takes 5 h");
  await expect(box).toHaveValue("５分");
});

test("a metric name outside the cut-down font is drawn by the browser", async ({ page }) => {
  const name = "鰻丼Ж";
  const scenario = JSON.parse(readFileSync("site/examples/push-spike.json", "utf8").replaceAll("cpu", name));
  await page.goto(`/${await (await load()).link(scenario, { lang: "ja" })}`);
  await expect(answer(page)).toContainText("約 9分");
  const mentions = page.locator(".node:not(select, :has(*))", { hasText: name });
  await expect(page.locator(".browser-draws:not(select, input)", { hasNotText: name })).toHaveCount(0);
  expect(await mentions.count()).toBeGreaterThan(1);
  for (const mention of await mentions.all()) await expect(mention).not.toHaveCSS("color", "rgba(0, 0, 0, 0)");
});
