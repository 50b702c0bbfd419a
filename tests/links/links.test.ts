// links.json only grows: a link that one release made must give the same answer in every later one.
import { scalecalc } from "../support/cli.ts";
import { answer, expect, test } from "../support/page.ts";
import links from "./links.json" with { type: "json" };

for (const [index, { link, says }] of links.entries()) {
  test(`saved link ${index + 1} gives its answer on the page and the command line`, async ({ page }) => {
    await page.goto(`/${link}`);
    const printed = scalecalc([link.includes("&s=") ? "simulate" : "estimate", link]).stdout;
    for (const words of says) {
      await expect(answer(page)).toContainText(words);
      expect(printed).toContain(words);
    }
  });
}
