import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cliPath } from "./product.ts";

/** Runs the built command line. A string is split at its spaces. */
export function scalecalc(args, input = "", options = {}) {
  const words = typeof args === "string" ? args.split(" ") : args;
  return spawnSync(process.execPath, [cliPath, ...words], { input, encoding: "utf8", maxBuffer: 1 << 28, ...options });
}

/** Starts `scalecalc serve` on a free port. */
export async function startServer() {
  const child = spawn(process.execPath, ["dist/cli.js", "serve", "--port", "0"]);
  const [line] = await once(child.stdout, "data");
  return { address: String(line).match(/http\S+/)[0], stop: () => child.kill() };
}
