import { readdir } from "node:fs/promises";
import type { Connection } from "../library/connection.ts";
import { InputError } from "../library/input-error.ts";
import { type Arguments, type Flags, languageOf, refuseExtra, withFlagNamed } from "./arguments.ts";
import { awsCaller, type CallAws } from "./aws.ts";
import { teamDefaults } from "./configuration.ts";
import { fetchAll } from "./fetch-all.ts";
import { fetchService, makeFolder, stops } from "./fetch-service.ts";
import { warn } from "./output.ts";

export const fetchFlags: Flags = {
  all: "boolean",
  ...Object.fromEntries(
    ["cluster", "service", "group", "region", "profile", "from", "to", "out", "lang"].map((flag) => [flag, "string"]),
  ),
};

async function fetchOne(engine: Connection, question: { out?: string }, callAws: CallAws): Promise<string> {
  const { out, saved, replies, failures } = await fetchService(engine, question, {
    callAws,
    makeFolder: (usual) => makeFolder(question.out, usual),
    onCall: (call) => warn(`${call.file}.json ← aws ${call.arguments.slice(0, 2).join(" ")}`),
    onFailure: ({ message }) => warn(`  ${message}`),
  });
  const fatal = failures.find(stops);
  if (fatal) throw new InputError("", out ? `${fatal.message} What was fetched is kept in ${out}.` : fatal.message);
  if (saved.length === 0) throw new InputError("", "Every call failed, so nothing was saved.");
  if (failures.length > 0) process.exitCode = 1;
  return engine.ask("fetchSummary", { ...question, replies, out, saved });
}

/** Exits with 1 if some call failed, and with 2 if it had to stop. What came until then is kept. */
export async function fetchCommand(engine: Connection, read: Arguments): Promise<string> {
  const { own, positionals } = read;
  const named = ["service", "group"].find((flag) => own.has(flag));
  if (named && own.has("all")) throw new InputError(`--${named}`, "It cannot be combined with --all.");
  refuseExtra(positionals.slice(named || own.has("all") ? 0 : 1));
  const out = own.get("out");
  const lang = languageOf(read);
  const question = {
    service: positionals[0],
    // An ARN has its own.
    region: [positionals[0], ...own.values()].some((each) => each?.startsWith("arn:"))
      ? undefined
      : teamDefaults().configuration?.region,
    ...Object.fromEntries(own),
    out,
    outHasFiles: out !== undefined && (await readdir(out).catch(() => [])).length > 0,
    lang,
    nowSeconds: Math.floor(Date.now() / 1000),
  };
  const callAws = awsCaller(engine, { profile: own.get("profile"), lang });
  return (own.has("all") ? fetchAll : fetchOne)(engine, question, callAws).catch((error: unknown) => {
    throw withFlagNamed(fetchFlags, error);
  });
}
