import { readFileSync } from "node:fs";
import { expect, test } from "../support/page.ts";

test("the footer gives the version, and leads to the licence of each part", async ({ page, context }) => {
  await page.goto("/");
  await expect(page.getByRole("contentinfo")).toContainText(JSON.parse(readFileSync("package.json")).version);
  const [notices] = await Promise.all([
    context.waitForEvent("page"),
    page.getByRole("link", { name: "Notices" }).click(),
  ]);
  for (const [name, words] of [
    ["Dear ImGui", "Omar Cornut"],
    ["nlohmann/json", "Niels Lohmann"],
    ["fmt", "Victor Zverovich"],
    ["Emscripten", "Emscripten authors"],
    ["Inter", "Inter Project Authors"],
    ["Noto Sans JP", "SIL OPEN FONT LICENSE"],
    ["papaparse", "Matthew Holt"],
    ["sirv", "Luke Edwards"],
    ["@modelcontextprotocol/server", "Apache License"],
    ["zod", "Colin McDonnell"],
    ["ajv-formats", "Evgeny Poberezkin"],
  ]) {
    const licence = notices.locator(`h2:text-matches("^${name}") + pre`);
    await expect(licence).toContainText(words);
    await expect(licence).toContainText("Permission is hereby granted");
  }
});
