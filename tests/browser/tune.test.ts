import { readFileSync } from "node:fs";
import { load } from "../../dist/index.js";
import { answer, button, copied, expect, field, retype, settled, test } from "../support/page.ts";

const example = (name) => JSON.parse(readFileSync(`site/examples/${name}.json`, "utf8"));
const openTune = async (page, scenario, keys = "") =>
  page.goto(`/${(await (await load()).link(scenario)).replace("&s=", `&tab=tune${keys}&s=`)}`);

const openDetails = (page) => button(page, "Why, and other choices").click();

test("recommends, keeps locks in its link, exports, and compares in the Timeline", async ({ page, context }) => {
  await openTune(page, example("push-spike"), "&goal=cheapest");
  await expect(answer(page)).toContainText("Step policy for scale-in");
  await page.getByRole("checkbox", { name: "Step policy for scale-in" }).click();
  await expect(answer(page)).toContainText("Scale-in cooldown 0 s");
  const other = await context.newPage();
  await other.goto(await copied(page, "Copy link"));
  await expect(answer(other)).toContainText("Saves");
  await expect(answer(page)).toContainText("Saves");
  await expect(answer(other)).toHaveText(await answer(page).textContent());
  await other.close();
  await retype(field(page, "Service"), "web");
  await button(page, "The code").click();
  await expect(page.locator("#export-code")).toContainText("service/my-cluster/web");
  await expect(page.locator("#export-code")).toContainText("To undo it");
  await page.getByRole("radio", { name: "Everything" }).click();
  await expect(page.locator("#export-code")).not.toContainText("To undo it");
  await button(page, "Copy the code").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/"service\/my-cluster\/web"[\s\S]*scale_in_cooldown += 0/);
  await openDetails(page);
  await page.getByRole("region", { name: "Cost against shortfall" }).getByRole("button").first().click();
  await expect(answer(page)).toContainText("You picked");
  expect(await copied(page, "Copy link")).toContain("pick=scaleInCooldown");
  await expect(page.getByRole("radio", { name: "Your pick" })).toBeChecked();
  await button(page, "Compare in the Timeline →").click();
  await expect(page.getByRole("table", { name: "Changed settings" })).toContainText("Scale-in cooldown180 s0 s");
  await expect(page.getByRole("tab", { name: "Timeline" })).toHaveAttribute("aria-selected", "true");
});

test("on a phone, a recommended value stands beside today's", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openTune(page, example("push-spike"));
  await expect(answer(page)).toContainText("Saves");
  await openDetails(page);
  const changes = page.getByRole("table", { name: "Changed settings" });
  await expect(changes).toContainText("Step scaling");
  await settled(page);
  const boxOf = (name) => changes.getByRole("columnheader", { name }).boundingBox();
  const [today, recommended] = [await boxOf("Today"), await boxOf("Recommended")];
  expect(recommended.y).toBe(today.y);
  expect(recommended.x).toBeGreaterThan(today.x);
});

test("a result that arrives in steps ends as the elements that one frame would make", async ({ page }) => {
  await openTune(page, example("push-spike"));
  await expect(answer(page)).toContainText("Saves");
  await settled(page);
  await button(page, "The code").click();
  await expect(page.locator("#export-code")).toContainText("aws_appautoscaling_policy");
  const elements = () =>
    page
      .locator(".node")
      .evaluateAll((all) => all.map((each) => [each.id, each.parentElement.id, each.style.cssText, each.textContent]));
  const inSteps = await elements();
  await page.getByRole("tab", { name: "Estimate" }).click();
  await page.getByRole("tab", { name: "Tune" }).click();
  expect(await elements()).toEqual(inSteps);
});

test("on a phone, a lock stays under the finger while the search starts over", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openTune(page, example("push-spike"));
  await expect(answer(page)).toContainText("Saves");
  await settled(page);
  const lock = page.getByRole("checkbox", { name: "Target" });
  await lock.evaluate((each) => each.scrollIntoView({ block: "center" }));
  const before = await lock.boundingBox();
  await page.evaluate(() => {
    // The next search never ends.
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (message.job !== "Tune") post.call(this, message);
    };
  });
  await lock.click();
  await expect(answer(page)).toContainText("Searching…");
  expect(await lock.boundingBox()).toEqual(before);
});

