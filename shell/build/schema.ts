import { mkdir, writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { compile, type JSONSchema } from "json-schema-to-typescript";
import type { Connection } from "../library/connection.ts";

const preamble = `// Generated from the engine's descriptions of its inputs. The manual gives each key's meaning.

/** Seconds, or text such as "3m". */
export type Duration = number | string;
/** A number, or text such as "50%". */
export type Amount = number | string;`;

const resultPreamble = `// Generated from the engine's descriptions of its results.

import type { NotModelled, Reason, Scenario } from "./input-types.ts";`;

/** Writes the scenario's JSON Schema and the library's types, as the engine at `connectionPath` describes them. */
export async function buildSchema(connectionPath: string): Promise<void> {
  const engine: Connection = await (await import(pathToFileURL(connectionPath).href)).connect();
  await mkdir("dist/site", { recursive: true });
  await writeFile("dist/site/scenario.schema.json", `${JSON.stringify(engine.ask("schema", {}), null, 2)}\n`);
  const ofConfiguration = engine.ask("schema", { ofConfiguration: true });
  await writeFile("dist/site/configuration.schema.json", `${JSON.stringify(ofConfiguration, null, 2)}\n`);
  const { $defs } = engine.ask<JSONSchema>("schema", { forTypes: true });
  const options = { bannerComment: preamble, unreachableDefinitions: true, maxItems: -1 };
  const types = await compile({ type: "object", $defs }, "Definitions", options);
  await writeFile(
    "shell/library/input-types.ts",
    types.replace(/^ \* This interface was .*\n \* via .*\n/gm, "").replaceAll("/**\n */\n", ""),
  );
  await writeFile("shell/library/result-types.ts", `${resultPreamble}\n\n${engine.ask("resultTypes", {})}`);
}
