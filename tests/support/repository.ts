// A Git repository in a temporary folder.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect } from "@playwright/test";
import { scalecalc } from "./cli.ts";

export function repositoryIn(cwd, files = {}) {
  const git = (words, input = "") => {
    const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgSign=false"];
    const { status, stdout, stderr } = spawnSync("git", [...identity, ...words.split(" ")], {
      cwd,
      input,
      encoding: "utf8",
    });
    expect(status, stderr + input).toBe(0);
    return stdout;
  };
  const write = (more) => {
    for (const [name, text] of Object.entries(more)) {
      mkdirSync(dirname(`${cwd}/${name}`), { recursive: true });
      writeFileSync(`${cwd}/${name}`, text);
    }
  };
  const commit = (more = {}) => {
    write(more);
    git("add -A");
    git("commit -qm change --allow-empty");
  };
  mkdirSync(cwd, { recursive: true });
  git("init -q -b main");
  commit(files);
  return {
    cwd,
    git,
    write,
    commit,
    read: (name) => readFileSync(`${cwd}/${name}`, "utf8"),
    run: (words) => scalecalc(words, "", { cwd }),
  };
}
