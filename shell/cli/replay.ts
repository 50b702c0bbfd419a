import { csvOf, type Rows } from "../formats/csv.ts";

import type { Connection } from "../library/connection.ts";
import { InputError } from "../library/input-error.ts";
import { ReplayInput } from "../library/replay.ts";
import type { Replay } from "../library/replay-types.ts";
import { type Arguments, endsWithLink, type Flags, formatOf, languageOf, outputFlags } from "./arguments.ts";
import { addPaths } from "./folders.ts";
import { jsonOf, type Output } from "./output.ts";
import { addressOfScenario } from "./simulate.ts";

const valueFlags = [
  "service",
  "series",
  "time-zone",
  "date-order",
  "set",
  "from",
  "to",
  "price",
  "cluster",
  "group",
  "region",
];
export const replayFlags: Flags = {
  ...outputFlags,
  ...Object.fromEntries(valueFlags.map((flag) => [flag, "string"])),
  commands: "boolean",
  scenario: "boolean",
};

/** From a flag that may be given many times, as KEY=VALUE. */
function pairsOfFlag({ repeated }: Arguments, flag: string): Record<string, string> {
  const pairs = repeated
    .filter(([name]) => name === flag)
    .map(([, pair]) => {
      if (!pair.includes("=")) throw new InputError(`--${flag}`, "Write it as KEY=VALUE.");
      // A series' label may hold the sign, and so may a variable's value.
      const at = flag === "series" ? pair.lastIndexOf("=") : pair.indexOf("=");
      return [pair.slice(0, at), pair.slice(at + 1)];
    });
  return Object.fromEntries(pairs);
}

/** The engine names an option as the library spells it. */
export function namingFlags<Result>(flags: Flags, ask: () => Result): Result {
  try {
    return ask();
  } catch (error) {
    const flag = error instanceof InputError && error.place.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    throw flag && flag in flags ? new InputError(`--${flag}`, (error as InputError).reason) : error;
  }
}

export async function replayCommand(engine: Connection, read: Arguments): Promise<Output> {
  const { own, positionals } = read;
  const lang = languageOf(read);
  if (own.has("commands"))
    return namingFlags(replayFlags, () =>
      engine.ask<string>("fetchScript", {
        ...Object.fromEntries(own),
        lang,
        nowSeconds: Math.floor(Date.now() / 1000),
      }),
    );
  const input = new ReplayInput(engine);
  await addPaths(input, positionals);
  const options = {
    lang,
    service: own.get("service") ?? own.get("group"),
    timeZone: own.get("time-zone"),
    dateOrder: own.get("date-order"),
    from: own.get("from"),
    to: own.get("to"),
    series: pairsOfFlag(read, "series"),
    values: pairsOfFlag(read, "set"),
    pricing: { pricePerHour: own.get("price"), region: own.get("region") },
  };
  const replay = <Result>(more: object = {}): Result =>
    namingFlags(replayFlags, () => input.replay<Result>({ ...options, ...more }));
  const format = formatOf(read);
  if (format === "csv") return csvOf(replay<Rows>({ format: "rows" }));
  if (format === "text" && !own.has("scenario")) return replay({ format });
  const result = replay<Replay>();
  if (own.has("scenario") && !result.scenario)
    throw new InputError("--scenario", `There is none yet. ${result.warnings.join(" ")}`);
  if (!endsWithLink(format)) return jsonOf(own.has("scenario") ? result.scenario : result);
  return replay({
    format,
    address: result.scenario ? await addressOfScenario(engine, read, { scenario: result.scenario }) : "",
  });
}
