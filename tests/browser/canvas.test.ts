import {
  answer,
  button,
  countFrames,
  expect,
  field,
  pixelsOfColor,
  retype,
  settled,
  strip,
  test,
} from "../support/page.ts";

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
  await page.getByRole("button", { name: "How this was worked out" }).click();
  const bands = page.getByRole("table", { name: "The 5 % bands" });
  await bands.scrollIntoViewIfNeeded();
  await expect(page.locator("#brief")).toContainText("3 h 20 min");
  expect(await pixelsOfColor(bands, [0xea, 0xed, 0xf2])).toBeGreaterThan(1500);
});

for (const deviceScaleFactor of [1.25, 3]) {
  test.describe(`at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor, viewport: { width: 390, height: 844 } });
    test("strips lie edge to edge under the window, wherever it is scrolled to", async ({ page }) => {
      await page.goto("/");
      await page.getByRole("tab", { name: "Timeline" }).click();
      await settled(page);
      const height = (await page.locator("#sheet").boundingBox()).height;
      for (const top of [height - 844, height / 2, 0]) {
        await page.evaluate((y) => scrollTo(0, y), top);
        await settled(page);
        const boxes = await page
          .locator("#screen canvas")
          .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()).sort((a, b) => a.y - b.y));
        expect(boxes[0].top).toBeLessThanOrEqual(0);
        expect(boxes.at(-1).bottom).toBeGreaterThanOrEqual(843);
        for (let i = 1; i < boxes.length; i++) expect(boxes[i].top).toBeCloseTo(boxes[i - 1].bottom, 1);
        // The window touches at most six strips, and four more lie on each side.
        expect(boxes.length).toBeLessThanOrEqual(14);
      }
    });
  });
}

test("no frame is drawn while nothing changes", async ({ page }) => {
  await page.addInitScript(countFrames);
  await page.goto("/");
  await expect(answer(page)).toContainText("3 h 20 min");
  await page.waitForTimeout(500);
  await settled(page);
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

/** The share of the window's pixels that differ from those drawn for them, which any resampling would raise. */
async function blurredShare(page) {
  const png = await page.screenshot();
  return page.evaluate(async (base64) => {
    const shown = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (each) => each.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(shown.width, shown.height).getContext("2d");
    const pixels = () => new Uint32Array(canvas.getImageData(0, 0, shown.width, shown.height).data.buffer);
    for (const each of document.querySelectorAll("#screen canvas"))
      canvas.drawImage(each, 0, Math.round(each.getBoundingClientRect().top * devicePixelRatio));
    const drawn = pixels();
    canvas.drawImage(shown, 0, 0);
    return pixels().filter((pixel, i) => pixel !== drawn[i]).length / drawn.length;
  }, png.toString("base64"));
}

for (const deviceScaleFactor of [1, 1.5, 2, 3]) {
  test.describe(`a phone at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor, viewport: { width: 390, height: 844 }, locale: "ja-JP" });
    test("has one canvas pixel for each of the screen's, and nothing past its edge", async ({ page }) => {
      await page.goto("/");
      await expect(answer(page)).toContainText("3時間 20分");
      await settled(page);
      const [pixels, width, rightmost] = await page.evaluate(() => [
        document.querySelector("canvas").width,
        document.querySelector("canvas").getBoundingClientRect().width,
        Math.max(...[...document.querySelectorAll(".node")].map((each) => each.getBoundingClientRect().right)),
      ]);
      expect(pixels).toBeCloseTo(width * deviceScaleFactor, 1);
      expect(rightmost).toBeLessThanOrEqual(390);
      expect(await blurredShare(page)).toBe(0);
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
  await settled(page);
  await expect(strip(page)).toBeHidden();
  expect(await pixelsOfColor(answer(page), lightInk)).toBeGreaterThan(300);
  await browser.close();
});
