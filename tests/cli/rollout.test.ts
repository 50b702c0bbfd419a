// What a team sets up once: --since, .scalecalc.yml, and the manual's workflow and hook.
import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import Ajv from "ajv/dist/2020.js";
import { parse } from "yaml";
import { test } from "../aws/tools.ts";
import { cliPath } from "../support/product.ts";
import { repositoryIn } from "../support/repository.ts";
import { hcl } from "../support/terraform.ts";

const sized = (name) => `variable "most" {}${hcl.limits(2, "var.most", name)}${hcl.tracking({ name })}`;
const infra = { "infra/main.tf": sized("api"), "infra/dev.tfvars": "most = 9\n", "infra/prod.tfvars": "most = 200\n" };
const manual = readFileSync("site/docs/check.md", "utf8");
const blockOf = (language) => new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "s").exec(manual)[1];

test("--since compares with where the branch began, and sees files that came and went", ({ folder }) => {
  const repository = repositoryIn(folder, { ...infra, "old/main.tf": hcl.limits(1, 2, "old") });
  repository.git("checkout -qb topic");
  repository.commit({ "infra/prod.tfvars": "most = 2\n" });
  repository.git("checkout -q main");
  repository.commit({ "infra/dev.tfvars": "most = 5\n" });
  repository.git("checkout -q topic");
  rmSync(`${folder}/old`, { recursive: true });
  repository.write({ "new/main.tf": hcl.limits(1, 2, "new") });

  const { status, stdout } = repository.run("check . --since main --json");
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    removed: ["service/shop/old"],
    services: [
      { environment: "prod", changes: [{ setting: "max", from: 200, to: 2, file: "infra/prod.tfvars", line: 1 }] },
      { name: "service/shop/new", status: "added" },
      { environment: "dev", status: "unchanged" },
    ],
  });
  expect(repository.run("check new --since main").stdout).toContain("it is new");
  expect(repository.run("check . --since nowhere")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("nowhere"),
  });
  expect(repository.run("check infra --since main --markdown").stdout.split("\n").filter(Boolean).length).toBeLessThan(
    16,
  );
});

test("a service whose file can no longer be read is not called removed", ({ folder }) => {
  const repository = repositoryIn(folder, infra);
  repository.write({ "infra/main.tf": `${infra["infra/main.tf"]}\nresource {{` });
  const { stdout } = repository.run("check . --since main --json");
  expect(JSON.parse(stdout)).toMatchObject({ verdict: "incomplete", removed: [] });
});

test("the team's defaults serve every command, and flags beat them", ({ folder }) => {
  const configuration = blockOf("yml");
  const { run, write } = repositoryIn(folder, { ...infra, ".scalecalc.yml": configuration });
  const validate = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(run("schema --config").stdout));
  expect([validate(parse(configuration)), validate({ bsae: "" })]).toEqual([true, false]);

  expect(run("link --tasks 100 --to 10").stdout).toMatch(
    /^https:\/\/tools.example.com\/scalecalc\/#.*region=eu-west-1/,
  );
  expect(run("link --tasks 100 --to 10 --region us-east-1 --base http://a.example/").stdout).toMatch(
    /^http:\/\/a.example\/#.*region=us-east-1/,
  );
  write({ ".scalecalc.yml": "lang: ja\ncheck: { failOn: warning }", "infra/dev.tfvars": "most = 2\n" });
  expect(run("check .")).toMatchObject({ status: 1, stdout: expect.stringContaining("警告") });
  expect(run("check . --fail-on error --lang en")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("warning"),
  });
  write({ ".scalecalc.yml": "regoin: eu-west-1" });
  expect(run("estimate --tasks 100 --to 10")).toMatchObject({ status: 2, stderr: expect.stringContaining("region") });
});

// It keeps a pull request's comments in a file, and refuses to write for a fork, as GitHub does.
const standInGh = `#!/usr/bin/env node
const fs = require("fs");
const args = process.argv.slice(2);
const comments = JSON.parse(fs.readFileSync(process.env.COMMENTS));
const after = (flag) => args.includes(flag) ? args[args.indexOf(flag) + 1] : undefined;
const path = args.find((each) => each.startsWith("repos/"));
if (!after("-F")) process.stdout.write(JSON.stringify(comments));
else {
  if (process.env.IS_FORK) process.exit(1);
  const body = fs.readFileSync(after("-F").replace("body=@", ""), "utf8");
  if (after("-X") === "PATCH") comments.find(({ id }) => path.endsWith("/issues/comments/" + id)).body = body;
  else comments.push({ id: 9, user: { login: "github-actions[bot]" }, body });
  fs.writeFileSync(process.env.COMMENTS, JSON.stringify(comments));
}`;

function toolsIn(folder) {
  const tools = { gh: standInGh, npm: "#!/bin/sh\n", scalecalc: `#!/bin/sh\nexec node "${cliPath}" "$@"\n` };
  for (const [name, text] of Object.entries(tools)) writeFileSync(`${folder}/${name}`, text, { mode: 0o755 });
  return `${folder}:${process.env.PATH}`;
}

test("the manual's workflow keeps one comment of its own, and works for a fork and a new folder", ({ folder }) => {
  const repository = repositoryIn(`${folder}/repository`);
  const others = [
    { id: 1, user: { login: "github-actions[bot]" }, body: "Another workflow's comment" },
    { id: 2, user: { login: "someone" }, body: "### scalecalc: pasted by hand" },
  ];
  const [comments, summary] = [`${folder}/comments.json`, `${folder}/summary.md`];
  writeFileSync(comments, JSON.stringify(others));
  const runSteps = (more = {}) => {
    const env = {
      PATH: toolsIn(folder),
      COMMENTS: comments,
      RUNNER_TEMP: folder,
      GITHUB_STEP_SUMMARY: summary,
      GITHUB_REPOSITORY: "a/b",
      PR: "7",
      ...more,
    };
    const steps = parse(blockOf("yaml")).jobs.scaling.steps.filter(
      (step) => step.run && !(more.IS_FORK && step.if?.includes("head.repo")),
    );
    return steps.map((step) => spawnSync("bash", ["-e", "-c", step.run], { cwd: repository.cwd, env }).status);
  };

  repository.commit(infra);
  expect(runSteps()).toEqual([0, 0, 0]);
  repository.commit({ "infra/prod.tfvars": "most = 2\n" });
  expect(runSteps()).toEqual([0, 1, 0]);
  expect(JSON.parse(readFileSync(comments, "utf8"))).toEqual([
    ...others,
    expect.objectContaining({ body: expect.stringContaining("200 → 2") }),
  ]);

  repository.commit({ "infra/prod.tfvars": "most = 77\n" });
  expect(runSteps({ IS_FORK: "1" })).toEqual([0, 0]);
  expect(readFileSync(summary, "utf8")).toContain("2 → 77");
});

test("the manual's hook stops a commit that adds an error", ({ folder }) => {
  const repository = repositoryIn(`${folder}/repository`, infra);
  repository.write({ ".git/hooks/pre-commit": blockOf("bash") });
  chmodSync(`${repository.cwd}/.git/hooks/pre-commit`, 0o755);
  const commitWith = (most) => {
    repository.write({ "infra/prod.tfvars": `most = ${most}\n` });
    const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
    return spawnSync("git", [...identity, "commit", "-qam", "change"], {
      cwd: repository.cwd,
      env: { PATH: toolsIn(folder) },
    }).status;
  };
  expect([commitWith(2), commitWith(100)]).toEqual([1, 0]);
});
