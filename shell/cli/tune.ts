import { csvOf, type Rows } from "../formats/csv.ts";
import { mostFileBytes } from "../formats/text.ts";
import type { Connection } from "../library/connection.ts";
import { InputError } from "../library/input-error.ts";
import type { Tuning } from "../library/result-types.ts";
import { type Pairs, pairsOf } from "../link/fragment.ts";
import {
  type Arguments,
  endsWithLink,
  type Flags,
  formatOf,
  languageOf,
  namingFlags,
  outputFlags,
} from "./arguments.ts";
import { isLink, scenarioRequest } from "./files.ts";
import { jsonOf, type Output } from "./output.ts";
import { replayedFlags, replayedOf, unpatchableIn } from "./replayed.ts";
import { addressOfScenario } from "./simulate.ts";
import { disk } from "./tree.ts";

const searchFlags: Flags = {
  goal: "string",
  lock: "string",
  recurs: "boolean",
  "custom-scaler": "boolean",
  candidates: "string",
  pick: "string",
};
export const exportFlags: Flags = {
  export: "string",
  cluster: "string",
  service: "string",
  region: "string",
  changes: "boolean",
  url: "string",
  lang: "string",
};
export const tuneFlags: Flags = { ...outputFlags, ...searchFlags, ...exportFlags, ...replayedFlags };

function exported(engine: Connection, read: Arguments, request: object, format: string): string {
  const options = {
    cluster: read.own.get("cluster"),
    service: read.own.get("service"),
    region: read.own.get("region"),
    changes: read.own.has("changes"),
    url: read.own.get("url"),
  };
  return namingFlags(exportFlags, () =>
    engine.ask("export", { ...request, ...options, format, lang: languageOf(read) }),
  );
}

export async function exportCommand(engine: Connection, read: Arguments): Promise<string> {
  const [format = "", ...positionals] = read.positionals;
  return exported(engine, read, await scenarioRequest(engine, { ...read, positionals }), format);
}

/** One file is a scenario unless it is plainly something else, so that a broken one gets a scenario's message. */
export function namesReplay({ positionals: [first, ...others] }: Arguments): boolean {
  if (first === undefined || others.length > 0) return first !== undefined;
  if (isLink(first)) return pairsOf(first).some(([key]) => key === "r");
  const stat = disk.stat(first);
  if (stat?.isDirectory() || /\.(tf|tofu|[ct]sv|ya?ml|tfstate)$/i.test(first)) return true;
  return (
    stat?.isFile() === true &&
    stat.size < mostFileBytes &&
    /"(scalecalcReplay|MetricDataResults)"/.test(String(disk.read(first).subarray(0, 200)))
  );
}

export async function tuneCommand(engine: Connection, read: Arguments): Promise<Output> {
  const format = formatOf(read);
  const exportFormat = read.own.get("export")?.toLowerCase();
  const replayed = namesReplay(read) ? await replayedOf(engine, read, tuneFlags) : undefined;
  if (exportFormat === "patch" && !replayed)
    throw new InputError("--export", "A patch needs the replay’s files and the source, such as: tune outage/ infra/");
  if (read.own.has("slo") && !replayed)
    throw new InputError(
      "--slo",
      "It needs a replay’s files, with the response time. In a scenario, give the CPU a healthyAt.",
    );
  const scenario = replayed?.scenario("");
  const request = scenario
    ? { text: JSON.stringify(scenario) }
    : { ...(await scenarioRequest(engine, read)), priceRegion: exportFormat ? undefined : read.own.get("region") };
  const linked: Pairs = read.positionals.filter(isLink).flatMap(pairsOf);
  // A Tune link with no goal is from when the cheapest was usual, and keeps that answer.
  if (linked.some(([key, value]) => key === "tab" && value === "tune")) linked.unshift(["goal", "cheapest"]);
  const settings = [...linked, ...read.repeated].filter(([flag]) => flag in searchFlags);
  if (exportFormat === "patch" && scenario) settings.push(["lock", String(unpatchableIn(scenario))]);
  const tune = <Result>(more: object = {}): Result =>
    namingFlags(tuneFlags, () => engine.ask<Result>("tune", { ...request, settings, lang: languageOf(read), ...more }));
  if (exportFormat) {
    const tuned = tune<Tuning>().recommended.scenario;
    if (replayed && exportFormat === "patch") return replayed.patch(tuned);
    // With a replay's files, that flag picks a service by any of its names, and does not rename it.
    if (replayed) read.own.delete("service");
    return exported(engine, read, { scenario: tuned, before: engine.ask("scenario", request) }, exportFormat);
  }
  if (read.own.has("changes")) throw new InputError("--changes", "It goes with --export.");
  if (format === "json") return jsonOf(tune());
  if (format === "csv") return csvOf(tune<Rows>({ format: "rows" }));
  if (!endsWithLink(format)) return tune({ format });
  const others = settings.filter(([flag]) => flag !== "goal");
  const pairs: Pairs = [["tab", "tune"], ["goal", tune({ format: "goal" })], ...others];
  return tune({ format, address: await addressOfScenario(engine, read, request, pairs) });
}
