import { readdirSync } from "node:fs";
import { scalecalc } from "../support/cli.ts";
import { button, copied, expect, test } from "../support/page.ts";

for (const name of readdirSync("site/examples").filter((each) => each.endsWith(".json"))) {
  test(`the page exports ${name} as the command line does`, async ({ page }) => {
    const path = `site/examples/${name}`;
    const { improves } = JSON.parse(scalecalc(`tune ${path} --goal safe --json`).stdout);
    const link = scalecalc(`link ${path}`).stdout.trim();
    await page.goto(`/${link.slice(link.indexOf("#")).replace("&s=", "&tab=tune&goal=safe&s=")}`);
    const codeOnPage = async () => {
      await expect(button(page, "Copy the code")).toBeEnabled();
      await expect(page.locator("#announcer")).toBeEmpty();
      return copied(page, "Copy the code");
    };
    if (improves) {
      expect(await codeOnPage()).toBe(scalecalc(`tune ${path} --goal safe --export terraform --changes`).stdout);
      await page.getByRole("radio", { name: "Today" }).click();
    }
    expect(await codeOnPage()).toBe(scalecalc(`export terraform ${path}`).stdout);
  });
}
