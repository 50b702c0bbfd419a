import { createReadStream } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { mostFileBytes, textOf } from "../formats/text.ts";
import type { Connection } from "../library/connection.ts";
import { InputError } from "../library/input-error.ts";
import { textOfLink } from "../library/scenario-link.ts";
import { type Arguments, languageOf, refuseExtra } from "./arguments.ts";
import { allowed } from "./confinement.ts";

function reasonOf({ code }: NodeJS.ErrnoException): string {
  return code === "EISDIR" ? "It is a folder, and this takes a file." : `It cannot be read (${code}).`;
}

/** Reads a file, or standard input for `-`, and stops as soon as it is past `mostBytes`. */
export async function readBytes(path: string, mostBytes: number = mostFileBytes): Promise<Buffer> {
  allowed(path);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const file = path === "-" ? undefined : await stat(path);
    // At once, where the size is known, or a large file would be held twice.
    if (file?.isFile() && file.size <= mostBytes) return await readFile(path);
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path, { highWaterMark: 1 << 22 })) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > mostBytes) break;
    }
  } catch (error) {
    throw new InputError(path, reasonOf(error as NodeJS.ErrnoException));
  }
  if (size > mostBytes) throw new InputError(path, "It is past the limit of 100 MB of files.");
  return Buffer.concat(chunks);
}

export function isLink(argument: string): boolean {
  return /^(#|(https?|file):\/\/.*#|v=\d+&)/s.test(argument);
}

/** The JSON of a scenario, and the regions that may apply to its prices. */
export interface ScenarioRequest {
  text: string;
  priceRegion?: string;
  defaultRegion?: string;
}

/** Of the one argument: a file, `-` or a link. A link keeps its answer wherever it is opened. */
export async function scenarioRequest(engine: Connection, read: Arguments): Promise<ScenarioRequest> {
  if (read.scenarioText !== undefined) return { text: read.scenarioText, defaultRegion: read.defaultRegion };
  const [source, ...extra] = read.positionals;
  if (source === undefined) throw new InputError("", "Give a scenario: a file, a link, or - for standard input.");
  refuseExtra(extra);
  const lang = languageOf(read);
  const text = isLink(source)
    ? source
    : (textOf(await readBytes(source)) ?? engine.ask<never>("fault", { code: "notUtf8", lang }));
  // A long link is more than a shell passes as an argument, so a file may hold it.
  return isLink(text)
    ? { text: await textOfLink(engine, text, { lang }) }
    : { text, defaultRegion: read.defaultRegion };
}
