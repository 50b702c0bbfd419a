import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { test as base, expect } from "@playwright/test";
import Ajv from "ajv/dist/2020.js";
import { scalecalc } from "../support/cli.ts";
import { startTools } from "../support/mcp.ts";
import { writeFleet } from "../support/synthetic-fleet.ts";
import { scalingOf } from "../support/terraform.ts";

const spike = JSON.parse(readFileSync("site/examples/push-spike.json", "utf8"));
const sale = { tasks: 20, metric: 45, times: 6, at: "2026-12-31T20:00+09:00", lasts: "40m" };
const linkIn = (text) => text.match(/(?<=\]\(<)http[^>]+/)[0];
const headlineOf = (text) => text.split("\n")[0];

const test = base.extend({
  /** The server runs in `served`, and the rest of `top` is outside its folder. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async server({}, use) {
    const top = mkdtempSync(`${tmpdir()}/scalecalc-`);
    cpSync("site/examples/outage", `${top}/served/outage`, { recursive: true });
    const write = (files) => {
      for (const [name, content] of Object.entries(files)) {
        mkdirSync(dirname(`${top}/${name}`), { recursive: true });
        if (content.linkTo) symlinkSync(content.linkTo, `${top}/${name}`);
        else writeFileSync(`${top}/${name}`, content);
      }
    };
    const { client, call } = await startTools(`${top}/served`);
    const expecting = (isError) => async (name, input) => {
      const result = await call(name, input);
      expect(result.isError, result.text).toBe(isError);
      return result.text;
    };
    await use({ top, write, client, answer: expecting(false), refusal: expecting(true) });
    await client.close();
    rmSync(top, { recursive: true });
  },
});

test("the tools are read-only, and their schemas take the library's keys", async ({ server }) => {
  const { tools } = await server.client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(["estimate", "plan", "simulate", "replay", "check", "tune", "fleet"]);
  for (const { annotations } of tools) expect(annotations).toMatchObject({ readOnlyHint: true, openWorldHint: false });
  const takes = (name, input) =>
    new Ajv({ strict: false }).validate(tools.find((each) => each.name === name).inputSchema, input);
  expect(takes("estimate", { tasks: 100, to: 10, scaleInCooldownSeconds: "3m" })).toBe(true);
  expect(takes("estimate", { platform: "ec2", instances: 2, to: 6 })).toBe(true);
  expect(takes("estimate", { tasks: 100, cooldown: 180 })).toBe(false);
  expect(takes("plan", sale)).toBe(true);
  expect(takes("plan", { tasks: 20 })).toBe(false);
  expect(takes("simulate", { scenario: spike })).toBe(true);
  expect(takes("simulate", { scenario: { ...spike, capacity: 3 } })).toBe(false);
  expect(takes("tune", { files: ["outage"], lock: ["target"], customScaler: true })).toBe(true);
  expect(takes("tune", { files: ["outage"], lock: ["colour"] })).toBe(false);
});

test("an estimate and a plan have their figures, ranges, assumptions and link", async ({ server: { answer } }) => {
  const question = { tasks: 100, to: 10, scaleInCooldownSeconds: 180 };
  const estimate = await answer("estimate", question);
  expect(headlineOf(estimate)).toMatch(/takes 3 h 20 min.*\(3 h 32 min to 3 h 35 min\)/);
  expect(estimate).toContain("| Scale-in cap | 5 % | observed |\n");
  expect(JSON.parse(scalecalc(["estimate", linkIn(estimate), "--json"]).stdout).scaleIn.totalSeconds).toBe(12000);
  const japanese = await answer("estimate", { ...question, lang: "ja", max: null });
  expect(japanese).toContain("3時間 20分");
  expect(japanese).toContain("| 項目 | 値 | 根拠 |\n");
  // 20 × 45 × 6 ÷ 50 is 108.
  expect(headlineOf(await answer("plan", sale))).toContain("raise the minimum to 108 tasks");
});

test("a scenario is an object, a path or a link", async ({ server: { answer, write } }) => {
  write({ "served/spike.json": JSON.stringify(spike) });
  const run = await answer("simulate", { scenario: spike });
  // 10 × 40 × 6.5 ÷ 50 is 52.
  expect(headlineOf(run)).toContain("for a load that needs 52");
  expect(await answer("simulate", { scenario: "spike.json" })).toBe(run);
  expect(headlineOf(await answer("simulate", { scenario: linkIn(run) }))).toBe(headlineOf(run));
  expect(await answer("simulate", { scenario: spike, at: "12:22" })).toContain("At 12:22: 10 tasks running");
  const changesWith = async (options) => headlineOf(await answer("tune", { scenario: spike, ...options }));
  expect(await changesWith({})).toContain("Minimum 10 → ");
  expect(await changesWith({ lock: ["minimum"] })).not.toContain("Minimum 10 → ");
});

test("replay and tune take paths and the library's options", async ({ server: { answer, top } }) => {
  const replay = await answer("replay", { files: [`${top}/served/outage`], timeZone: "UTC" });
  expect(headlineOf(replay)).toContain("3,756,515 requests failed in 26 min");
  // 12:20 in Tokyo.
  expect(replay).toContain("from 03:20 to 03:46");
  const tuned = await answer("tune", {
    files: ["outage"],
    lock: ["minimum", "fastMetrics"],
    pricing: { pricePerHour: 2 },
  });
  expect(headlineOf(tuned)).toMatch(/Failed requests fall/);
  expect(headlineOf(tuned)).not.toMatch(/Minimum|20-second/);
  expect(await answer("replay", { files: ["outage"], pricing: { pricePerHour: 2 } })).toContain("$2 an hour each");
});

test("check gives its verdict, and compares with what was there", async ({ server: { answer, write } }) => {
  write({
    "served/old/main.tf": scalingOf(),
    "served/new/main.tf": `variable "most" {}${scalingOf({ max: "var.most" })}`,
  });
  expect(await answer("check", { files: ["new"] })).toContain("Verdict: incomplete");
  expect(await answer("check", { files: ["new"], values: { most: 1 } })).toMatch(/Verdict: failed.*invalid-settings/s);
  expect(await answer("check", { files: ["new"], before: ["old"], values: { most: 30 } })).toMatch(
    /Verdict: passed.*20 → 30/s,
  );
});

test("a week or a hundred services take a few kilobytes, and what is cut is counted", async ({ server }) => {
  test.setTimeout(300_000);
  const { answer, top, write } = server;
  const bounded = async (name, input) => {
    const text = await answer(name, input);
    expect(Buffer.byteLength(text.replace(/<http[^>]+>/, "")), name).toBeLessThan(5200);
    expect(Buffer.byteLength(text), name).toBeLessThan(10_200);
    return text;
  };
  writeFleet(`${top}/served/all`, 2, 7);
  const files = ["all/service-0"];
  await bounded("replay", { files });
  await bounded("replay", { files, lang: "ja" });
  expect(await bounded("tune", { files, candidates: 20 })).toContain("The link is left out");
  expect(await bounded("fleet", { services: ["all"] })).toContain("Minimum 52 → ");

  const cwd = `${top}/served`;
  cpSync("site/examples/replay", `${cwd}/days`, { recursive: true });
  write({ "served/days.json": scalecalc("replay days --scenario", "", { cwd }).stdout });
  const { activities } = JSON.parse(scalecalc("simulate days.json --json", "", { cwd }).stdout);
  // Past 200 rows the engine has cut the table already, and the two counts must add up.
  expect(activities.length).toBeGreaterThan(200);
  const run = await bounded("simulate", { scenario: "days.json" });
  const [, rows, leftOut] = run.match(/\*\*Activities\*\*\n\n.*\n.*\n((?:\|.*\n)+)\n\*(\d+) more left out/);
  expect(rows.trim().split("\n").length + Number(leftOut)).toBe(activities.length);

  for (let i = 0; i < 100; i++)
    write({ [`served/infra/s${i}/main.tf`]: scalingOf({ id: `"service/shop/s${i}"`, min: 200 + i, max: 5 }) });
  write({ "served/infra/legacy/main.tf": 'module "old" {\nsource = "acme/ecs-service/aws"\n}' });
  const review = await bounded("check", { files: ["infra"] });
  expect(headlineOf(review)).toContain("100 services");
  expect(review).toMatch(/Verdict: failed.*invalid-settings.*acme\/ecs-service.*\d+ more sections left out/s);
});

test("bad input is an error that names the field, and the server goes on", async ({ server: { answer, refusal } }) => {
  for (const [name, input, start] of [
    ["estimate", { tasks: 5, to: 1, scaleInCooldownSeconds: -1 }, "scaleInCooldownSeconds: "],
    ["estimate", { tasks: 5, to: 1, targt: 9 }, "targt: There is no such setting. Did you mean “target”?"],
    ["estimate", { tasks: 5, to: 1, startSeconds: "slow" }, "startSeconds: "],
    ["estimate", { tasks: 5, to: 1, pricePerHour: "much" }, "pricePerHour: "],
    ["estimate", { tasks: [5], to: 1 }, "tasks: "],
    ["estimate", { tasks: 5, to: 1, lang: "fr" }, "lang: "],
    ["plan", { ...sale, at: "soon" }, "at: "],
    ["simulate", {}, "scenario: It is required."],
    ["simulate", { scenario: { ...spike, capacity: { ...spike.capacity, max: "many" } } }, "capacity.max: "],
    ["simulate", { scenario: 5 }, "scenario: "],
    ["replay", { files: [""] }, "files: "],
    ["replay", {}, "files: It is required."],
    ["replay", { files: "outage" }, "files: "],
    ["replay", { files: ["outage"], timeZone: "Mars/Olympus" }, "timeZone: "],
    ["check", { files: ["outage"], fix: true }, "fix: There is no such key."],
    ["check", { files: ["outage"], since: "HEAD" }, "since: There is no such key."],
    ["tune", { files: ["outage"], scenario: spike }, "scenario: Give either it or files."],
    ["fleet", { services: ["outage"], pricing: { pricePerHour: "much" } }, "pricing.pricePerHour: "],
  ])
    expect((await refusal(name, input)).slice(0, start.length)).toBe(start);
  expect(await answer("check", { files: ["outage"] })).toContain("Verdict: passed");
});

test("a path that leads outside the folder is refused, whether or not it exists", async ({ server }) => {
  const { top, write, refusal } = server;
  write({
    "served-too/spike.json": JSON.stringify(spike),
    "served/file.json": { linkTo: "../served-too/spike.json" },
    "served/folder": { linkTo: "../served-too" },
  });
  const paths = ["..", "../served-too/spike.json", `${top}/served-too`, "file.json", "folder", "folder/absent", "-"];
  for (const path of [...paths, "folder/../served-too/spike.json"]) {
    for (const [name, key, input] of [
      ["simulate", "scenario", { scenario: path }],
      ["tune", "scenario", { scenario: path }],
      ["tune", "files", { files: [path] }],
      ["replay", "files", { files: ["outage", path] }],
      ["check", "files", { files: [path] }],
      ["check", "before", { files: ["outage"], before: [path] }],
      ["fleet", "services", { services: [path] }],
    ])
      expect(await refusal(name, input)).toContain(`${key}: ${path}: It leads outside the folder`);
  }
  expect(await refusal("check", { files: ["./-"] })).toContain("It leads outside the folder");
});

test("what the files point to outside is not read, and no review passes without it", async ({ server }) => {
  const { top, write, answer } = server;
  write({
    "shared/main.tf": scalingOf({ max: 4321 }),
    "shared/prod.tfvars": "most = 4321",
    "served/module/main.tf": 'module "web" {\nsource = "../../shared"\n}',
    "served/file/main.tf": { linkTo: "../../shared/main.tf" },
    "served/variables/main.tf": `variable "most" { default = 5 }${scalingOf({ max: "var.most" })}`,
    "served/variables/prod.auto.tfvars": { linkTo: "../../shared/prod.tfvars" },
  });
  for (const folder of ["module", "file", "variables"]) {
    expect(scalecalc(["check", folder], "", { cwd: `${top}/served` }).stdout, folder).toMatch(/4,?321/);
    const review = await answer("check", { files: [folder] });
    expect(review, folder).toMatch(/Verdict: incomplete.*It leads outside the folder/s);
    expect(review, folder).not.toMatch(/4,?321|nothing found/);
  }

  cpSync("site/examples/replay", `${top}/shared/web`, { recursive: true });
  write({ "served/all/web": { linkTo: "../../shared/web" }, "served/all/shop": { linkTo: "../outage" } });
  const fleet = await answer("fleet", { services: ["all"] });
  expect(fleet).toContain("Services that could not be judged: 1");
  expect(fleet).toContain("service/synthetic/shop");
  expect(fleet).not.toContain("service/synthetic/web");

  write({ "served/outage/more.json": { linkTo: "../../shared/web/activities.json" } });
  for (const name of ["replay", "tune"])
    expect(await answer(name, { files: ["outage"] }), name).toMatch(/more\.json: .*It leads outside/);
});

test("a team's defaults apply from within the folder, and from outside it are said to be unread", async ({
  server,
}) => {
  const { top, write, answer } = server;
  const estimate = () => answer("estimate", { tasks: 100, to: 10 });
  const defaults = "base: https://tools.example.com/";
  for (const files of [{ ".scalecalc.yml": defaults }, { "served/.scalecalc.yml": { linkTo: "../.scalecalc.yml" } }]) {
    write(files);
    expect(await estimate()).toMatch(/\.scalecalc\.yml is outside.*<http:\/\/127\.0\.0\.1/s);
  }
  rmSync(`${top}/served/.scalecalc.yml`);
  write({ "served/.scalecalc.yml": defaults });
  expect(await estimate()).toContain("<https://tools.example.com/#");
  expect(await estimate()).not.toContain(".scalecalc.yml");
});

test("the other commands do not load the SDK", () => {
  const loaded = (file) => {
    const code = readFileSync(`dist/${file}`, "utf8");
    return code + [...code.matchAll(/(?:from|^import) "\.\/(.*)";$/gm)].map(([, chunk]) => loaded(chunk)).join("");
  };
  const [, lazyChunk] = loaded("cli.js").match(/import\("\.\/(.*?)"\)/);
  expect(loaded("cli.js").includes("tools/call")).toBe(false);
  expect(loaded(lazyChunk).includes("tools/call")).toBe(true);
});
