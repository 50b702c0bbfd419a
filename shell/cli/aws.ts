// The only place that runs the user's AWS CLI.
import { execFile } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import type { Connection } from "../library/connection.ts";

export interface Call {
  file: string;
  action: string;
  arguments: string[];
}

/** `reach` is what would fare no better. */
export interface Failure {
  message: string;
  reach: "moment" | "call" | "service" | "everything";
}

export type CallAws = (call: Call) => Promise<string | Failure>;

const firstPauseMs = 250;
const mostTries = 7;

function run(args: string[]): Promise<string | { said: string; awsMissing: boolean }> {
  const options = { env: { ...process.env, AWS_PAGER: "", AWS_CLI_AUTO_PROMPT: "off" }, maxBuffer: 500_000_000 };
  return new Promise((resolve) => {
    execFile("aws", args, options, (error, stdout, stderr) =>
      resolve(error ? { said: stderr || error.message, awsMissing: error.code === "ENOENT" } : stdout || "{}"),
    );
  });
}

/** A throttled call is made again after a pause that doubles. The pause holds back every other call too. */
export function awsCaller(engine: Connection, options: { profile?: string; lang?: string }): CallAws {
  const profile = options.profile === undefined ? [] : [`--profile=${options.profile}`];
  let pause: Promise<unknown> = Promise.resolve();
  return async (call) => {
    for (let tries = 1; ; tries++) {
      await pause;
      const outcome = await run([...call.arguments, ...profile, "--output", "json"]);
      if (typeof outcome === "string") return outcome;
      const failure = engine.ask<Failure>("fetchFailure", { ...options, ...outcome, action: call.action });
      if (failure.reach !== "moment" || tries === mostTries) return failure;
      pause = Promise.all([pause, setTimeout(firstPauseMs * 2 ** (tries - 1))]);
    }
  };
}

export function jsonOrNull(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
