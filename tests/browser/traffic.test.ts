import { answer, button, copied, enter, expect, field, test } from "../support/page.ts";

const choose = (page, name) => page.getByRole("radio", { name, exact: true }).click();
const select = (page, name) => page.getByRole("combobox", { name, exact: true });

test("a surge and a backlog are answered, linked, and leave the other questions as they were", async ({
  page,
  context,
}) => {
  await page.goto("/");
  await enter(field(page, "Tasks now"), "30");
  await choose(page, "Surge");
  await expect(answer(page)).toContainText("about 390,000 (300,000 to 480,000)");
  await enter(field(page, "Requests a second now"), "2000");
  const other = await context.newPage();
  await other.goto(await copied(page, "Copy link"));
  await button(other, "Open in Timeline →").click();
  await expect(answer(other)).toContainText("About 780,000 requests fail");
  await choose(page, "Backlog");
  await enter(field(page, "Tasks now"), "100");
  await expect(answer(page)).toContainText("clears in 1 h 6 min 40 s");
  await other.goto(await copied(page, "Copy link"));
  await expect(field(other, "Messages waiting")).toHaveValue("200,000");
  await choose(page, "Scale out");
  await expect(answer(page)).toContainText("Scaling out from 30");
});

test("traffic is added to a scenario, and an expression is mended in its field", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("tab", { name: "Timeline" }).click();
  await button(page, "+ Traffic").click();
  await expect(answer(page)).toContainText("requests fail");
  await select(page, "Type").first().selectOption("Queue");
  await expect(answer(page)).toContainText("The backlog does not clear");
  await button(page, "Examples").click();
  await button(page, "A worker that never wakes from zero").click();
  await expect(answer(page)).toContainText("perTask reports nothing");
  await enter(field(page, "Expression"), "depth / FILL(tasks, 1");
  await expect(field(page, "Expression")).toHaveAccessibleDescription(/At character 22/);
  await enter(field(page, "Expression"), "depth / FILL(tasks, 1)");
  await expect(answer(page)).toContainText("The backlog clears at about");
});
