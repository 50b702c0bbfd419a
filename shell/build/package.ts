import { execFileSync } from "node:child_process";
import { chmod } from "node:fs/promises";
import { build } from "esbuild";
import { bundling, sourcesOf } from "./bundler.ts";
import { buildOptionSchemas } from "./option-schemas.ts";
import { buildSchema } from "./schema.ts";

/** Builds the command line, the library and its types. Resolves with the sources that they hold. */
export async function buildPackage(): Promise<string[]> {
  const shared = { ...bundling("file"), outdir: "dist", assetNames: "[name]" };
  // The bare connection, which gives the schema, and with which the benchmarks time parts of the engine.
  await build({ ...shared, entryPoints: ["shell/library/connection.ts"], external: ["node:*"], outdir: "build/bench" });
  await buildSchema("build/bench/connection.js");
  await buildOptionSchemas();
  const cli = await build({
    ...shared,
    entryPoints: { cli: "shell/cli/main.ts" },
    platform: "node",
    splitting: true,
    chunkNames: "cli-[hash]",
    alias: { yaml: "./node_modules/yaml/browser/index.js" },
  });
  const library = await build({ ...shared, entryPoints: ["shell/library/index.ts"], external: ["node:*"] });
  await chmod("dist/cli.js", 0o755);
  execFileSync("tsc", ["--project", "shell/library"], { stdio: "inherit" });
  return sourcesOf(cli, library);
}
