// The page's worker: the headless engine and the file parsers, which the first answer does not need.
import activities from "#examples/replay/activities.json";
import alarms from "#examples/replay/alarms.json";
import limits from "#examples/replay/limits.json";
import metrics from "#examples/replay/metrics.json";
import policies from "#examples/replay/policies.json";
import { type Connection, connect } from "../library/connection.ts";
import { InputError } from "../library/input-error.ts";
import { ReplayInput } from "../library/replay.ts";
import type { Job, News } from "./protocol.ts";

const tell = (kind: News["kind"], value: string): void => postMessage({ kind, value } satisfies News);
let connection: Promise<Connection> | undefined;
let prepared: { version: number; input: ReplayInput } | undefined;

async function exampleFiles(): Promise<File[]> {
  const addresses = Object.entries({ activities, alarms, limits, metrics, policies });
  return Promise.all(
    addresses.map(
      async ([name, address]) =>
        new File([await (await fetch(new URL(address, import.meta.url))).blob()], `${name}.json`),
    ),
  );
}

async function inputOf(engine: Connection, files: File[] | "example"): Promise<ReplayInput> {
  const input = new ReplayInput(engine);
  for (const file of files === "example" ? await exampleFiles() : files) {
    tell("reading", file.name);
    input.add({ name: file.name, content: new Uint8Array(await file.arrayBuffer()) });
  }
  return input;
}

async function run(job: Job): Promise<unknown> {
  // Not before the first job, so that a failed download is always some job's failure.
  connection ??= connect((percent) => tell("progress", String(percent)));
  const engine = await connection;
  if (job.kind === "export") return engine.ask("export", { ...job.options, withNotes: true });
  if (job.kind !== "replay") return engine.ask("tune", { ...job.options, format: "page" });
  if (prepared?.version !== job.filesVersion)
    prepared = { version: job.filesVersion, input: await inputOf(engine, job.files) };
  tell("reading", "");
  return prepared.input.replay({ ...job.options, format: "page" });
}

addEventListener("message", async ({ data }: MessageEvent<Job>) => {
  try {
    tell("result", JSON.stringify(await run(data)));
  } catch (error) {
    if (error instanceof InputError) tell("problem", JSON.stringify({ place: error.place, reason: error.reason }));
    else tell("failure", String(error));
  }
});
