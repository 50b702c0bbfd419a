import AxeBuilder from "@axe-core/playwright";
import { answer, expect, settled, test } from "../support/page.ts";

async function violationsOn(page) {
  await settled(page);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds no violation on any tab, in the ${colorScheme} scheme`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await page.goto("/");
    await expect(answer(page)).toContainText("3 h 20 min");
    const tabs = await page.getByRole("tab").all();
    expect(tabs.length).toBeGreaterThan(2);
    for (const tab of tabs) {
      await tab.click();
      // A tab that works in the background has its chart or table only when that is done.
      await page.locator(".image, .plot, .table, #export-code").first().waitFor();
      expect.soft(await violationsOn(page), await tab.textContent()).toEqual([]);
    }
  });
}
