import { answer, button, copied, enter, expect, field, test } from "../support/page.ts";
import { hcl } from "../support/terraform.ts";

test("an event is planned, exported, linked and played", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("radio", { name: "Event" }).click();
  await expect(answer(page)).toContainText("108 tasks");
  await enter(field(page, "Times the load"), "3");
  // 20 × 45 × 3 ÷ 50
  await expect(answer(page)).toContainText("54 tasks");
  await expect(page.locator("#export-code")).toContainText(/min_capacity += 54/);
  const link = await copied(page, "Copy link");
  await page.goto("about:blank");
  await page.goto(link);
  await expect(answer(page)).toContainText("54 tasks");
  await button(page, "Open in Timeline →").click();
  await expect(page.getByRole("table", { name: "B against A" })).toBeVisible();
});

test("settings dropped on Replay are reviewed, worst first", async ({ page }) => {
  await page.goto("/#v=1&tab=replay");
  const source = hcl.limits() + hcl.tracking() + hcl.limits(0, 10, "worker") + hcl.tracking({ name: "worker" });
  await page.locator("#picker").setInputFiles({ name: "main.tf", mimeType: "text/plain", buffer: Buffer.from(source) });
  const rows = page.getByRole("table", { name: "How each service behaves" }).getByRole("row");
  await expect(rows).toContainText([/Service/, /worker.*1 error/, /api.*3 h 20 min/]);
  await button(page, "worker").click();
  await expect(page.getByRole("region", { name: "Review of worker" })).toContainText("cannot-wake");
  await button(page, "Show it in the Timeline →").click();
  await expect(page.getByRole("tab", { name: "Timeline" })).toHaveAttribute("aria-selected", "true");
});
