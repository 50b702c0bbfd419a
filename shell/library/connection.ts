import create from "#engine_module";
import wasmAddress from "#engine_module.wasm";
import { readAsset } from "../wasm/assets.ts";
import { instantiate } from "../wasm/instantiate.ts";
import { offsetSeconds, zoneSpelling } from "../wasm/zones.ts";
import { InputError } from "./input-error.ts";

/** Where a list lies among the numbers that travel beside a request or a reply. */
export interface Column {
  numbersAt: number;
  count: number;
}

export interface Reply<Result> {
  result: Result;
  column(at: Column): Float64Array;
}

/** What is too long to hold twice: text that the engine asks for by its number, and rows that it hands over as it goes. */
export interface Streams {
  attachments?: (Uint8Array | string)[];
  emit?(json: string): void;
  /** The address of a scenario that the engine wants to link to. */
  linkOf?(json: string): string;
  /** For Terraform's `yamldecode`. It gives an empty string for text that is not YAML. */
  yamlAsJson?(yaml: string): string;
}

/** Sends commands to the engine (engine/api/api.cpp). Both throw the engine's problem as an `InputError`. */
export interface Connection {
  call<Result>(command: string, request: object, numbers?: Float64Array, streams?: Streams): Reply<Result>;
  ask<Result>(command: string, request: object): Result;
}

// JSON would turn these into null, which means "not given".
function keepNonFinite(_key: string, value: unknown): unknown {
  return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
}

export async function connect(onProgress: (percent: number) => void = () => {}): Promise<Connection> {
  const module = await instantiate(create, await readAsset(wasmAddress));
  module.setProgress(onProgress);
  module.setZones(offsetSeconds);
  module.setZoneSpelling(zoneSpelling);
  const call: Connection["call"] = (
    command,
    request,
    sent = new Float64Array(),
    { attachments = [], emit, linkOf, yamlAsJson } = {},
  ) => {
    const bytes = new TextEncoder().encode(JSON.stringify(request, keepNonFinite));
    const { json, numbers } = module.answer(command, bytes, sent, attachments, emit, linkOf, yamlAsJson);
    const { result, problem } = JSON.parse(json);
    if (problem) throw new InputError(problem.place, problem.reason);
    return { result, column: ({ numbersAt, count }) => numbers.subarray(numbersAt, numbersAt + count) };
  };
  return { call, ask: <Result>(command: string, request: object) => call<Result>(command, request).result };
}
