// The page's worker: the headless engine and the file parsers, which the first answer does not need.
import activities from "#examples/outage/activities.json";
import alarms from "#examples/outage/alarms.json";
import history from "#examples/outage/history.json";
import limits from "#examples/outage/limits.json";
import metrics from "#examples/outage/metrics.json";
import policies from "#examples/outage/policies.json";
import schedules from "#examples/outage/schedules.json";
import service from "#examples/outage/service.json";
import { byServiceFolder } from "../formats/fleet.ts";
import { type Connection, connect } from "../library/connection.ts";
import { InputError } from "../library/input-error.ts";
import { ReplayInput } from "../library/replay.ts";
import { fileOfPacked, firstThatFits, type LinkChoice } from "../library/replay-link.ts";
import type { GivenFile, Order, Progress } from "./protocol.ts";

const tell = (progress: Progress): void => postMessage(progress);
let connection: Promise<Connection> | undefined;
let prepared: { version: number | string; input: ReplayInput } | undefined;

let ranked: { version: string; rows: { name: string }[] } | undefined;

async function exampleFiles(): Promise<GivenFile[]> {
  const addresses = Object.entries({ activities, alarms, history, limits, metrics, policies, schedules, service });
  return Promise.all(
    addresses.map(async ([name, address]) => ({
      name: `${name}.json`,
      blob: await (await fetch(new URL(address, import.meta.url))).blob(),
    })),
  );
}

async function inputOf(engine: Connection, files: GivenFile[], report = tell): Promise<ReplayInput> {
  const input = new ReplayInput(engine);
  // A patch is applied within the folder that was dropped.
  input.nameInPatch = (name) => name.slice(name.indexOf("/") + 1);
  for (const { name, blob, inFolder } of files.length === 0 ? await exampleFiles() : files) {
    report({ kind: "Reading", text: name });
    const bytes = await blob.arrayBuffer().catch(() => undefined);
    if (bytes) input.add({ name, inFolder, content: new Uint8Array(bytes) });
    else input.addUnreadable(name);
  }
  return input;
}

/** Undefined unless the files are those of several services, each in its folder. */
async function fleetOf(
  engine: Connection,
  { options, files, filesVersion }: Order & { job: "Replay" },
): Promise<object | undefined> {
  const { lang, defaultRegion, pricing } = options;
  const version = JSON.stringify([filesVersion, defaultRegion, pricing]);
  if (ranked?.version !== version) {
    const folders = byServiceFolder(files);
    const rows = [];
    for (const [folder, own] of folders) {
      tell({
        kind: "Reading",
        text: `${rows.length + 1}/${folders.size} ${folder.slice(folder.lastIndexOf("/") + 1)}`,
      });
      rows.push((await inputOf(engine, own, () => {})).fleetRow({ lang, defaultRegion, pricing, folder }));
    }
    ranked = { version, rows };
  }
  // Two fetches of one service are one longer replay.
  const names = new Set(ranked.rows.map(({ name }) => name).filter(Boolean));
  return names.size > 1 ? engine.ask("fleet", { rows: ranked.rows, format: "page" }) : undefined;
}

/** One service's own, with those that are no service's, such as the source. */
function filesOfService(files: GivenFile[], folder: string): GivenFile[] {
  const others = new Set([...byServiceFolder(files)].flatMap(([each, own]) => (each === folder ? [] : own)));
  return files.filter((file) => !others.has(file));
}

async function replay(engine: Connection, order: Order & { job: "Replay" }): Promise<unknown> {
  const { options, filesVersion } = order;
  const folder = options.linked ? undefined : options.folder;
  const isOfFleet = folder !== undefined && byServiceFolder(order.files).has(folder);
  const fleet = options.linked || isOfFleet ? undefined : await fleetOf(engine, order);
  if (fleet) return { fleet };
  const files = isOfFleet ? filesOfService(order.files, folder) : order.files;
  const version = options.linked || (isOfFleet ? `${filesVersion} ${folder}` : filesVersion);
  if (prepared?.version !== version) {
    const linked = options.linked && (await fileOfPacked(engine, options.linked, options));
    prepared = {
      version,
      input: await inputOf(
        engine,
        linked ? [{ name: linked.name, blob: new Blob([linked.content as string]) }] : files,
      ),
    };
  }
  tell({ kind: "Reading", text: "" });
  const viewerZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const result = prepared.input.replay<{ links: LinkChoice[] }>({ ...options, viewerZone, withLinks: true });
  if (options.format === "saved") return JSON.stringify(result);
  const { links, ...found } = result;
  return { ...found, isOfFleet, link: await firstThatFits(links) };
}

async function run(order: Order): Promise<unknown> {
  // Not before the first job, so that a failed download is always some job's failure.
  connection ??= connect((percent) => tell({ kind: "Progress", number: percent }));
  const engine = await connection;
  if (order.job === "Export" && "files" in order) {
    if (prepared?.version !== order.filesVersion)
      prepared = { version: order.filesVersion, input: await inputOf(engine, order.files, () => {}) };
    return { code: prepared.input.patch(order.options) };
  }
  if (order.job === "Export") return engine.ask("export", { ...order.options, withNotes: true });
  if (order.job === "FetchScript")
    return engine.ask("fetchScript", { ...order.options, nowSeconds: Math.floor(Date.now() / 1000) });
  if (order.job !== "Replay") return engine.ask("tune", { ...order.options, format: "page" });
  return replay(engine, order);
}

addEventListener("message", async ({ data }: MessageEvent<Order>) => {
  try {
    tell({ kind: "Result", data: await run(data) });
  } catch (error) {
    if (error instanceof InputError) tell({ kind: "Problem", data: { place: error.place, reason: error.reason } });
    else tell({ kind: "Failure", text: String(error) });
  }
});