test("Back keeps a lock that was set just before another tab was opened", async ({ page }) => {
  await openTune(page, example("push-spike"));
  const lock = page.getByRole("checkbox", { name: "Target" });
  await lock.evaluate(async (each) => {
    each.click();
    await new Promise(requestAnimationFrame);
    document.getElementById("tabs/1").click();
  });
  await expect(page).not.toHaveURL(/tab=tune/);
  await page.goBack();
  await expect(lock).not.toBeChecked();
});

test("a click on the pinned answer does not reach the control that it hides", async ({ page }) => {
  await openTune(page, example("push-spike"));
  await expect(answer(page)).toContainText("Saves");
  await settled(page);
  const today = page.getByRole("radio", { name: "Today" });
  await page.setViewportSize({ width: 1280, height: 300 });
  await today.evaluate((each) => scrollBy(0, each.getBoundingClientRect().top));
  await expect(page.locator("#brief")).toBeVisible();
  const { x, y } = await today.boundingBox();
  expect(y).toBeLessThan(2);
  await page.mouse.click(x + 10, y + 10);
  await expect(today).not.toBeChecked();
});

test("the link to an example says that it is synthetic, and one to another load does not", async ({ page }) => {
  await openTune(page, example("stuck-at-2"));
  await expect(page.getByText("This is a synthetic example.")).toBeAttached();
  await openTune(page, { ...example("stuck-at-2"), metrics: [{ name: "cpu", points: [[0, 70]] }] });
  await expect(page.getByText("This is a synthetic example.")).not.toBeAttached();
  await expect(button(page, "Edit the scenario →")).toBeAttached();
});

test("a finding leads to its evidence", async ({ page }) => {
  await openTune(page, example("memory-blocks-scale-in"));
  await expect(answer(page)).toContainText("Saves");
  await openDetails(page);
  await button(page, "Show on the timeline →").click();
  await expect(page.getByRole("group", { name: "Time cursor" })).toContainText("memory at 68 % is not under 63 %");
});

test("a long search shows progress and can be cancelled", async ({ page }) => {
  await openTune(page, { ...example("daily-wave"), durationSeconds: 90 * 86_400 }, "&candidates=100000");
  await expect(answer(page)).toContainText("Searching…");
  const searchers = () => page.workers().filter((worker) => !worker.url().includes("renderer"));
  await expect.poll(() => searchers().length).toBe(1);
  const [searcher] = searchers();
  await button(page, "Cancel").click();
  await expect(answer(page)).toContainText("cancelled");
  await expect.poll(() => searchers().includes(searcher)).toBe(false);
});

test("Timeline, Replay and Tune each do their main task by keyboard alone", async ({ page }) => {
  await page.goto("/");
  const tabTo = async (element) => {
    for (let i = 0; i < 80 && !(await element.evaluate((each) => each === document.activeElement)); i++)
      await page.keyboard.press("Tab");
    await expect(element).toBeFocused();
  };
  await tabTo(page.getByRole("tab", { name: "Estimate" }));
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expect(answer(page)).toContainText("requests failed in 26 min");
  await tabTo(button(page, "Ask “what if” in the Timeline →"));
  await page.keyboard.press("Enter");
  await tabTo(page.getByRole("slider"));
  await page.keyboard.press("PageDown");
  await expect(page.getByRole("group", { name: "Time cursor" })).toContainText("rounded up");
  await page.keyboard.press("Shift+Tab");
  await button(page, "Find better settings →").press("Enter");
  await expect(answer(page)).toContainText("Failed requests fall", { timeout: 40_000 });
  await tabTo(button(page, "Compare in the Timeline →"));
});

test("its link keeps the goal, whether the page or the user chose it", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("tab", { name: "Tune" }).click();
  await expect(answer(page)).toContainText("a month");
  const chosen = await page.getByRole("radio", { checked: true }).first().textContent();
  expect(await copied(page, "Copy link")).toContain(`goal=${chosen.toLowerCase()}`);
  await page.getByRole("radio", { name: "Cheapest" }).click();
  await expect(answer(page)).toContainText("with no more shortfall");
  await expect(page).toHaveURL(/goal=cheapest/);
});
