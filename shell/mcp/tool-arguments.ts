// A tool's input, in the library's keys, as the arguments of the command that answers it.
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/server/validators/ajv";
import { type Arguments, flagOf } from "../cli/arguments.ts";
import { allowed } from "../cli/confinement.ts";
import { disk } from "../cli/tree.ts";
import { InputError } from "../library/input-error.ts";
import type { Pairs } from "../link/fragment.ts";
import type { ObjectSchema } from "./input-schemas.ts";
import type { Tool } from "./tools.ts";

export type Input = Record<string, unknown>;

/** The keys whose flags have other names. */
const renamedFlags = new Map([
  ["values", "set"],
  ["pricing.region", "region"],
  ["pricing.pricePerHour", "price"],
]);
const flagFor = (key: string): string => renamedFlags.get(key) ?? flagOf(key);
const positionalKeys = ["files", "services"];
const validator = new AjvJsonSchemaValidator();

/** One key at a time, because the validator's own message does not name a key that is unknown. */
function refuseMisshapen(options: Input, { properties, required = [] }: ObjectSchema): void {
  const missing = required.find((key) => !(key in options));
  if (missing) throw new InputError(missing, "It is required.");
  for (const [key, value] of Object.entries(options)) {
    if (!Object.hasOwn(properties, key))
      throw new InputError(key, `There is no such key. The keys are: ${Object.keys(properties).join(", ")}.`);
    const { errorMessage } = validator.getValidator(properties[key] as object)(value);
    if (errorMessage) throw new InputError(key, `${errorMessage.replace(/\bdata\b/g, key)}.`);
  }
}

function refuseUnreadable(key: string, path: string): void {
  if (path === "") throw new InputError(key, "A path cannot be empty. The server's own folder is “.”.");
  try {
    const kind = disk.stat(allowed(path));
    // Reading a pipe would stall the server.
    if (kind && !kind.isFile() && !kind.isDirectory()) throw new InputError(path, "It is neither a file nor a folder.");
  } catch (error) {
    throw error instanceof InputError ? new InputError(key, error.message) : error;
  }
}

function flagsOf(key: string, value: unknown): Pairs {
  const flag = flagFor(key);
  if (value === false) return [];
  if (Array.isArray(value)) return value.map((each) => [flag, each]);
  if (typeof value !== "object") return [[flag, String(value)]];
  return Object.entries(value as Input).flatMap(([name, each]) =>
    key === "pricing" ? flagsOf(`${key}.${name}`, each) : [[flag, `${name}=${each}`]],
  );
}

function argumentsOfOptions(options: Input, schema: ObjectSchema): Arguments {
  refuseMisshapen(options, schema);
  const pathsIn = (key: string): string[] => (options[key] as string[] | undefined) ?? [];
  for (const key of [...positionalKeys, "before"]) for (const path of pathsIn(key)) refuseUnreadable(key, path);
  if (typeof options.against === "string") refuseUnreadable("against", options.against);
  const repeated = Object.entries(options).flatMap(([key, value]) =>
    positionalKeys.includes(key) ? [] : flagsOf(key, value),
  );
  const own = new Map([...repeated, ["markdown", "true"]]);
  return { positionals: positionalKeys.flatMap(pathsIn), own, repeated, settings: [] };
}

function argumentsOfScenario({ scenario, ...options }: Input, schema: ObjectSchema): Arguments {
  const read = argumentsOfOptions(options, schema);
  if ((scenario !== undefined) === (options.files !== undefined))
    throw new InputError("scenario", "files" in schema.properties ? "Give either it or files." : "It is required.");
  if (scenario === undefined) return read;
  if (typeof scenario === "object" && !Array.isArray(scenario))
    return { ...read, scenarioText: JSON.stringify(scenario) };
  if (typeof scenario !== "string") throw new InputError("scenario", "It must be an object, a path or a link.");
  refuseUnreadable("scenario", scenario);
  return { ...read, positionals: [scenario] };
}

/** The engine gets the unknown keys too, because it can suggest the nearest. */
function argumentsOfQuestion(input: Input, schema: ObjectSchema): Arguments {
  const isOption = ([key]: [string, unknown]): boolean => Object.hasOwn(schema.properties, key);
  const settings: Pairs = Object.entries(input)
    .filter((entry) => !isOption(entry))
    .map(([key, value]) => [key, typeof value === "string" ? value : JSON.stringify(value)]);
  return { ...argumentsOfOptions(Object.fromEntries(Object.entries(input).filter(isOption)), schema), settings };
}

export function argumentsOf(input: Input, { options, subject }: Tool): Arguments {
  // Some clients send null for a key that they leave out.
  const given = Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null));
  if (!subject) return argumentsOfOptions(given, options);
  return ("scenario" in subject.properties ? argumentsOfScenario : argumentsOfQuestion)(given, options);
}

/** A command names a flag, where a tool's caller knows a key. */
export function withKeyNamed(error: InputError, { options, subject }: Tool): InputError {
  if (!error.place.startsWith("--")) return error;
  const flag = error.place.slice(2);
  const keys = [...Object.keys(options.properties), ...renamedFlags.keys()];
  const key = subject?.keysByFlag ? subject.keysByFlag.get(flag) : keys.find((each) => flagFor(each) === flag);
  return new InputError(key ?? flag, error.reason);
}
