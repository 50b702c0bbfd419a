import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Connection } from "../library/connection.ts";
import { type Call, type CallAws, type Failure, jsonOrNull } from "./aws.ts";

export interface Fetched {
  out?: string;
  saved: string[];
  replies: Record<string, unknown>;
  /** If the last one reaches further than its call, the fetch stopped there. */
  failures: Failure[];
}

export interface Fetching {
  callAws: CallAws;
  /** Called once, when there is a first file to save. */
  makeFolder(usual: string): Promise<string>;
  onCall?(call: Call): void;
  onFailure(failure: Failure): void;
}

// The engine plans by the settings, and need not be sent the long replies.
const isLong = (file: string): boolean => /^(metrics|requests|activities|alarm-history)/.test(file);

export const stops = ({ reach }: Failure): boolean => reach === "service" || reach === "everything";

/** A folder that is there already may hold the only copy of what AWS has since forgotten. */
export async function makeFolder(given: string | undefined, usual: string): Promise<string> {
  if (given !== undefined) return mkdir(given, { recursive: true }).then(() => given);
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

/** Makes the calls that the engine plans for one service or group. It throws if there is none by that name. */
export async function fetchService(engine: Connection, question: object, fetching: Fetching): Promise<Fetched> {
  const fetched: Fetched = { saved: [], replies: {}, failures: [] };
  const { replies } = fetched;
  const plan = (): { folder: string; calls: Call[] } => engine.ask("fetchCalls", { ...question, replies });
  const next = (): Call | undefined => plan().calls.find(({ file }) => !(file in replies));
  for (let call = next(); call; call = next()) {
    fetching.onCall?.(call);
    const outcome = await fetching.callAws(call);
    replies[call.file] = typeof outcome === "string" && !isLong(call.file) ? jsonOrNull(outcome) : null;
    if (typeof outcome !== "string") {
      fetched.failures.push(outcome);
      if (stops(outcome)) break;
      fetching.onFailure(outcome);
      continue;
    }
    // Planning again refuses a service that is not there, before it leaves a folder behind.
    const { folder } = plan();
    fetched.out ??= await fetching.makeFolder(folder);
    await writeFile(join(fetched.out, `${call.file}.json`), outcome, { flag: "wx" });
    fetched.saved.push(`${call.file}.json`);
  }
  return fetched;
}
