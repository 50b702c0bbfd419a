import { answer, button, expect, field, pixelsOfColor, retype, settled, strip, test } from "../support/page.ts";

const surplus = [0xfd, 0xf0, 0xd5];
const ink = [0x18, 0x20, 0x30];
const chart = (page) => page.getByRole("img", { name: /Chart/ });
const link = "/#v=1&tasks=20&to=10&scale-in-cooldown=180";

test("with the WebGL context lost the page still answers, and it draws again once restored", async ({ page }) => {
  await page.goto("/");
  await expect(answer(page)).toContainText("3 h 20 min");
  await settled(page);
  const [renderer] = page.workers();
  await renderer.evaluate(() => {
    const clear = WebGL2RenderingContext.prototype.clear;
    WebGL2RenderingContext.prototype.clear = function (mask) {
      self.loser ??= this.getExtension("WEBGL_lose_context");
      clear.call(this, mask);
    };
  });
  await retype(field(page, "Tasks now"), "30");
  await settled(page);
  const loser = await renderer.evaluateHandle(() => self.loser);
  await loser.evaluate((each) => each.loseContext());
  await expect(strip(page)).toBeHidden();
  await retype(field(page, "Tasks now"), "20");
  await expect(answer(page)).toContainText("takes 40 min");
  expect(await pixelsOfColor(answer(page), ink)).toBeGreaterThan(300);
  await loser.evaluate((each) => each.restoreContext());
  await expect(strip(page)).toBeVisible();
  expect(await pixelsOfColor(chart(page), surplus)).toBeGreaterThan(10_000);
  const restored = await pixelsOfColor(answer(page), ink);
  await expect(page).toHaveURL(/tasks=20/);
  await page.reload();
  expect(restored).toBe(await pixelsOfColor(answer(page), ink));
});

for (const [name, mishap] of Object.entries({
  dropped: (route) => route.abort(),
  missing: (route) => route.fulfill({ status: 404 }),
  "replaced by a login page": (route) => route.fulfill({ body: "<!doctype html>" }),
})) {
  test(`when the WebAssembly is ${name}, the page says so and keeps the link`, async ({ page, faults }) => {
    await page.route("**/*.wasm", mishap);
    await page.goto(link);
    await expect(page.getByRole("alert")).toContainText("could not start");
    await expect(page.getByText("Loading scalecalc")).toBeHidden();
    await page.unroute("**/*.wasm");
    await page.reload();
    await expect(answer(page)).toContainText("takes 40 min");
    forgiveFailedDownloads(faults);
  });
}

test("when the renderer cannot be had, the real elements are seen", async ({ page, faults }) => {
  await page.context().route("**/renderer*.js", (route) => route.abort());
  await page.goto(link);
  await expect(answer(page)).toContainText("takes 40 min");
  expect(await pixelsOfColor(answer(page), ink)).toBeGreaterThan(300);
  await expect(strip(page)).toBeHidden();
  forgiveFailedDownloads(faults);
});

function forgiveFailedDownloads(faults) {
  faults.splice(0, faults.length, ...faults.filter((fault) => !fault.startsWith("Failed to load resource")));
}

test("while the WebAssembly is slow the page says it is loading, and then answers the link", async ({ page }) => {
  const held = Promise.withResolvers();
  await page.route("**/*.wasm", (route) => held.promise.then(() => route.continue()));
  await page.goto(link, { waitUntil: "commit" });
  await expect(page.getByText("Loading scalecalc")).toBeVisible();
  held.resolve();
  await expect(answer(page)).toContainText("takes 40 min");
  await expect(page.getByText("Loading scalecalc")).toBeHidden();
});

test("when Replay's WebAssembly cannot be had, the tab says so and the others work", async ({ page, faults }) => {
  await page.context().route("**/engine_module*.wasm", (route) => route.abort());
  // As on a busy machine, where a download begun at the worker's start would fail before the job came.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (job) {
      setTimeout(() => post.call(this, job), job.job ? 500 : 0);
    };
  });
  await page.goto("/");
  await page.getByRole("tab", { name: "Replay" }).click();
  await expect(page.getByRole("main")).toContainText("Failed to fetch");
  await page.getByRole("tab", { name: "Estimate" }).click();
  await expect(answer(page)).toContainText("3 h 20 min");
  forgiveFailedDownloads(faults);
});

test.describe("with the clipboard denied", () => {
  test.use({ permissions: [] });
  test("the link is shown selected, to copy by hand", async ({ page, context }) => {
    await context.grantPermissions([]);
    await page.goto(link);
    await button(page, "Copy link").click();
    const box = page.getByRole("dialog").getByRole("textbox");
    await expect(box).toBeFocused();
    expect(await box.evaluate((each) => each.value.slice(each.selectionStart, each.selectionEnd))).toContain(
      "&tasks=20&to=10&scale-in-cooldown=180&",
    );
    await expect(page.locator("#announcer")).toBeEmpty();
    await button(page, "Close").click();
    await expect(button(page, "Copy link")).toBeFocused();
  });

  test("Replay's Paste button says which keys still work", async ({ page, context }) => {
    await context.grantPermissions([]);
    await page.goto("/#v=1&tab=replay");
    await button(page, "Paste").click();
    await expect(page.getByText(/Press Ctrl\+V/)).toBeAttached();
  });
});

test("a resize and a new pixel ratio are drawn sharp, and typing goes on", async ({ page, context }) => {
  await page.goto("/");
  await retype(field(page, "Tasks now"), "2");
  const devtools = await context.newCDPSession(page);
  const canvasWidth = () => strip(page).evaluate((canvas) => canvas.width);
  for (const [width, deviceScaleFactor] of [
    [600, 1],
    [600, 2],
    [1100, 1.5],
  ]) {
    await devtools.send("Emulation.setDeviceMetricsOverride", { width, height: 800, deviceScaleFactor, mobile: false });
    // An emulated ratio, unlike a real one, reaches media queries only when they are next evaluated.
    await page.emulateMedia({ reducedMotion: deviceScaleFactor === 2 ? "reduce" : "no-preference" });
    await expect.poll(canvasWidth).toBe(width * deviceScaleFactor);
    const { x, width: chartWidth } = await page.locator("#answer").boundingBox();
    expect(x + chartWidth).toBeGreaterThan(width - 20);
    expect(x + chartWidth).toBeLessThan(width);
  }
  await page.keyboard.type("0");
  await expect(answer(page)).toContainText("takes 40 min");
});

test("the first answer shows before the rest of the module comes, and what is typed meanwhile is kept", async ({
  page,
}) => {
  const { promise: held, resolve: release } = Promise.withResolvers();
  await page.route("**/page_rest-*.wasm", (route) => held.then(() => route.continue()));
  await page.goto("/");
  await expect(answer(page)).toContainText("3 h 20 min");
  await retype(field(page, "Tasks now"), "20");
  await expect(answer(page)).toContainText("3 h 20 min");
  release();
  // From 20 to 10 is ten steps of 4 min.
  await expect(answer(page)).toContainText("40 min");
});
