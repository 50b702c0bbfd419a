// The page's worker: the headless engine and the file parsers, which the first answer does not need.
import activities from "#examples/replay/activities.json";
import alarms from "#examples/replay/alarms.json";
import limits from "#examples/replay/limits.json";
import metrics from "#examples/replay/metrics.json";
import policies from "#examples/replay/policies.json";
import { type Connection, connect } from "../library/connection.ts";
import { InputError } from "../library/input-error.ts";
import { ReplayInput } from "../library/replay.ts";
import type { GivenFile, Job, News } from "./protocol.ts";

const tell = (kind: News["kind"], value: string): void => postMessage({ kind, value } satisfies News);
let connection: Promise<Connection> | undefined;
let prepared: { version: number; input: ReplayInput } | undefined;

async function exampleFiles(): Promise<GivenFile[]> {
  const addresses = Object.entries({ activities, alarms, limits, metrics, policies });
  return Promise.all(
    addresses.map(async ([name, address]) => ({
      name: `${name}.json`,
      blob: await (await fetch(new URL(address, import.meta.url))).blob(),
    })),
  );
}

async function inputOf(engine: Connection, files: GivenFile[] | "example"): Promise<ReplayInput> {
  const input = new ReplayInput(engine);
  for (const { name, blob, inFolder } of files === "example" ? await exampleFiles() : files) {
    tell("reading", name);
    await input.load({ name, inFolder, content: new Uint8Array(await blob.arrayBuffer()) });
  }
  return input;
}

async function run(job: Job): Promise<unknown> {
  // Not before the first job, so that a failed download is always some job's failure.
  connection ??= connect((percent) => tell("progress", String(percent)));
  const engine = await connection;
  if (job.kind === "export") return engine.ask("export", { ...job.options, withNotes: true });
  if (job.kind === "fetchScript")
    return engine.ask(job.kind, { ...job.options, nowSeconds: Math.floor(Date.now() / 1000) });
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
