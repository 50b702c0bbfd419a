import { appendFileSync, cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { test as base } from "@playwright/test";
import { buildOffline } from "../../shell/build/offline.ts";
import { answer, button, expect } from "../support/page.ts";
import { startHost } from "../support/static-host.ts";

/** A copy of the site under a sub-path, visited once. */
const test = base.extend({
  serviceWorkers: "allow",
  host: async ({ page }, use, testInfo) => {
    const folder = testInfo.outputPath("site");
    cpSync("dist/site", folder, { recursive: true });
    const host = Object.assign(await startHost(folder), { folder });
    await page.goto(host.address);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    // Otherwise the browser's own cache could stand in for the offline copy.
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await use(host);
    host.stop();
  },
});

/** Makes the folder a later release, in which the page and the name of a font that loads on demand differ. */
async function release(folder) {
  const assets = `${folder}/assets`;
  const edit = (path, from, to) => writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
  const [script, font] = [/^page-.*\.js$/, /^japanese-regular/].map((pattern) =>
    readdirSync(assets).find((name) => pattern.test(name)),
  );
  renameSync(`${assets}/${font}`, `${assets}/japanese-regular-NEXT.ttf`);
  renameSync(`${assets}/${script}`, `${assets}/page-NEXT.js`);
  edit(`${assets}/page-NEXT.js`, font, "japanese-regular-NEXT.ttf");
  edit(`${folder}/index.html`, script, "page-NEXT.js");
  edit(`${folder}/index.html`, /scalecalc \d\S+/, "scalecalc next");
  rmSync(`${folder}/offline.js`);
  await buildOffline(folder);
}

/** Resolves with the state in which the new service worker's installation ends. */
function update(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    if (worker?.state === "installing") await new Promise((done) => worker.addEventListener("statechange", done));
    return worker?.state ?? "redundant";
  });
}

async function expectJapaneseFonts(page) {
  await button(page, "日本語").click();
  await expect(answer(page)).toContainText("3時間 20分");
  await expect(page.locator(".browser-draws")).toHaveCount(0);
}

test("after one visit, a link, Japanese, Replay and the manual work with the server gone", async ({ page, host }) => {
  host.stop();
  await page.goto(`${host.address}?from=chat#v=1&tasks=100&to=10&scale-in-cooldown=180`);
  await expectJapaneseFonts(page);
  await button(page, "English").click();
  await page.getByRole("tab", { name: "Replay" }).click();
  await expect(answer(page)).toContainText("3,756,515");
  const [manual] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByRole("link", { name: "Manual", exact: true }).click(),
  ]);
  await expect(manual.getByRole("heading", { level: 1 })).toHaveText("Getting started");
});

test("a server that never answers is not waited for", async ({ page, host }) => {
  host.stalled = true;
  await page.reload();
  await expect(answer(page)).toContainText("3 h 20 min");
});

test("an open tab keeps its release, the next gets the new one, and the old is dropped", async ({ page, host }) => {
  await release(host.folder);
  expect(await update(page)).toBe("installed");
  await expectJapaneseFonts(page);
  await button(page, "English").click();
  await page.reload();
  await expect(page.getByRole("contentinfo")).toContainText("scalecalc next");
  host.stop();
  await expect(async () => {
    await page.goto("about:blank");
    await page.goto(host.address);
    expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
  }).toPass();
  await expect(page.getByRole("contentinfo")).toContainText("scalecalc next");
  await expectJapaneseFonts(page);
});

test("a half-published release does not replace the offline copy", async ({ page, host }) => {
  await release(host.folder);
  appendFileSync(`${host.folder}/docs/index.html`, "from another release");
  expect(await update(page)).toBe("redundant");
  host.stop();
  await page.reload();
  await expect(page.getByRole("contentinfo")).toContainText(/scalecalc \d/);
  await expectJapaneseFonts(page);
});
