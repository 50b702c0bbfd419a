import { csvOf, type Rows } from "../formats/csv.ts";

import type { Connection } from "../library/connection.ts";
import { InputError } from "../library/input-error.ts";
import { ReplayInput } from "../library/replay.ts";
import { fileOfLink, fragmentOfReplay, wholeFragmentOfReplay } from "../library/replay-link.ts";
import type { Replay } from "../library/result-types.ts";
import { addressOf } from "./address.ts";
import { type Arguments, endsWithLink, type Flags, formatOf, languageOf, outputFlags } from "./arguments.ts";
import { teamDefaults } from "./configuration.ts";
import { isLink } from "./files.ts";
import { addPaths, workingFolder } from "./folders.ts";
import { jsonOf, type Output, warn, withControlsEscaped } from "./output.ts";

const valueFlags = [
  "service",
  "series",
  "time-zone",
  "date-order",
  "set",
  "from",
  "to",
  "at",
  "export",
  "change",
  "price",
  "env",
  "cluster",
  "group",
  "region",
  "out",
  "profile",
];
export const replayFlags: Flags = {
  ...outputFlags,
  ...Object.fromEntries(valueFlags.map((flag) => [flag, "string"])),
  commands: "boolean",
  scenario: "boolean",
  link: "boolean",
  save: "boolean",
};

/** From a flag that may be given many times, as KEY=VALUE. */
export function pairsOfFlag({ repeated }: Arguments, flag: string): Record<string, string> {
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

function exportOfHelp(engine: Connection, read: Arguments, { incidents }: Replay): string {
  const helps = incidents.flatMap(({ wouldHaveHelped }) => wouldHaveHelped).filter(({ settings }) => settings);
  const offered = helps.filter(({ setting }) => setting !== "startTime");
  const wanted = read.own.get("change")?.toLowerCase();
  const help = offered.find(({ setting }) => wanted === undefined || setting.toLowerCase() === wanted);
  const names = offered.map(({ setting }) => setting).join(", ");
  if (!help)
    throw new InputError(
      wanted ? "--change" : "--export",
      names ? `Choose one of: ${names}.` : "No change of a setting would have helped.",
    );
  const request = { scenario: help.settings, format: read.own.get("export"), changes: true, lang: languageOf(read) };
  return namingFlags(replayFlags, () => engine.ask("export", request));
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
  const ofFetch = ["out", "profile"].find((flag) => own.has(flag));
  if (ofFetch) throw new InputError(`--${ofFetch}`, "It goes with --commands.");

  const input = new ReplayInput(engine, workingFolder);
  for (const link of positionals.filter(isLink)) {
    const file = await fileOfLink(engine, link, { lang });
    if (!file) throw new InputError("", "The link holds no replay. Is it a scenario’s, or was it cut short?");
    input.add(file);
  }
  if (own.has("env")) input.configuration = teamDefaults().configuration;
  await addPaths(
    input,
    positionals.filter((each) => !isLink(each)),
  );
  const options = {
    lang,
    service: own.get("service") ?? own.get("group"),
    env: own.get("env"),
    timeZone: own.get("time-zone"),
    dateOrder: own.get("date-order"),
    from: own.get("from"),
    to: own.get("to"),
    at: own.get("at"),
    series: pairsOfFlag(read, "series"),
    values: pairsOfFlag(read, "set"),
    pricing: { pricePerHour: own.get("price"), region: own.get("region") },
  };
  const replay = <Result>(more: object = {}): Result =>
    namingFlags(replayFlags, () => input.replay<Result>({ ...options, ...more }));
  const format = formatOf(read);
  if (format === "csv") return csvOf(replay<Rows>({ format: "rows" }));
  if (own.has("save")) {
    const saved = withControlsEscaped(JSON.stringify(replay({ format: "saved" })));
    warn(engine.ask("fileNote", { lang }));
    return `${saved}\n`;
  }
  if (own.has("link"))
    return addressOf(read, await wholeFragmentOfReplay(engine, replay({ format: "links" }), { lang }));
  if (own.has("export")) return exportOfHelp(engine, read, replay());
  if (own.has("change")) throw new InputError("--change", "It goes with --export.");
  if (own.has("scenario")) {
    const { scenario, warnings, questions } = replay<Replay>();
    const reasons = new Set([...questions.map(({ question }) => question), ...warnings]);
    if (!scenario) throw new InputError("--scenario", `There is none yet. ${[...reasons].join(" ")}`);
    if (!endsWithLink(format)) {
      const [whole, shared] = [false, true].map((shared) =>
        JSON.stringify(engine.ask("scenario", { scenario, shared })),
      );
      if (whole !== shared) warn(engine.ask("fileNote", { lang }));
      return jsonOf(scenario);
    }
  }
  if (format === "json") return jsonOf(replay());
  const fragment = endsWithLink(format) && (await fragmentOfReplay(replay({ format: "links", ifAny: true }), { lang }));
  return replay({ format, address: fragment ? addressOf(read, fragment) : "" });
}
