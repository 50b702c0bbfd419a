// Builds the command line and the library again, in build/sanitized, around the native engine.
import { resolve } from "node:path";
import { build } from "esbuild";
import { bundling } from "../../shell/build/bundler.ts";

const nativeEngine = {
  name: "native engine",
  setup(bundler) {
    bundler.onResolve({ filter: /^#engine_module$/ }, () => ({ path: resolve("tests/sanitized/engine-module.ts") }));
    bundler.onResolve({ filter: /^#engine_module\.wasm$/ }, ({ path }) => ({ path, namespace: "unused" }));
    // The connection reads the module's file, which here may be any file.
    bundler.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: 'export default "index.js"' }));
  },
};

const options = bundling("file");
await build({
  ...options,
  plugins: [nativeEngine, ...options.plugins],
  entryPoints: { cli: "shell/cli/main.ts", index: "shell/library/index.ts" },
  outdir: "build/sanitized",
  platform: "node",
  alias: { yaml: "./node_modules/yaml/browser/index.js" },
});
