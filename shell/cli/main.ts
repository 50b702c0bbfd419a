#!/usr/bin/env node
import packageJson from "../../package.json" with { type: "json" };
import { connect } from "../library/connection.ts";
import { InputError } from "../library/input-error.ts";
import { outputFlags, readArguments, refuseExtra } from "./arguments.ts";
import { estimateCommand, estimateFlags, estimateLink } from "./estimate.ts";
import { help } from "./help.ts";
import { replayCommand, replayFlags } from "./replay.ts";
import { serve } from "./serve.ts";
import { jsonOf, scenarioLink, simulateCommand, simulateFlags } from "./simulate.ts";
import { exportCommand, exportFlags, tuneCommand, tuneFlags } from "./tune.ts";

async function run([command, ...args]: string[]): Promise<string> {
  const engine = await connect();
  if (
    command === undefined ||
    command === "help" ||
    [command, ...args].some((arg) => arg === "--help" || arg === "-h")
  ) {
    return help(engine);
  }
  switch (command) {
    case "--version":
      return packageJson.version;
    case "estimate":
      return estimateCommand(engine, readArguments(args, outputFlags, estimateFlags(engine)));
    case "simulate":
      return simulateCommand(engine, readArguments(args, simulateFlags));
    case "replay":
      return replayCommand(engine, readArguments(args, replayFlags));
    case "tune":
      return tuneCommand(engine, readArguments(args, tuneFlags));
    case "export":
      return exportCommand(engine, readArguments(args, exportFlags));
    case "link": {
      const read = readArguments(args, { lang: "string", base: "string" }, estimateFlags(engine));
      return read.settings.length > 0 ? estimateLink(engine, read) : scenarioLink(engine, read);
    }
    case "schema":
      refuseExtra(readArguments(args, {}).positionals);
      return jsonOf(engine.ask("schema", {}));
    case "serve":
      return serve(args);
    default:
      throw new InputError("", `There is no command “${command}”. Try scalecalc --help.`);
  }
}

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  const output = await run(process.argv.slice(2));
  process.stdout.write(output.endsWith("\n") ? output : `${output}\n`);
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  process.stderr.write(`scalecalc: ${error.message}\n`);
  process.exitCode = 2;
}
