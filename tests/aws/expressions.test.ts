// OpenTofu is the oracle for the evaluator: a value that is known must be the one that `tofu console` gives.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { load } from "../support/product.ts";
import { declarations, randomExpressions } from "../support/random-expression.ts";
import { hcl, mainTf } from "../support/terraform.ts";
import { isolated, test } from "./tools.ts";

for (const seed of String(process.env.SEEDS ?? "1 2").split(" ")) {
  test(`random expressions have tofu's values, or are unknown (seed ${seed})`, async ({ folder }) => {
    const expressions = randomExpressions(Number(seed), 1500);
    const locals = expressions
      .map((each, i) => `locals {\n  e${i} = jsonencode(try(${each}, "an error"))\n}\n`)
      .join("");
    writeFileSync(`${folder}/main.tf`, declarations + locals);
    const input = `[${expressions.map((_, i) => `"=\${base64encode(local.e${i})}"`)}]`;
    const tofu = spawnSync("tofu", ["console", "-no-color"], {
      cwd: folder,
      env: isolated(folder, ""),
      input,
      encoding: "utf8",
    });
    expect(tofu.status, tofu.stderr).toBe(0);
    // A few have no value there either.
    const expected = [...tofu.stdout.matchAll(/^ +(?:"=(.*)"|\(known after apply\)),$/gm)].map(
      ([, encoded]) => encoded && Buffer.from(encoded, "base64").toString(),
    );
    expect(expected).toHaveLength(expressions.length);

    // Each value comes out as the name of a service's policy. A name that is not known is the resource's own.
    const services = expressions.map(
      (_, i) =>
        hcl.limits(1, 1, `s${i}`) + hcl.tracking({ name: `s${i}` }).replace('"cpu"', () => `"=\${local.e${i}}"`),
    );
    const names = new Map(
      (await load())
        .check(mainTf(declarations, locals, ...services))
        .services.map(({ name, settings }) => [name, settings?.policies[0].name]),
    );
    const known = expressions
      .map((expression, i) => ({ expression, tofu: expected[i], ours: names.get(`service/shop/s${i}`) }))
      .filter(({ tofu, ours }) => tofu && ours?.startsWith("="));
    const differing = known.filter(({ tofu, ours }) => ours !== `=${tofu}`);
    expect(differing.filter(({ tofu }) => tofu !== '"an error"')).toEqual([]);
    // Tofu also refuses what is ill typed in a part that is never evaluated. That is a known miss, and cannot be deployed.
    expect(differing.length, JSON.stringify(differing)).toBeLessThan(expressions.length / 200);
    expect(known.length).toBeGreaterThan(0.85 * expressions.length);
  });
}
