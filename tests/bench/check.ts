import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { load } from "../../dist/index.js";
import { scalecalc } from "../support/cli.ts";
import { hcl, mainTf } from "../support/terraform.ts";
import { report } from "./measure.ts";
import { millisecondsOf } from "./simulation.ts";

/** A thousand roots of five files, each with two services. */
function largeRepository() {
  const folder = mkdtempSync(`${tmpdir()}/scalecalc-`);
  const buckets = Array.from(
    { length: 10 },
    (_, i) => `resource "aws_s3_bucket" "b${i}" {\n  bucket = "\${local.name}-${i}"\n  tags = { Team = "shop" }\n}\n`,
  );
  for (let root = 0; root < 1000; root++) {
    const service = (name) => hcl.limits(2, "var.most", name) + hcl.tracking({ name, target: 40 + (root % 40) });
    const files = {
      "api.tf": service(`api${root}`),
      "web.tf": service(`web${root}`),
      "storage.tf": buckets.join(""),
      "variables.tf": `variable "most" {}\nlocals {\n  name = "shop${root}"\n}\n`,
      "terraform.tfvars": `most = ${20 + (root % 80)}\n`,
    };
    mkdirSync(`${folder}/${root}`);
    for (const [name, text] of Object.entries(files)) writeFileSync(`${folder}/${root}/${name}`, text);
  }
  return folder;
}

export async function check() {
  const folder = largeRepository();
  const checkAll = () => {
    const { stdout, stderr } = scalecalc(["check", folder]);
    if (!stdout.startsWith("2,000 services")) throw new Error(stdout + stderr);
  };
  report("The command line's check of 2,000 services in 5,000 files", millisecondsOf(checkAll, 2), "ms");
  rmSync(folder, { recursive: true });

  const engine = await load();
  const services = (scaleIn) =>
    mainTf(
      ...Array.from(
        { length: 200 },
        (_, i) => hcl.limits(2, 50 + i, `s${i}`) + hcl.tracking({ name: `s${i}`, target: 40 + (i % 50), scaleIn }),
      ),
    );
  const [before, after] = [services(180), services(600)];
  report(
    "Check of 200 services in Terraform source",
    millisecondsOf(() => engine.check(after), 2),
    "ms",
    5000,
  );
  report(
    "  each changed, with the settings before",
    millisecondsOf(() => engine.check(after, { before }), 2),
    "ms",
    5000,
  );
}
