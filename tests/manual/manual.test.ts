import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { scalecalc } from "../support/cli.ts";
import { answer, expect, test } from "../support/page.ts";

const pages = readdirSync("site/docs").filter((name) => name.endsWith(".md"));
const blocksOf = (text, language) =>
  [...text.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(([, code]) => code);
const sources = ["README.md", ...pages.map((name) => `site/docs/${name}`)].map((path) => readFileSync(path, "utf8"));

test("the manual's commands, scenarios and scripts run", () => {
  // `serve` never ends, and has tests of its own. What needs AWS or the reader's own files is fenced as `shell`.
  const lines = sources
    .flatMap((text) => blocksOf(text, "sh"))
    .join("")
    .split("\n")
    .filter((line) => /^(scalecalc|node dist\/cli.js) (?!serve)/.test(line));
  expect(lines.length).toBeGreaterThan(10);
  for (const line of lines) {
    const { status, stderr, stdout } = spawnSync(
      "bash",
      ["-o", "pipefail", "-c", `scalecalc() { node dist/cli.js "$@"; }; ${line}`],
      { encoding: "utf8", maxBuffer: 1 << 26 },
    );
    expect([line, status, stderr, stdout.length > 0]).toEqual([line, 0, "", true]);
  }
  for (const json of blocksOf(readFileSync("site/docs/scenarios.md", "utf8"), "json"))
    expect(scalecalc("simulate -", json).stderr).toBe("");
  const [script] = blocksOf(readFileSync("site/docs/command-line.md", "utf8"), "js");
  const env = { ...process.env, FORCE_COLOR: "0" };
  expect(spawnSync("node", ["--input-type=module"], { input: script, encoding: "utf8", env }).stdout).toMatch(
    /^12000\n#v=1&begin&tasks=100&to=10/,
  );
});

test("the manual's links lead somewhere, and those to the calculator give an answer", async ({ page }) => {
  const fragments = new Set();
  for (const name of pages) {
    const path = `dist/site/docs/${name.replace(/md$/, "html")}`;
    for (const [, address] of readFileSync(path, "utf8").matchAll(/(?:href|src)="([^":]+(?:#[^"]*)?)"/g)) {
      const { hash, href } = new URL(address.replaceAll("&amp;", "&"), pathToFileURL(path));
      expect(existsSync(fileURLToPath(href)), `${name}: ${address}`).toBe(true);
      if (hash.startsWith("#v=")) fragments.add(hash);
      else if (hash)
        expect(readFileSync(fileURLToPath(href), "utf8"), `${name}: ${address}`).toContain(`id="${hash.slice(1)}"`);
    }
  }
  for (const [, path] of sources[0].matchAll(/\]\((site\/[^)#]+)/g)) expect(existsSync(path), path).toBe(true);
  expect(fragments.size).toBeGreaterThan(1);
  for (const fragment of fragments) {
    await page.goto(`/${fragment}`);
    await expect(answer(page)).toContainText(/takes|requests failed|かかる時間/);
  }
});
