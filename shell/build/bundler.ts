import { readFile } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { type BuildOptions, build, type Metafile, type OutputFile, type Plugin } from "esbuild";

/** Whether what a bundle loads lies beside it under a hashed name, or inside it. */
type Assets = "file" | "dataurl";

/** The bundled code of each worker, by the `#` name that stands for it. */
type Workers = Record<string, string>;

/** Points the `#` names of shell/wasm/modules.d.ts at what the earlier steps built. */
function builtFiles(assets: Assets, workers: Workers): Plugin {
  return {
    name: "built files",
    setup(bundler) {
      bundler.onResolve({ filter: /^#/ }, ({ path }) => {
        const name = path.slice(1);
        if (name.startsWith("examples/")) return { path: resolve("site", name), pluginData: "asset" };
        if (name in workers) return { path: name, namespace: "worker" };
        if (name.startsWith("fonts/")) return { path: resolve("build", name) };
        return { path: resolve("build/wasm", name.endsWith(".wasm") ? name : `${name}.mjs`) };
      });

      bundler.onLoad({ filter: /\.json$/ }, async ({ path, pluginData }) =>
        pluginData === "asset" ? { contents: await readFile(path), loader: assets } : undefined,
      );
      bundler.onLoad({ filter: /./, namespace: "worker" }, ({ path }) => {
        if (assets === "file") return { contents: workers[path], loader: "file" };
        // A blob, because a worker is longer than a browser lets the address of one be.
        const blob = `new Blob([${JSON.stringify(workers[path])}], { type: "text/javascript" })`;
        return { contents: `export default URL.createObjectURL(${blob})` };
      });
    },
  };
}

export function bundling(assets: Assets, workers: Workers = {}): BuildOptions & { metafile: true } {
  return {
    bundle: true,
    format: "esm",
    target: "es2022",
    loader: { ".wasm": assets, ".ttf": assets },
    plugins: [builtFiles(assets, workers)],
    metafile: true,
    logLevel: "warning",
  };
}

/** Classic scripts, because a page opened from disk may not start a module worker. `files` are what they load. */
export async function bundleWorkers(
  assets: Assets,
  outdir: string,
): Promise<{ workers: Workers; files: OutputFile[]; metafile: Metafile }> {
  const { outputFiles, metafile } = await build({
    ...bundling(assets),
    entryPoints: { worker: "shell/worker/main.ts", renderer: "shell/renderer/main.ts" },
    outdir,
    format: "iife",
    define: { "import.meta.url": "location.href" },
    external: ["node:*"],

    minify: true,
    write: false,
  });
  const scripts = outputFiles.filter(({ path }) => path.endsWith(".js"));
  const workers = Object.fromEntries(scripts.map(({ path, text }) => [basename(path), text]));
  return { workers, files: outputFiles.filter((file) => !scripts.includes(file)), metafile };
}

/** The source files that went into the bundles. */
export function sourcesOf(...results: { metafile: Metafile }[]): string[] {
  return results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
}
