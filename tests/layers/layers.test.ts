import { globSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { platformTestsIn, violationsOf } from "./rules.ts";

test("each C++ folder includes only what the architecture allows", () => {
  const paths = globSync("{engine,web}/**/*.{h,cpp}");
  expect(paths).toContain("engine/api/api.cpp");
  expect(paths.flatMap((path) => violationsOf(path, readFileSync(path, "utf8")))).toEqual([]);
});

test("the engine has at most 14 folders, each with its tests and its line in the manual", () => {
  const manual = readFileSync("site/docs/architecture.md", "utf8");
  const folders = readdirSync("engine");
  expect(folders.length).toBeLessThanOrEqual(14);
  for (const folder of folders) {
    expect(globSync(`tests/engine/${folder}/*_test.cpp`), folder).not.toEqual([]);
    expect(manual).toContain(`\`${folder}/\``);
  }
});

test("outside engine/aws, at most 40 lines branch on the platform", () => {
  expect(platformTestsIn("if (a == Platform::Ecs)\nb = Platform::Ec2;")).toHaveLength(1);
  const paths = globSync("{engine,web}/**/*.{h,cpp}").filter((path) => !path.startsWith("engine/aws/"));
  expect(paths.flatMap((path) => platformTestsIn(readFileSync(path, "utf8"))).length).toBeLessThanOrEqual(40);
});

test("the check notices each kind of violation", () => {
  for (const [path, source] of [
    ["engine/report/a.h", '#include "engine/simulation/run.h"'],
    ["engine/report/a.h", "#include <engine/simulation/run.h>"],
    ["engine/report/a.h", '#include "../simulation/run.h"'],
    ["engine/api/a.h", '#include "web/ui/ui.h"'],
    ["engine/api/a.h", "#include <imgui.h>"],
    ["engine/api/a.h", "#include <emscripten/bind.h>"],
    ["engine/api/a.h", "#include <iostream>"],
    ["engine/api/a.h", "#include <locale>"],
    ["engine/api/a.h", "#include <ctime>"],
    ["engine/api/a.h", "auto now = std::chrono::system_clock::now();"],
    ["engine/misc/a.h", ""],
    ["engine/a.h", ""],
    ["web/misc/a.h", ""],
    ["web/ui/a.h", '#include "tests/engine/support.h"'],
  ])
    expect(violationsOf(path, source), `${path}: ${source}`).toHaveLength(1);
});
