import { globSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { violationsOf } from "./rules.ts";

test("each C++ folder includes only what the architecture allows", () => {
  const paths = globSync("{engine,web}/**/*.{h,cpp}");
  expect(paths).toContain("engine/api/api.cpp");
  expect(paths.flatMap((path) => violationsOf(path, readFileSync(path, "utf8")))).toEqual([]);
});

test("the check notices each kind of violation", () => {
  for (const [path, source] of [
    ["engine/rules/a.h", '#include "engine/simulation/run.h"'],
    ["engine/rules/a.h", "#include <engine/simulation/run.h>"],
    ["engine/rules/a.h", '#include "../simulation/run.h"'],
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
