#!/usr/bin/env node
import { once } from "node:events";
import packageJson from "../../package.json" with { type: "json" };
import { connect } from "../library/connection.ts";
import { InputError } from "../library/input-error.ts";
import { type Arguments, asksForJson, type Flags, readArguments, refuseExtra } from "./arguments.ts";
import { checkCommand, checkFlags } from "./check.ts";
import { withDefaults } from "./configuration.ts";
import { estimateFlags, estimateLink } from "./estimate.ts";
import { failureOf } from "./failure.ts";
import { fetchCommand, fetchFlags } from "./fetch.ts";
import { fleetCommand, fleetFlags } from "./fleet.ts";
import { help } from "./help.ts";
import { jsonOf, type Output, print, Verbatim, warn } from "./output.ts";
import { answerOrExport, planCommand, questionFlags } from "./plan.ts";
import { replayCommand, replayFlags } from "./replay.ts";
import { serve } from "./serve.ts";
import { scenarioLink, simulateCommand, simulateFlags } from "./simulate.ts";
import { exportCommand, exportFlags, tuneCommand, tuneFlags } from "./tune.ts";

async function run([command, ...args]: string[]): Promise<Output> {
  const engine = await connect();
  if (
    command === undefined ||
    command === "help" ||
    [command, ...args].some((arg) => arg === "--help" || arg === "-h")
  ) {
    return help(engine, command === "help" ? args[0] : command);
  }
  const argumentsWith = (own: Flags, ofEngine?: Flags): Arguments =>
    withDefaults(engine, readArguments(args, own, ofEngine));
  switch (command) {
    case "--version":
      return packageJson.version;
    case "estimate":
      return answerOrExport(engine, argumentsWith(questionFlags, estimateFlags(engine)), "estimate");
    case "plan":
      return planCommand(engine, argumentsWith(questionFlags, estimateFlags(engine)));
    case "simulate":
      return simulateCommand(engine, argumentsWith(simulateFlags));
    case "replay":
      return replayCommand(engine, argumentsWith(replayFlags));
    case "check":
      return checkCommand(engine, argumentsWith(checkFlags));
    case "fetch":
      return fetchCommand(engine, argumentsWith(fetchFlags));
    case "fleet":
      return fleetCommand(engine, argumentsWith(fleetFlags));
    case "tune":
      return tuneCommand(engine, argumentsWith(tuneFlags));
    case "export":
      return exportCommand(engine, argumentsWith(exportFlags));
    case "link": {
      const read = argumentsWith({ lang: "string", base: "string" }, estimateFlags(engine));
      return read.settings.length > 0 ? estimateLink(engine, read) : scenarioLink(engine, read);
    }
    case "schema": {
      const { positionals, own } = readArguments(args, { config: "boolean" });
      refuseExtra(positionals);
      return jsonOf(engine.ask("schema", { ofConfiguration: own.has("config") }));
    }
    case "serve":
      return serve(args);
    case "mcp":
      refuseExtra(readArguments(args, {}).positionals);
      // The SDK is larger than all the other commands together, and they need not wait for it.
      (await import("../mcp/server.ts")).serveTools(engine);
      return [];
    default:
      throw new InputError("", `There is no command “${command}”. Try scalecalc --help.`);
  }
}

/** Never with 1, as Node.js would, because a pipeline reads that as a finding. */
function stop(error: unknown): void {
  warn(`scalecalc: ${failureOf(error).message}`);
  process.exitCode = 2;
}

process.on("uncaughtException", (error) => {
  stop(error);
  process.exit();
});

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") stop(error);
  process.exit();
});

/** A program that asked for JSON gets it for a failure too, beside the line on standard error. */
function outputOfFailure(error: unknown, args: string[]): Output {
  stop(error);
  const { place, reason } = failureOf(error);
  return asksForJson(args) ? jsonOf({ error: { place, reason } }) : [];
}

try {
  const args = process.argv.slice(2);
  const output = await run(args).catch((error: unknown) => outputOfFailure(error, args));
  const whole = typeof output === "string" && !output.endsWith("\n") ? `${output}\n` : output;
  for (const piece of typeof whole === "string" || whole instanceof Verbatim ? [whole] : whole) {
    print(piece);
    if (process.stdout.writableNeedDrain) await once(process.stdout, "drain");
  }
} catch (error) {
  stop(error);
}
