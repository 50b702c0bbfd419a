import { test as base, expect } from "@playwright/test";
import { startServer } from "./cli.ts";

/** Every browser test also fails on a console error or on a request to another origin. */
export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await startServer();
      await use(server.address);
      server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server),
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  faults: ({}, use) => use([]),
  context: async ({ context, server, faults }, use) => {
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => request.url().includes(server.slice(0, -1)) || faults.push(request.url()));
    await use(context);
    expect(faults).toEqual([]);
  },
});

export { expect };

export const answer = (page) => page.getByRole("status");
export const strip = (page) => page.locator("#screen canvas").first();
export const field = (page, name) => page.getByRole("textbox", { name, exact: true });
export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** A real click, which selects the value, and real keys. */
export async function retype(box, text) {
  await box.click();
  await box.press("ControlOrMeta+a");
  await (text ? box.page().keyboard.type(text) : box.press("Delete"));
}

export async function enter(box, text) {
  await retype(box, text);
  await box.press("Enter");
}

export async function copied(page, name) {
  await button(page, name).click();
  await expect(page.locator("#announcer")).not.toBeEmpty();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Waits until the elements and the strips have caught up with the last frame. */
export async function settled(page) {
  // A scroll is heard in one frame and answered in the next.
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await expect(page.locator("[aria-busy]")).toHaveCount(0);
}

/** How many of the pixels under an element have exactly this colour. */
export async function pixelsOfColor(element, [red, green, blue]) {
  await element.scrollIntoViewIfNeeded();
  await settled(element.page());
  const png = await element.screenshot();
  return element.page().evaluate(
    async ([bytes, color]) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      const pixels = new Uint32Array(canvas.getImageData(0, 0, image.width, image.height).data.buffer);
      return pixels.filter((pixel) => (pixel & 0xffffff) === color).length;
    },
    [[...png], red | (green << 8) | (blue << 16)],
  );
}

/** To run before the page's scripts: counts the frames drawn, in `window.framesDrawn`. */
export function countFrames() {
  const post = Worker.prototype.postMessage;
  window.framesDrawn = 0;
  Worker.prototype.postMessage = function (message, transfer) {
    if (message.picture) window.framesDrawn++;
    post.call(this, message, transfer);
  };
}
