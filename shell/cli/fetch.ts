import { execFile } from "node:child_process";
import { mkdir, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Connection } from "../library/connection.ts";
import { InputError } from "../library/input-error.ts";
import { type Arguments, type Flags, languageOf, namingFlags, refuseExtra } from "./arguments.ts";
import { teamDefaults } from "./configuration.ts";
import { warn } from "./output.ts";

export const fetchFlags: Flags = Object.fromEntries(
  ["cluster", "service", "group", "region", "profile", "from", "to", "out", "lang"].map((flag) => [flag, "string"]),
);

interface Call {
  file: string;
  action: string;
  arguments: string[];
}

type Outcome = { reply: string } | { said: string; awsMissing: boolean };

// The engine plans by the settings, and need not be sent the long replies.
const isLong = (file: string): boolean => /^(metrics|requests|activities|alarm-history)/.test(file);

function runAws(args: string[]): Promise<Outcome> {
  const options = { env: { ...process.env, AWS_PAGER: "", AWS_CLI_AUTO_PROMPT: "off" }, maxBuffer: 500_000_000 };
  return new Promise((resolve) => {
    execFile("aws", args, options, (error, stdout, stderr) =>
      resolve(
        error ? { said: stderr || error.message, awsMissing: error.code === "ENOENT" } : { reply: stdout || "{}" },
      ),
    );
  });
}

function jsonOrNull(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** A folder that is there already may hold the only copy of what AWS has since forgotten. */
async function makeFreshFolder(usual: string): Promise<string> {
  for (let number = 1; ; number++) {
    const folder = number === 1 ? usual : `${usual}-${number}`;
    try {
      await mkdir(folder);
      return folder;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
  }
}

/** Exits with 1 if some call failed, and with 2 if it had to stop. What came until then is kept. */
export async function fetchCommand(engine: Connection, read: Arguments): Promise<string> {
  const { own, positionals } = read;
  const named = own.has("service") || own.has("group");
  refuseExtra(positionals.slice(named ? 0 : 1));
  let out = own.get("out");
  const replies: Record<string, unknown> = {};
  const question = {
    service: positionals[0],
    // An ARN has its own.
    region: [positionals[0], ...own.values()].some((each) => each?.startsWith("arn:"))
      ? undefined
      : teamDefaults().configuration?.region,
    ...Object.fromEntries(own),
    outHasFiles: out !== undefined && (await readdir(out).catch(() => [])).length > 0,
    lang: languageOf(read),
    nowSeconds: Math.floor(Date.now() / 1000),
    replies,
  };
  const plan = (): { folder: string; calls: Call[] } =>
    namingFlags(fetchFlags, () => engine.ask("fetchCalls", question));
  const next = (): Call | undefined => plan().calls.find(({ file }) => !(file in replies));
  const profile = own.has("profile") ? [`--profile=${own.get("profile")}`] : [];
  const saved: string[] = [];
  for (let call = next(); call; call = next()) {
    const name = `${call.file}.json`;
    warn(`${name} ← aws ${call.arguments.slice(0, 2).join(" ")}`);
    const outcome = await runAws([...call.arguments, ...profile, "--output", "json"]);
    replies[call.file] = "reply" in outcome && !isLong(call.file) ? jsonOrNull(outcome.reply) : null;
    if ("reply" in outcome) {
      // Planning again refuses a service that is not there, before it leaves a folder behind.
      const { folder } = plan();
      out ??= await makeFreshFolder(folder);
      await mkdir(out, { recursive: true });
      await writeFile(join(out, name), outcome.reply, { flag: "wx" });
      saved.push(name);
      continue;
    }
    const { message, endsAll } = engine.ask<{ message: string; endsAll: boolean }>("fetchFailure", {
      ...question,
      ...outcome,
      action: call.action,
    });
    if (endsAll)
      throw new InputError("", saved.length > 0 ? `${message} What was fetched is kept in ${out}.` : message);
    warn(`  ${message}`);
    process.exitCode = 1;
  }
  if (saved.length === 0) throw new InputError("", "Every call failed, so nothing was saved.");
  return engine.ask("fetchSummary", { ...question, out, saved });
}
