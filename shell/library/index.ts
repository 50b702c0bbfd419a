import { fragmentOf } from "../link/fragment.ts";
import { fragmentOfCheck } from "./check-link.ts";
import { connect } from "./connection.ts";
import { InputError } from "./input-error.ts";
import type {
  BacklogQuestion,
  GroupPlanQuestion,
  GroupQuestion,
  PlanQuestion,
  Question,
  Scenario,
} from "./input-types.ts";
import type {
  AnswerOptions,
  CheckOptions,
  ExportOptions,
  FleetOptions,
  Options,
  PatchOptions,
  ReplayFile,
  ReplayOptions,
  SimulateOptions,
  TuneOptions,
} from "./options.ts";
import { ReplayInput } from "./replay.ts";
import { fileOfLink, wholeFragmentOfReplay } from "./replay-link.ts";
import type {
  BacklogEstimate,
  Check,
  Estimate,
  Fleet,
  GroupEstimate,
  Plan,
  Replay,
  Simulation,
  Tuning,
} from "./result-types.ts";
import { linkOfScenario, textOfLink } from "./scenario-link.ts";
import { packPoints, simulate } from "./simulation.ts";

export { InputError } from "./input-error.ts";
export type * from "./input-types.ts";
export type * from "./options.ts";
export type * from "./result-types.ts";

/** Each method returns what the command of its name prints with `--json`, or throws an `InputError`. */
export interface Engine {
  estimate(question: BacklogQuestion, options?: AnswerOptions): BacklogEstimate;
  estimate(question: Question, options?: AnswerOptions): Estimate;
  estimate(question: GroupQuestion, options?: AnswerOptions): GroupEstimate;
  plan(question: PlanQuestion | GroupPlanQuestion, options?: AnswerOptions): Plan;
  simulate(scenario: Scenario, options?: SimulateOptions): Simulation;
  replay(files: ReplayFile[], options?: ReplayOptions): Replay;
  /** The fragment of a link that opens the same replay. It throws if the window is more than a link holds. */
  replayLink(files: ReplayFile[], options?: ReplayOptions): Promise<string>;
  /** The replay that a link holds. */
  replayOf(link: string, options?: ReplayOptions): Promise<Replay>;
  /** Each service's files, by the name of their folder. An iterator keeps memory level. */
  fleet(services: Iterable<[folder: string, files: ReplayFile[]]>, options?: FleetOptions): Fleet;
  /** Its links are fragments, from `#` on. */
  check(files: ReplayFile[], options?: CheckOptions): Check;
  /** A unified diff of the source among the files. It throws, with the reason, if a scenario's edits cannot be made. */
  patch(files: ReplayFile[], options?: PatchOptions): string;
  tune(scenario: Scenario, options?: TuneOptions): Tuning;
  /** The scenario's configuration as code. */
  export(scenario: Scenario, options: ExportOptions): string;
  /** The JSON Schema of a scenario. */
  schema(): object;
  /** The fragment of the page's link, from `#` on. */
  link(
    input: Question | BacklogQuestion | GroupQuestion | PlanQuestion | GroupPlanQuestion | Scenario,
    options?: Options,
  ): Promise<string>;
  /** The scenario that a link holds. */
  scenarioOf(link: string, options?: Options): Promise<Scenario>;
}

/** Loads the engine. Its methods take and return plain objects; nothing needs freeing. */
export async function load(): Promise<Engine> {
  const engine = await connect();
  const inputOf = (files: ReplayFile[], input = new ReplayInput(engine)): ReplayInput => {
    for (const [index, file] of files.entries()) {
      if (typeof file === "string" || file instanceof Uint8Array)
        input.add({ name: `file ${index + 1}`, content: file });
      else input.add({ name: file.name, content: "text" in file ? file.text : file.content, inFolder: file.inFolder });
    }
    return input;
  };
  return {
    estimate: (settings, options) => engine.ask<never>("estimate", { ...options, settings }),
    plan: (settings, options) => engine.ask("plan", { ...options, settings }),
    simulate(scenario, options) {
      const [request, numbers] = packPoints(scenario);
      return simulate(engine, request, numbers, options);
    },
    replay: (files, options) => inputOf(files).replay({ ...options }),
    replayLink: async (files, options) =>
      wholeFragmentOfReplay(engine, inputOf(files).replay({ ...options, format: "links" }), options),
    async replayOf(link, options) {
      const file = await fileOfLink(engine, link, options);
      if (!file) throw new InputError("", "The link holds no replay.");
      return inputOf([file]).replay({ ...options });
    },
    fleet(services, options) {
      const rows = Array.from(services, ([folder, files]) => inputOf(files).fleetRow({ ...options, folder }));
      return engine.ask("fleet", { ...options, rows });
    },
    check(files, { before, ...options } = {}) {
      const input = new ReplayInput(engine);
      input.wantsOnlySettings = true;
      if (before) inputOf(before, input).markAsBefore();
      return inputOf(files, input).check(options, (json) => fragmentOfCheck(json, options));
    },
    patch: (files, options = {}) =>
      options.scenario
        ? inputOf(files).patch(options)
        : inputOf(files).check<{ diff: string }>({ ...options, format: "patch" }).diff,
    tune(scenario, { lang, brief, lock = [], ...settings } = {}) {
      const [request, numbers] = packPoints(scenario);
      return engine.call<Tuning>(
        "tune",
        { ...request, lang, brief, settings: { ...settings, lock: String(lock) } },
        numbers,
      ).result;
    },
    export: (scenario, options) => engine.ask("export", { ...options, scenario }),
    schema: () => engine.ask("schema", {}),
    async link(input, options) {
      if ("capacity" in Object(input)) return linkOfScenario(engine, { scenario: input }, options);
      const pairs = engine.ask<[string, string][]>("lasts" in Object(input) ? "plan" : "estimate", {
        ...options,
        settings: input,
        format: "link",
      });
      return fragmentOf(options?.lang ? [...pairs, ["lang", options.lang]] : pairs);
    },
    scenarioOf: async (link, options) =>
      engine.ask("scenario", { ...options, text: await textOfLink(engine, link, options) }),
  };
}
