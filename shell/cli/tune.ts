import { csvOf, type Rows } from "../formats/csv.ts";
import type { Connection } from "../library/connection.ts";
import { InputError } from "../library/input-error.ts";
import type { Tuning } from "../library/result-types.ts";
import { type Pairs, pairsOf } from "../link/fragment.ts";
import { type Arguments, endsWithLink, type Flags, formatOf, languageOf, outputFlags } from "./arguments.ts";
import { isLink, scenarioText } from "./files.ts";
import { jsonOf, type Output } from "./output.ts";
import { namingFlags } from "./replay.ts";
import { addressOfScenario } from "./simulate.ts";

const searchFlags: Flags = {
  goal: "string",
  lock: "string",
  recurs: "boolean",
  "custom-scaler": "boolean",
  candidates: "string",
};
export const exportFlags: Flags = {
  export: "string",
  cluster: "string",
  service: "string",
  region: "string",
  changes: "boolean",
  lang: "string",
};
export const tuneFlags: Flags = { ...outputFlags, ...searchFlags, ...exportFlags };

function exported(engine: Connection, read: Arguments, request: object, format: string): string {
  const options = {
    cluster: read.own.get("cluster"),
    service: read.own.get("service"),
    region: read.own.get("region"),
    changes: read.own.has("changes"),
  };
  return namingFlags(exportFlags, () =>
    engine.ask("export", { ...request, ...options, format, lang: languageOf(read) }),
  );
}

export async function exportCommand(engine: Connection, read: Arguments): Promise<string> {
  const [format = "", ...positionals] = read.positionals;
  return exported(engine, read, { text: await scenarioText(engine, { ...read, positionals }) }, format);
}

export async function tuneCommand(engine: Connection, read: Arguments): Promise<Output> {
  const format = formatOf(read);
  const text = await scenarioText(engine, read);
  const linked: Pairs = read.positionals.filter(isLink).flatMap(pairsOf);
  const settings = [...linked, ...read.repeated].filter(([flag]) => flag in searchFlags);
  const tune = <Result>(more: object = {}): Result =>
    namingFlags(tuneFlags, () => engine.ask<Result>("tune", { text, settings, lang: languageOf(read), ...more }));
  const exportFormat = read.own.get("export");
  if (exportFormat) {
    const { scenario } = tune<Tuning>().recommended;
    return exported(engine, read, { scenario, before: engine.ask("scenario", { text }) }, exportFormat);
  }
  if (read.own.has("changes")) throw new InputError("--changes", "It goes with --export.");
  if (format === "json") return jsonOf(tune());
  if (format === "csv") return csvOf(tune<Rows>({ format: "rows" }));
  return tune({
    format,
    address: endsWithLink(format)
      ? await addressOfScenario(engine, read, { text }, [["tab", "tune"], ...settings])
      : "",
  });
}
