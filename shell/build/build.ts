// Makes dist/ from the WebAssembly modules in build/wasm: the site, the command line and the library.
import { execFileSync } from "node:child_process";
import { chmod, cp, readFile, rm, writeFile } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { buildFonts } from "./fonts.ts";
import { buildManual } from "./manual.ts";

const site = "dist/site";

/** Points the `#` names of shell/wasm/modules.d.ts at what the earlier steps built. */
const builtFiles: Plugin = {
  name: "built files",
  setup(bundler) {
    bundler.onResolve({ filter: /^#/ }, ({ path }) => {
      const name = path.slice(1);
      if (name.startsWith("examples/")) return { path: resolve("site", name), pluginData: "file" };
      if (name === "worker.js") return { path: resolve("build/worker/main.js"), pluginData: "file" };
      if (name.startsWith("fonts/")) return { path: resolve("build", name) };
      return { path: resolve("build/wasm", name.endsWith(".wasm") ? name : `${name}.mjs`) };
    });
    bundler.onLoad({ filter: /\.js(on)?$/ }, async ({ path, pluginData }) =>
      pluginData === "file" ? { contents: await readFile(path), loader: "file" } : undefined,
    );
  },
};

const common: BuildOptions = {
  bundle: true,
  format: "esm",
  target: "es2022",
  loader: { ".wasm": "file", ".ttf": "file" },
  plugins: [builtFiles],
  logLevel: "warning",
};

function tagFor(file: string): string {
  if (file.endsWith(".css")) return `<link rel="stylesheet" href="assets/${file}">`;
  if (/^page-.*\.js$/.test(file)) return `<script type="module" src="assets/${file}"></script>`;
  // What the first answer needs starts to download before the script asks for it.
  const early = /^(page_module|latin|japanese-name)/.test(file);
  return early ? `<link rel="preload" as="fetch" crossorigin href="assets/${file}">` : "";
}

async function buildSite(): Promise<void> {
  await cp("site", site, { recursive: true });
  await Promise.all([buildManual(`${site}/docs`), buildFonts("build/fonts")]);
  await rm("build/worker", { recursive: true, force: true });
  await build({
    ...common,
    entryPoints: ["shell/worker/main.ts"],
    outdir: "build/worker",
    minify: true,
    external: ["node:*"],
  });
  await cp("build/worker", `${site}/assets`, { recursive: true, filter: (path) => !path.endsWith("main.js") });
  const { metafile } = await build({
    ...common,
    entryPoints: { page: "shell/page/main.ts" },
    outdir: `${site}/assets`,
    entryNames: "[name]-[hash]",
    minify: true,
    metafile: true,
  });
  const tags = Object.keys(metafile.outputs).map((path) => tagFor(basename(path)));
  const page = await readFile("shell/page/index.html", "utf8");
  await writeFile(`${site}/index.html`, page.replace("<!-- assets -->", tags.filter(Boolean).join("\n    ")));
}

async function buildPackage(): Promise<void> {
  const shared = { ...common, outdir: "dist", assetNames: "[name]" };
  await build({
    ...shared,
    entryPoints: { cli: "shell/cli/main.ts" },
    platform: "node",
    alias: { yaml: "./node_modules/yaml/browser/index.js" },
  });
  await build({ ...shared, entryPoints: ["shell/library/index.ts"], external: ["node:*"] });
  // The bare connection, with which the benchmarks time parts of the engine.
  await build({ ...shared, entryPoints: ["shell/library/connection.ts"], external: ["node:*"], outdir: "build/bench" });
  await chmod("dist/cli.js", 0o755);
  execFileSync("tsc", ["--project", "shell/library"], { stdio: "inherit" });
}

await rm("dist", { recursive: true, force: true });
await Promise.all([buildSite(), buildPackage()]);
