import { readdir, readFile, writeFile } from "node:fs/promises";
import { basename, extname, join } from "node:path";
import { build, type OutputFile } from "esbuild";
import { bundleWorkers, bundling } from "./bundler.ts";
import { digestOf } from "./digest.ts";
import { pageHtml } from "./page-html.ts";

const mediaTypes: Record<string, string> = {
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".json": "application/json",
};

async function dataAddress(path: string): Promise<string> {
  return `data:${mediaTypes[extname(path)] ?? "text/plain"};base64,${await readFile(path, "base64")}`;
}

/** A built page of the manual, with the pictures and example files that it points at inside it. */
async function manualTemplate(folder: string, name: string): Promise<string> {
  const page = await readFile(join(folder, name), "utf8");
  let content = page.slice(page.indexOf("<main>") + "<main>".length, page.lastIndexOf("</main>"));
  for (const [whole, attribute, path = ""] of content.matchAll(/\b(src|href)="([\w./-]+\.(?!html")\w+)"/g)) {
    const download = attribute === "href" ? ` download="${basename(path)}"` : "";
    content = content.replace(whole, `${attribute}="${await dataAddress(join(folder, path))}"${download}`);
  }
  return `<template data-page="docs/${name}" lang="${name.endsWith(".ja.html") ? "ja" : "en"}">${content}</template>`;
}

function textOf(files: OutputFile[], extension: string): string {
  return files.find(({ path }) => path.endsWith(extension))?.text ?? "";
}

/** Writes the calculator and the finished site's manual as one file that asks the network for nothing. */
export async function buildSingleFile(site: string, path: string): Promise<void> {
  const { workers } = await bundleWorkers("dataurl", ".");
  const { outputFiles } = await build({
    ...bundling("dataurl", workers),
    entryPoints: ["shell/page/single-file.ts"],
    outdir: ".",
    minify: true,
    write: false,
  });
  const docs = `${site}/docs`;
  // esbuild escapes "</script", but after "<!--" the HTML parser can still miss the script's end.
  const script = textOf(outputFiles, ".js").replaceAll("<!--", "\\x3c!--");
  const style = `${textOf(outputFiles, ".css")}#manual-page{${await readFile(`${docs}/manual.css`, "utf8")}}`;
  const pages = (await readdir(docs)).filter((name) => name.endsWith(".html"));
  const html = await pageHtml({
    allowed: [
      `script-src '${digestOf(script)}' 'wasm-unsafe-eval'`,
      "worker-src blob:",
      `style-src '${digestOf(style)}'`,
      "img-src data:",
      "connect-src data:",
    ],
    head: [`<link rel="icon" href="${await dataAddress(`${site}/icon.svg`)}">`, `<style>${style}</style>`],
    body: [
      await readFile("shell/page/inline-manual.html", "utf8"),
      ...(await Promise.all(pages.map((name) => manualTemplate(docs, name)))),
      `<script type="module">${script}</script>`,
    ],
  });
  await writeFile(path, html);
}
