// The build under test: the one that ships or, with SANITIZED set, the one around the engine that checks itself.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const folder = resolve(process.env.SANITIZED ? "build/sanitized" : "dist");

export const cliPath = `${folder}/cli.js`;
export const { load, InputError } = await import(pathToFileURL(`${folder}/index.js`).href);
