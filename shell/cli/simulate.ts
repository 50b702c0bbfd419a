import { csvOf, type Rows } from "../formats/csv.ts";
import type { Connection } from "../library/connection.ts";
import { linkOfScenario } from "../library/scenario-link.ts";
import { simulate } from "../library/simulation.ts";
import type { Pairs } from "../link/fragment.ts";
import { addressOf } from "./address.ts";
import { type Arguments, endsWithLink, type Flags, formatOf, languageOf, outputFlags } from "./arguments.ts";
import { scenarioRequest } from "./files.ts";
import { jsonOf, type Output, print } from "./output.ts";

export const simulateFlags: Flags = {
  ...outputFlags,
  timeline: "boolean",
  sentences: "boolean",
  ranges: "boolean",
  at: "string",
  region: "string",
};

/** For the foot of a report, which does without one if the scenario is too large for it. */
export function addressOfScenario(
  engine: Connection,
  read: Arguments,
  request: object,
  more: Pairs = [],
): Promise<string> {
  return linkOfScenario(engine, request, { lang: languageOf(read) }, more).then(
    (fragment) => addressOf(read, fragment),
    () => "",
  );
}

export async function scenarioLink(engine: Connection, read: Arguments): Promise<string> {
  return addressOf(read, await linkOfScenario(engine, await scenarioRequest(engine, read), { lang: languageOf(read) }));
}

export async function simulateCommand(engine: Connection, read: Arguments): Promise<Output> {
  const format = formatOf(read);
  const request = { ...(await scenarioRequest(engine, read)), priceRegion: read.own.get("region") };
  const options = {
    lang: languageOf(read),
    timeline: read.own.has("timeline"),
    sentences: read.own.has("sentences"),
    ranges: read.own.has("ranges"),
    at: read.own.get("at"),
  };
  if (format === "json") return jsonOf(simulate(engine, request, undefined, options));
  if (format === "csv") {
    const emit = (rows: string): void => print(csvOf(JSON.parse(rows)));
    return csvOf(engine.call<Rows>("simulate", { ...options, ...request, format: "rows" }, undefined, { emit }).result);
  }
  const address = endsWithLink(format) ? await addressOfScenario(engine, read, request) : "";
  return engine.ask("simulate", { ...options, ...request, format, address });
}
