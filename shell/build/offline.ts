import { readdir, readFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { build } from "esbuild";
import { digestOf } from "./digest.ts";

/** Writes the service worker of a finished site, with the digest of every file in it. */
export async function buildOffline(site: string): Promise<void> {
  const entries = await readdir(site, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
  const digests: Record<string, string> = {};
  for (const path of paths.sort()) digests[relative(site, path)] = digestOf(await readFile(path));
  const files = JSON.stringify(digests);
  await build({
    entryPoints: ["shell/offline/main.ts"],
    outfile: `${site}/offline.js`,
    define: { RELEASE_FILES: files, RELEASE_NAME: JSON.stringify(digestOf(files)) },
    bundle: true,
    minify: true,
    target: "es2022",
  });
}
