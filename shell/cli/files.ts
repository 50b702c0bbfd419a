import { createReadStream } from "node:fs";
import { mostFileBytes, textOf } from "../formats/text.ts";
import type { Connection } from "../library/connection.ts";
import { InputError } from "../library/input-error.ts";
import { textOfLink } from "../library/scenario-link.ts";
import { type Arguments, languageOf, refuseExtra } from "./arguments.ts";

/** Reads a file, or standard input for `-`, and stops as soon as it is past `mostBytes`. */
export async function readBytes(path: string, mostBytes: number = mostFileBytes): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path, { highWaterMark: 1 << 22 })) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > mostBytes) break;
    }
  } catch (error) {
    throw new InputError(path, `It cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
  if (size > mostBytes) throw new InputError(path, "It is past the limit of 100 MB of files.");
  return Buffer.concat(chunks);
}

export function isLink(argument: string): boolean {
  return /^(#|(https?|file):\/\/.*#|v=\d+&)/s.test(argument);
}

/** The JSON of the one argument: a file, `-` or a link. */
export async function scenarioText(engine: Connection, read: Arguments): Promise<string> {
  const [source, ...extra] = read.positionals;
  if (source === undefined) throw new InputError("", "Give a scenario: a file, a link, or - for standard input.");
  refuseExtra(extra);
  return isLink(source) ? textOfLink(engine, source, { lang: languageOf(read) }) : textOf(await readBytes(source));
}
