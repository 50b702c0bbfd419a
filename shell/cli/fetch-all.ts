import { join } from "node:path";
import type { Connection } from "../library/connection.ts";
import { InputError } from "../library/input-error.ts";
import { type Call, type CallAws, type Failure, jsonOrNull } from "./aws.ts";
import { fetchService, makeFolder, stops } from "./fetch-service.ts";
import { warn } from "./output.ts";

interface Listed {
  folder: string;
  names: object;
}

interface Alarm {
  AlarmActions?: string[];
  OKActions?: string[];
  InsufficientDataActions?: string[];
}

// AWS's limits on these calls are shared with the account's own tools.
const callsAtOnce = 4;

async function listAll(engine: Connection, question: object, callAws: CallAws): Promise<Listed[]> {
  const replies: Record<string, unknown> = {};
  const failures: string[] = [];
  for (;;) {
    const { calls, services } = engine.ask<{ calls: Call[]; services: Listed[] }>("fetchList", {
      ...question,
      replies,
    });
    const call = calls.find(({ file }) => !(file in replies));
    if (!call && services.length === 0 && failures.length > 0) throw new InputError("", failures.join(" "));
    if (!call) {
      for (const failure of failures) warn(failure);
      if (failures.length > 0) process.exitCode = 1;
      return services;
    }
    const outcome = await callAws(call);
    replies[call.file] = typeof outcome === "string" ? jsonOrNull(outcome) : null;
    if (typeof outcome === "string") continue;
    if (stops(outcome)) throw new InputError("", outcome.message);
    failures.push(outcome.message);
  }
}

/** One call gives the alarms of the whole account, so it is made once, and each service keeps those of its policies. */
function sharingAlarms(callAws: CallAws): () => CallAws {
  let ofAccount: Promise<Alarm[] | Failure> | undefined;
  const alarmsIn = (reply: string): Alarm[] => Object(jsonOrNull(reply)).MetricAlarms ?? [];
  return () => {
    let policies: { PolicyARN?: string }[] = [];
    return async (call) => {
      if (call.file !== "alarms") {
        const outcome = await callAws(call);
        if (call.file === "policies" && typeof outcome === "string")
          policies = Object(jsonOrNull(outcome)).ScalingPolicies ?? [];
        return outcome;
      }
      // With no policy there is no alarm to keep, nor an ARN to tell the partition by.
      if (policies.length > 0)
        ofAccount ??= callAws(call).then((outcome) => (typeof outcome === "string" ? alarmsIn(outcome) : outcome));
      const alarms = policies.length > 0 ? ((await ofAccount) ?? []) : [];
      if (!Array.isArray(alarms)) return alarms;
      const own = new Set(policies.map(({ PolicyARN }) => PolicyARN));
      const isOwn = ({ AlarmActions = [], OKActions = [], InsufficientDataActions = [] }: Alarm): boolean =>
        [...AlarmActions, ...OKActions, ...InsufficientDataActions].some((action) => own.has(action));
      return `${JSON.stringify({ MetricAlarms: alarms.filter(isOwn) }, null, 4)}\n`;
    };
  };
}

/** Saves each in a folder of its own, and goes on past one that fails. */
export async function fetchAll(engine: Connection, question: { out?: string }, callAws: CallAws): Promise<string> {
  const listed = await listAll(engine, question, callAws);
  const out = listed.length > 0 ? await makeFolder(question.out, "scalecalc-fleet") : "";
  const callerForOne = sharingAlarms(callAws);
  const waiting = listed.values();
  let done = 0;
  let whole = 0;
  let fatal: Failure | undefined;

  async function failuresOf({ folder, names }: Listed): Promise<Failure[]> {
    try {
      const { failures } = await fetchService(
        engine,
        { ...question, ...names },
        {
          callAws: callerForOne(),
          makeFolder: () => makeFolder(join(out, folder), ""),
          onFailure() {},
        },
      );
      return failures;
    } catch (error) {
      // A scalable target may outlive its service.
      if (error instanceof InputError) return [{ message: error.message, reach: "service" }];
      throw error;
    }
  }

  async function work(): Promise<void> {
    for (const service of waiting) {
      const failures = await failuresOf(service);
      fatal ??= failures.find(({ reach }) => reach === "everything");
      if (fatal) return;
      const messages = [...new Set(failures.map(({ message }) => message))];
      warn([`[${++done}/${listed.length}] ${service.folder}`, ...messages].join("  "));
      if (failures.length === 0) whole++;
    }
  }

  await Promise.all(Array.from({ length: callsAtOnce }, work));
  if (fatal) throw new InputError("", `${fatal.message} What was fetched is kept in ${out}.`);
  if (whole < listed.length) process.exitCode = 1;
  return engine.ask("fetchSummary", { ...question, out, listed: listed.length, whole });
}
