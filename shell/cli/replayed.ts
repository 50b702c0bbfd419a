// The files of a replay, which `replay` and `tune` take alike.
import type { Connection } from "../library/connection.ts";
import { InputError } from "../library/input-error.ts";
import { ReplayInput } from "../library/replay.ts";
import { fileOfLink } from "../library/replay-link.ts";
import type { Replay } from "../library/result-types.ts";
import { type Arguments, type Flags, languageOf, namingFlags, pairsOfFlag } from "./arguments.ts";
import { teamDefaults } from "./configuration.ts";
import { isLink, scenarioRequest } from "./files.ts";
import { addPaths, workingFolder } from "./folders.ts";
import type { Output } from "./output.ts";
import { patchOutput } from "./patch.ts";

export const replayedFlags: Flags = Object.fromEntries(
  ["service", "group", "series", "time-zone", "date-order", "set", "from", "to", "env", "price", "region", "slo"].map(
    (flag) => [flag, "string"],
  ),
);

/** A patch changes neither the ECS service's monitoring nor a target group, and cannot track the requests of an unknown target group. */
export function unpatchableIn(scenario: Replay["scenario"]): string[] {
  return ["fastMetrics", "healthCheck", ...(scenario?.service?.resourceLabel ? [] : ["trackRequests"])];
}

export interface Replayed {
  replay<Result>(more?: object): Result;
  /** It throws, with the reasons, if the files give none yet. */
  scenario(flag: string): NonNullable<Replay["scenario"]>;
  /** Of a scenario that was made from these files and then changed. */
  patch(scenario: unknown): Output;
}

export async function replayedOf(engine: Connection, read: Arguments, flags: Flags): Promise<Replayed> {
  const { own, positionals, defaultRegion } = read;
  const lang = languageOf(read);
  const input = new ReplayInput(engine, workingFolder);
  for (const link of positionals.filter(isLink)) {
    const file = await fileOfLink(engine, link, { lang });
    if (!file) throw new InputError("", "The link holds no replay. Is it a scenario’s, or was it cut short?");
    input.add(file);
  }
  if (own.has("env")) input.configuration = teamDefaults().configuration;
  const paths = positionals.filter((each) => !isLink(each));
  await addPaths(input, paths);
  const against = own.get("against");
  const options = {
    against: against && engine.ask("scenario", await scenarioRequest(engine, { ...read, positionals: [against] })),
    lang,
    defaultRegion,
    service: own.get("service") ?? own.get("group"),
    env: own.get("env"),
    timeZone: own.get("time-zone"),
    dateOrder: own.get("date-order"),
    from: own.get("from"),
    to: own.get("to"),
    at: own.get("at"),
    slo: own.get("slo"),
    series: pairsOfFlag(read, "series"),
    values: pairsOfFlag(read, "set"),
    pricing: { pricePerHour: own.get("price"), region: own.get("region") },
  };
  const replay = <Result>(more: object = {}): Result =>
    namingFlags(flags, () => input.replay<Result>({ ...options, ...more }));

  return {
    replay,
    scenario(flag) {
      const { scenario, warnings, questions } = replay<Replay>();
      const reasons = new Set([...questions.map(({ question }) => question), ...warnings]);
      if (!scenario) throw new InputError(flag, `There is no scenario yet. ${[...reasons].join(" ")}`);
      return scenario;
    },
    patch(scenario) {
      input.configuration = teamDefaults().configuration;
      return patchOutput(input, paths, () => namingFlags(flags, () => input.patch({ ...options, scenario })));
    },
  };
}
