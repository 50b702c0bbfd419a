import type { Ask } from "../library/connection.ts";
import type { FlagDescription } from "./estimate.ts";
import { defaultBase } from "./serve.ts";

export function help(ask: Ask): string {
  const flags = ask<FlagDescription[]>("estimateFlags", {}).map(
    (each) =>
      `  ${`--${each.flag} ${each.value}`.padEnd(34)}${each.label}${each.default && ` (default ${each.default})`}`,
  );
  return `scalecalc: what AWS auto scaling will do, and why.

Usage
  scalecalc estimate FLAGS | LINK   how long scaling in or out takes
  scalecalc link FLAGS              the page's link for the same question
  scalecalc serve [--port N]        serve the page on loopback

Examples
  scalecalc estimate --tasks 100 --to 10 --scale-in-cooldown 180
  scalecalc estimate --tasks 16 --metric 80 --target 50 --max 100

Output
  --json, --csv, --markdown         instead of text for people
  --lang en|ja                      the language of the answer
  --base URL                        where links point (default ${defaultBase})

Flags of an estimate (a duration is 180, 180s or 3m)
${flags.join("\n")}
`;
}
