import { csvOf, type Rows } from "../formats/csv.ts";
import type { Connection } from "../library/connection.ts";
import { InputError } from "../library/input-error.ts";
import { fragmentOfReplay, wholeFragmentOfReplay } from "../library/replay-link.ts";
import type { Replay } from "../library/result-types.ts";
import { addressOf } from "./address.ts";
import {
  type Arguments,
  endsWithLink,
  type Flags,
  formatOf,
  languageOf,
  namingFlags,
  outputFlags,
} from "./arguments.ts";
import { teamDefaults } from "./configuration.ts";
import { jsonOf, type Output, warn, withControlsEscaped } from "./output.ts";
import { type Replayed, replayedFlags, replayedOf, unpatchableIn } from "./replayed.ts";

export const replayFlags: Flags = {
  ...outputFlags,
  ...replayedFlags,
  ...Object.fromEntries(
    ["at", "against", "export", "change", "cluster", "out", "profile"].map((flag) => [flag, "string"]),
  ),
  commands: "boolean",
  scenario: "boolean",
  link: "boolean",
  save: "boolean",
};

function exportOfHelp(engine: Connection, read: Arguments, replayed: Replayed): Output {
  const format = read.own.get("export")?.toLowerCase();
  const wanted = read.own.get("change")?.toLowerCase();
  const { incidents, scenario } = replayed.replay<Replay>();
  const helps = incidents.flatMap(({ wouldHaveHelped }) => wouldHaveHelped);
  const passedOver = ["startTime", ...(format === "patch" && wanted === undefined ? unpatchableIn(scenario) : [])];
  const offered = helps.filter(({ setting, settings }) => settings && !passedOver.includes(setting));
  const help = offered.find(({ setting }) => wanted === undefined || setting.toLowerCase() === wanted);
  const names = offered.map(({ setting }) => setting).join(", ");
  if (!help)
    throw new InputError(
      wanted ? "--change" : "--export",
      names ? `Choose one of: ${names}.` : "No change of a setting would have helped.",
    );
  if (format === "patch") return replayed.patch(help.settings);
  const request = { scenario: help.settings, format, changes: true, lang: languageOf(read) };
  return namingFlags(replayFlags, () => engine.ask("export", request));
}

export async function replayCommand(engine: Connection, read: Arguments): Promise<Output> {
  const { own } = read;
  const lang = languageOf(read);
  if (own.has("commands"))
    return namingFlags(replayFlags, () =>
      engine.ask<string>("fetchScript", {
        region: teamDefaults().configuration?.region,
        ...Object.fromEntries(own),
        lang,
        nowSeconds: Math.floor(Date.now() / 1000),
      }),
    );
  const ofFetch = ["out", "profile"].find((flag) => own.has(flag));
  if (ofFetch) throw new InputError(`--${ofFetch}`, "It goes with --commands.");

  const replayed = await replayedOf(engine, read, replayFlags);
  const { replay } = replayed;
  const format = formatOf(read);
  if (format === "csv") return csvOf(replay<Rows>({ format: "rows" }));
  if (own.has("save")) {
    const saved = withControlsEscaped(JSON.stringify(replay({ format: "saved" })));
    warn(engine.ask("fileNote", { lang }));
    return `${saved}\n`;
  }
  if (own.has("link"))
    return addressOf(read, await wholeFragmentOfReplay(engine, replay({ format: "links" }), { lang }));
  if (own.has("export")) return exportOfHelp(engine, read, replayed);
  if (own.has("change")) throw new InputError("--change", "It goes with --export.");
  if (own.has("scenario")) {
    const scenario = replayed.scenario("--scenario");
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
