import type { Arguments } from "../cli/arguments.ts";
import { checkCommand } from "../cli/check.ts";
import { estimateCommand } from "../cli/estimate.ts";
import { fleetCommand } from "../cli/fleet.ts";
import type { Output } from "../cli/output.ts";
import { planCommand } from "../cli/plan.ts";
import { replayCommand } from "../cli/replay.ts";
import { replayedFlags, replayedOf } from "../cli/replayed.ts";
import { simulateCommand } from "../cli/simulate.ts";
import { namesReplay, tuneCommand } from "../cli/tune.ts";
import type { Connection } from "../library/connection.ts";
import type { Replay } from "../library/result-types.ts";
import { type ObjectSchema, questionSchema, type Subject, scenarioDefinitions } from "./input-schemas.ts";
import optionSchemas from "./option-schemas.json" with { type: "json" };

export interface Tool {
  description: string;
  options: ObjectSchema;
  subject?: Subject;
  /** It gives Markdown. */
  command(engine: Connection, read: Arguments): Output | Promise<Output>;
}

async function checkWithVerdict(engine: Connection, read: Arguments): Promise<string> {
  let verdict = "";
  const review = await checkCommand(engine, read, (reached) => {
    verdict = reached;
  });
  return String(review).replace("\n", `\n\nVerdict: ${verdict}\n`);
}

/** Tune reports on a scenario, and so does not know which files were left out of it. */
async function tuneWithUnusedFiles(engine: Connection, read: Arguments): Promise<string> {
  const files = namesReplay(read) ? (await replayedOf(engine, read, replayedFlags)).replay<Replay>().files : [];
  const unused = files.filter(({ used, quiet }) => !used && !quiet).map(({ name, note }) => `> ${name}: ${note}`);
  return [await tuneCommand(engine, read), ...unused].join("\n\n");
}

export function toolsOf(engine: Connection): Record<string, Tool> {
  const { question, simulate, replay, check, tune, fleet } = optionSchemas;
  const scenarioPath = { type: "string", description: "The path of a scenario's file, or its link" };
  // A search looks at the whole run, so it has no use for the time of one incident, or for a prediction.
  const { at: _, against: __, ...replayed } = replay.properties;
  return {
    estimate: {
      description:
        "How long AWS auto scaling takes, and how many requests fail meanwhile. For an ECS service give tasks, with to, " +
        "metric or times. For a queue give tasks, backlog and secondsPerMessage. For an EC2 group give platform ec2, " +
        "instances and to.",
      options: question,
      subject: questionSchema(engine, ["Question", "BacklogQuestion", "GroupQuestion"]),
      command: estimateCommand,
    },
    plan: {
      description:
        "What to set for a known event such as a sale, and when. Give tasks, or platform ec2 and instances. " +
        "The time needs a zone, as in 2026-12-31T20:00+09:00.",
      options: question,
      subject: questionSchema(engine, ["PlanQuestion", "GroupPlanQuestion"]),
      command: planCommand,
    },
    simulate: {
      description: "What a service's policies do under a load, and why. With at, why it did or did not scale then.",
      options: simulate,
      subject: {
        properties: { scenario: { anyOf: [scenarioPath, { $ref: "#/$defs/Scenario" }] } },
        required: ["scenario"],
        $defs: scenarioDefinitions(engine),
      },
      command: simulateCommand,
    },
    replay: {
      description:
        "What happened in an incident and what would have helped, from saved settings, activities and metrics.",
      options: replay,
      command: replayCommand,
    },
    check: {
      description:
        "Reviews scaling settings, or a change to them. The verdict is passed, failed, or incomplete if something " +
        "that may scale was not read.",
      options: check,
      command: checkWithVerdict,
    },
    tune: {
      description:
        "Searches for safer or cheaper settings. Give either a scenario as simulate takes it, or files and the " +
        "other keys of replay.",
      options: { properties: { ...replayed, ...tune.properties } },
      subject: { properties: { scenario: { anyOf: [scenarioPath, { type: "object" }] } } },
      command: tuneWithUnusedFiles,
    },
    fleet: {
      description: "Ranks services by what one change would save a month, from their saved files.",
      options: fleet,
      command: fleetCommand,
    },
  };
}
