import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { startTools } from "../support/mcp.ts";

// The toolchain comes first on PATH, so the last Node.js there is the system's own, if it has one.
const nodeFolder = process.env.PATH.split(delimiter).findLast((each) => existsSync(join(each, "node")));
const env = { PATH: nodeFolder };
let project = "";
const run = (program, ...args) => execFileSync(program, args, { cwd: project, env, encoding: "utf8" });
const command = "node_modules/.bin/scalecalc";

test.describe.configure({ mode: "default" });

test.beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), "scalecalc-"));
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  const packed = execFileSync("npm", ["pack", "--ignore-scripts", "--silent", "--pack-destination", project]);
  execFileSync("npm", ["install", "--offline", "--silent", `./${String(packed).trim()}`], { cwd: project });
});

test.afterAll(() => rmSync(project, { recursive: true }));

test("the installed command estimates and simulates", () => {
  expect(run(command, ..."estimate --tasks 100 --to 10 --scale-in-cooldown 180".split(" "))).toContain("3 h 20 min");
  const example = "node_modules/scalecalc/dist/site/examples/push-spike.json";
  expect(run(command, "simulate", example)).toContain("Saturated for about 9 min");
});

test("the installed command serves its tools, with no other package", async () => {
  const { client, call } = await startTools(project, [join(project, command)], env);
  const { text } = await call("estimate", { tasks: 100, to: 10, scaleInCooldownSeconds: 180 });
  await client.close();
  expect(text).toContain("3 h 20 min");
});

test("the installed command serves the page and its notices", async ({ page }) => {
  const server = spawn(command, ["serve", "--port", "0"], { cwd: project, env });
  try {
    const [address] = String(await once(server.stdout, "data")).match(/http\S+/);
    await page.goto(address);
    await expect(page.getByRole("status")).toContainText("3 h 20 min");
    await page.goto(`${address}docs/notices.html`);
    await expect(page.getByRole("heading", { name: /^sirv/ })).toBeVisible();
  } finally {
    server.kill();
  }
  expect(existsSync(join(project, "node_modules/scalecalc/dist/scalecalc.html"))).toBe(true);
});

test("a strict TypeScript program compiles against the library, and runs", () => {
  const program = `
    import { type Estimate, InputError, load } from "scalecalc";
    const engine = await load();
    const estimate: Estimate = engine.estimate({ tasks: 100, to: 10, scaleInCooldownSeconds: 180 });
    console.log(estimate.scaleIn?.totalSeconds);
    try {
      // @ts-expect-error A count is no boolean.
      engine.estimate({ tasks: true, to: 10 });
    } catch (error) {
      if (error instanceof InputError) console.log(error.place);
    }`;
  writeFileSync(join(project, "program.ts"), program);
  run(resolve("node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "--target", "es2022", "program.ts");
  expect(run("node", "program.js")).toBe("12000\ntasks\n");
});
