import { answer, button, countFrames, expect, field, pixelsOfColor, retype, test } from "../support/page.ts";

const lightSurplus = [0xfd, 0xf0, 0xd5];
const darkSurplus = [0x3b, 0x31, 0x1d];
const lightInk = [0x18, 0x20, 0x30];

test("the chart and the words are really drawn, in the system's colours", async ({ page }) => {
  await page.goto("/");
  const chart = page.getByRole("img", { name: /Chart/ });
  expect(await pixelsOfColor(chart, lightSurplus)).toBeGreaterThan(10_000);
  expect(await pixelsOfColor(answer(page), lightInk)).toBeGreaterThan(500);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => pixelsOfColor(chart, darkSurplus)).toBeGreaterThan(10_000);
});

test("the foot of a long page is drawn too, under the answer that stays in sight", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("/");
  const bands = page.getByRole("table", { name: "The 5 % bands" });
  await bands.scrollIntoViewIfNeeded();
  await expect(page.locator("#brief")).toContainText("3 h 20 min");
  expect(await pixelsOfColor(bands, [0xea, 0xed, 0xf2])).toBeGreaterThan(1500);
});

test("no frame is drawn while nothing changes", async ({ page }) => {
  await page.addInitScript(countFrames);
  await page.goto("/");
  await expect(answer(page)).toContainText("3 h 20 min");
  await page.waitForTimeout(500);
  const frames = await page.evaluate(() => window.framesDrawn);
  await page.mouse.move(600, 30);
  await page.waitForTimeout(500);
  expect(frames).toBeGreaterThan(0);
  expect(await page.evaluate(() => window.framesDrawn)).toBe(frames);
});

test("the Japanese fonts load only when Japanese is asked for", async ({ page }) => {
  const requested = [];
  page.on("request", (request) => request.url().includes("japanese-regular") && requested.push(request));
  await page.goto("/");
  await expect(answer(page)).toContainText("3 h 20 min");
  expect(requested).toHaveLength(0);
  await button(page, "日本語").click();
  await expect(answer(page)).toContainText("3時間 20分");
  await expect(page.locator(".browser-draws")).toHaveCount(0);
  await expect(page).toHaveURL(/lang=ja/);
  expect(requested).toHaveLength(1);
});

for (const deviceScaleFactor of [1, 1.5, 2]) {
  test.describe(`a phone at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor, viewport: { width: 390, height: 844 }, locale: "ja-JP" });
    test("has one canvas pixel for each of the screen's, and nothing past its edge", async ({ page }) => {
      await page.goto("/");
      await expect(answer(page)).toContainText("3時間 20分");
      const [pixels, width, rightmost] = await page.evaluate(() => [
        document.querySelector("canvas").width,
        document.querySelector("canvas").getBoundingClientRect().width,
        Math.max(...[...document.querySelectorAll(".node")].map((each) => each.getBoundingClientRect().right)),
      ]);
      expect(pixels).toBeCloseTo(width * deviceScaleFactor, 1);
      expect(rightmost).toBeLessThanOrEqual(390);
    });
  });
}

test("without WebGL the real elements are seen, and still calculate", async ({ playwright, server }) => {
  const browser = await playwright.chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-3d-apis"],
  });
  const page = await browser.newPage();
  await page.goto(server);
  await retype(field(page, "Tasks now"), "20");
  await expect(answer(page)).toContainText("takes 40 min");
  await expect(page.locator("canvas")).toBeHidden();
  expect(await pixelsOfColor(answer(page), lightInk)).toBeGreaterThan(300);
  await browser.close();
});
