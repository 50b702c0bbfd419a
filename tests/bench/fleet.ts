import { linkSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { writeFleet } from "../support/synthetic-fleet.ts";
import { costOf } from "./large-files.ts";
import { report } from "./measure.ts";

export function fleet() {
  const folder = mkdtempSync(`${tmpdir()}/scalecalc-`);
  const known = writeFleet(`${folder}/0`, 40);
  const forty = costOf("fleet", folder);
  report("The command line's fleet of 40 services of 14 days", forty.seconds, "s", 20);
  report("  its peak memory", forty.megabytes, "MB", 400);

  // Links to the same files, which would otherwise take 2 GB.
  for (let copy = 1; copy < 10; copy++) {
    for (const { name } of known) {
      mkdirSync(`${folder}/${copy}/${name}`, { recursive: true });
      for (const file of readdirSync(`${folder}/0/${name}`))
        linkSync(`${folder}/0/${name}/${file}`, `${folder}/${copy}/${name}/${file}`);
    }
  }
  const many = costOf("fleet", folder);
  report("The same of 400 services, as a multiple of that time", many.seconds / forty.seconds, "×", 11);
  report("  its peak memory", many.megabytes, "MB", 400);
  rmSync(folder, { recursive: true });
}
