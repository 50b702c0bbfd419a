import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";
import { answer, button, expect, field, retype, settled, strip, test } from "../support/page.ts";

/** Each printed page's text, and counts of the pixels of a colour: on all of it, or under some words. */
async function printed(page) {
  const bytes = await page.pdf({ format: "A4" });
  const pdf = await getDocument({ data: new Uint8Array(bytes) }).promise;
  const sheets = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const sheet = await pdf.getPage(number);
    const viewport = sheet.getViewport({ scale: 3 });
    const { canvas, context } = pdf.canvasFactory.create(viewport.width, viewport.height);
    await sheet.render({ canvas, viewport }).promise;
    const { items } = await sheet.getTextContent();
    const count = ([red, green, blue], box = [0, 0, canvas.width, canvas.height]) =>
      new Uint32Array(context.getImageData(...box).data.buffer).filter(
        (each) => (each & 0xffffff) === (red | (green << 8) | (blue << 16)),
      ).length;
    const countUnder = (text, color) => {
      const { transform, width, height } = items.find(({ str }) => str === text);
      const [x, y] = viewport.convertToViewportPoint(transform[4], transform[5] + height);
      return count(color, [x, y, width * viewport.scale, height * viewport.scale].map(Math.round));
    };
    sheets.push({ text: items.map(({ str }) => str).join(""), count, countUnder });
  }
  return sheets;
}

test("a print has the answer, the chart and the field being edited, in light colours whatever the screen's", async ({
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("/");
  await retype(field(page, "Tasks now"), "240");
  await expect(answer(page)).toContainText("4 h 32 min");
  await expect(strip(page)).toBeVisible();
  await settled(page);
  const before = await answer(page).boundingBox();
  const [first] = await printed(page);
  expect(first.text).toContain("4 h 32 min");
  expect(first.countUnder("240", [0x18, 0x20, 0x30])).toBeGreaterThan(5);
  expect(first.count([0xfd, 0xf0, 0xd5])).toBeGreaterThan(10_000);
  await expect(strip(page)).toBeVisible();
  expect(await answer(page).boundingBox()).toEqual(before);
});

test.describe("on a phone, whose strips cover only a part of a long page", () => {
  test.use({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 });
  test("a print from the foot has the answer, the chart and the foot", async ({ page }) => {
    await page.goto("/");
    await page.getByRole("tab", { name: "Timeline" }).click();
    for (let i = 0; i < 5; i++) await button(page, "+ Schedule").click();
    await page.getByRole("contentinfo").scrollIntoViewIfNeeded();
    const scrolled = await page.evaluate(() => scrollY);
    const sheets = await printed(page);
    expect(sheets.length).toBeGreaterThan(1);
    expect(sheets[0].text).toContain((await answer(page).textContent()).slice(0, 15));
    expect(sheets[0].count([0x6a, 0x48, 0xc8])).toBeGreaterThan(200);
    // The manual's link is the last thing drawn.
    expect(sheets.at(-1).countUnder("Manual", [0x1d, 0x5b, 0xd6])).toBeGreaterThan(5);
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  });
});
