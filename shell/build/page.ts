import { mkdir, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { build } from "esbuild";
import { bundleWorkers, bundling, sourcesOf } from "./bundler.ts";
import { pageHtml } from "./page-html.ts";

const allowed = [
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
];

function tagsFor(file: string): string[] {
  if (file.endsWith(".css")) return [`<link rel="stylesheet" href="assets/${file}">`];
  if (/^page-.*\.js$/.test(file)) return [`<script type="module" src="assets/${file}"></script>`];
  if (file.startsWith("chunk-")) return [`<link rel="modulepreload" href="assets/${file}">`];
  // What the first answer needs starts to download before the script asks for it.
  const early = /^(page_first|latin|japanese-name)/.test(file);
  return early ? [`<link rel="preload" as="fetch" crossorigin href="assets/${file}">`] : [];
}

/** Writes the site's index.html and its hashed assets. Resolves with the sources that they hold. */
export async function buildPage(site: string): Promise<string[]> {
  const outdir = `${site}/assets`;
  await mkdir(outdir);
  const { workers, files, metafile } = await bundleWorkers("file", outdir);
  for (const file of files) await writeFile(file.path, file.contents);
  const page = await build({
    ...bundling("file", workers),
    entryPoints: { page: "shell/page/hosted.ts" },
    outdir,
    entryNames: "[name]-[hash]",
    splitting: true,
    minify: true,
  });
  const tags = Object.keys(page.metafile.outputs).flatMap((path) => tagsFor(basename(path)));
  await writeFile(
    `${site}/index.html`,
    await pageHtml({ allowed, head: ['<link rel="icon" href="icon.svg">', ...tags] }),
  );
  return sourcesOf({ metafile }, page);
}
