import create from "#engine_module";
import wasmAddress from "#engine_module.wasm";
import { instantiate } from "../wasm/instantiate.ts";
import { InputError } from "./input-error.ts";

/** Sends one command to the engine (engine/api/api.cpp), and returns its result or throws its problem. */
export type Ask = <Result>(command: string, request: object) => Result;

async function readWasm(): Promise<BufferSource> {
  const address = new URL(wasmAddress, import.meta.url);
  if (address.protocol !== "file:") return (await fetch(address)).arrayBuffer();
  const { readFile } = await import("node:fs/promises");
  return new Uint8Array(await readFile(address));
}

// JSON would turn these into null, which means "not given".
function keepNonFinite(_key: string, value: unknown): unknown {
  return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
}

export async function connect(): Promise<Ask> {
  const module = await instantiate(create, await readWasm());
  return (command, request) => {
    const { result, problem } = JSON.parse(module.answer(command, JSON.stringify(request, keepNonFinite)));
    if (problem) throw new InputError(problem.place, problem.reason);
    return result;
  };
}
