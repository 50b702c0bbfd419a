import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.test.ts",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: [["dot"]],
  timeout: process.env.SANITIZED ? 600_000 : 60_000,
  // The default of 5 s is too short for a worker's answer on a slow, busy host.
  expect: { timeout: 20_000 },
  use: {
    launchOptions: { executablePath: process.env.CHROMIUM },
    viewport: { width: 1280, height: 800 },
    // Each test would download the whole site for an offline copy. tests/site/offline.test.ts allows it.
    serviceWorkers: "block",
    locale: "en-US",
    permissions: ["clipboard-read", "clipboard-write"],
  },
});
