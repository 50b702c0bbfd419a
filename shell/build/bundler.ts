import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { BuildOptions, Metafile, Plugin } from "esbuild";

/** Whether what a bundle loads lies beside it under a hashed name, or inside it. */
type Assets = "file" | "dataurl";

/** Points the `#` names of shell/wasm/modules.d.ts at what the earlier steps built. */
function builtFiles(assets: Assets, worker: string): Plugin {
  return {
    name: "built files",
    setup(bundler) {
      bundler.onResolve({ filter: /^#/ }, ({ path }) => {
        const name = path.slice(1);
        if (name.startsWith("examples/")) return { path: resolve("site", name), pluginData: "asset" };
        if (name === "worker.js") return { path: name, namespace: "worker" };
        if (name.startsWith("fonts/")) return { path: resolve("build", name) };
        return { path: resolve("build/wasm", name.endsWith(".wasm") ? name : `${name}.mjs`) };
      });
      bundler.onLoad({ filter: /\.json$/ }, async ({ path, pluginData }) =>
        pluginData === "asset" ? { contents: await readFile(path), loader: assets } : undefined,
      );
      // A blob, because the worker is longer than a browser lets the address of one be.
      const asBlob = `export default URL.createObjectURL(new Blob([${JSON.stringify(worker)}], { type: "text/javascript" }))`;
      bundler.onLoad({ filter: /./, namespace: "worker" }, () =>
        assets === "file" ? { contents: worker, loader: "file" } : { contents: asBlob },
      );
    },
  };
}

/** `worker` is the bundled code that `#worker.js` stands for. */
export function bundling(assets: Assets, worker = ""): BuildOptions & { metafile: true } {
  return {
    bundle: true,
    format: "esm",
    target: "es2022",
    loader: { ".wasm": assets, ".ttf": assets },
    plugins: [builtFiles(assets, worker)],
    metafile: true,
    logLevel: "warning",
  };
}

/** A classic script, because a page opened from disk may not start a module worker. */
export const workerScript = {
  entryPoints: ["shell/worker/main.ts"],
  format: "iife",
  define: { "import.meta.url": "location.href" },
  external: ["node:*"],
  minify: true,
  write: false,
} satisfies BuildOptions;

/** The source files that went into the bundles. */
export function sourcesOf(...results: { metafile: Metafile }[]): string[] {
  return results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
}
