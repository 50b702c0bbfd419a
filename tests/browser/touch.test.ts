import { answer, button, expect, field, test } from "../support/page.ts";

test.use({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true });

const plot = (page) => page.getByRole("slider");

test.beforeEach(async ({ page }) => {
  await page.goto("/");
  await page.getByRole("tab", { name: "Timeline" }).tap();
  await expect(answer(page)).toContainText("Saturated");
  await plot(page).evaluate((element) => element.scrollIntoView({ block: "center" }));
});

/** Puts a finger on each point, and moves each by its own distance. */
async function swipe(page, fingers) {
  const devtools = await page.context().newCDPSession(page);
  for (let step = 0; step <= 5; step++) {
    await devtools.send("Input.dispatchTouchEvent", {
      type: step === 0 ? "touchStart" : "touchMove",
      touchPoints: fingers.map(({ x, y, right = 0, down = 0 }, id) => ({
        id,
        x: x + (right * step) / 5,
        y: y + (down * step) / 5,
      })),
    });
  }
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("a tap moves the cursor", async ({ page }) => {
  const { width } = await plot(page).boundingBox();
  await plot(page).tap({ position: { x: width - 20, y: 40 } });
  await expect(page.getByRole("group", { name: "Time cursor" })).toContainText("at the minimum of 10");
});

test("a finger drags a dot without scrolling the page", async ({ page }) => {
  const { x, y, width, height } = await page.locator(".handle").last().boundingBox();
  const scrolled = await page.evaluate(() => scrollY);
  await swipe(page, [{ x: x + width / 2, y: y + height / 2, right: 60, down: -10 }]);
  await expect(field(page, "Lasts")).toHaveValue(/^1 h/);
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
});

test("a pinch zooms the chart and not the page", async ({ page }) => {
  const { x, y, width } = await plot(page).boundingBox();
  await expect(button(page, "All")).toBeDisabled();
  await swipe(page, [
    { x: x + width * 0.5, y: y + 40, right: -50 },
    { x: x + width * 0.7, y: y + 40, right: 50 },
  ]);
  await expect(button(page, "All")).toBeEnabled();
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
});

test("a swipe up the chart scrolls the page", async ({ page }) => {
  const { x, y, width } = await plot(page).boundingBox();
  const scrolled = await page.evaluate(() => scrollY);
  await swipe(page, [{ x: x + width * 0.8, y: y + 150, down: -120 }]);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled);
});
