import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { Marked, type Tokens } from "marked";

// The ids that GitHub gives, so that a link to a section works both there and on the site.
function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} -]/gu, "")
    .replaceAll(" ", "-");
}

const markdown = new Marked({
  walkTokens(token) {
    if (token.type === "link" && !URL.canParse(token.href)) token.href = token.href.replace(/\.md(#|$)/, ".html$1");
  },
  renderer: {
    heading({ tokens, depth, text }: Tokens.Heading) {
      return `<h${depth} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
  },
});

function pageOf(source: string, japanese: boolean): string {
  const title = markdown.parseInline(source.slice(2, source.indexOf("\n")));
  const [calculator, contents, index] = japanese
    ? ["計算ツール", "マニュアル", "index.ja"]
    : ["Calculator", "Manual", "index"];
  return `<!doctype html>
<html lang="${japanese ? "ja" : "en"}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'self'; img-src 'self'; base-uri 'none'">
<title>${title} · scalecalc</title>
<link rel="icon" href="../icon.svg">
<link rel="stylesheet" href="manual.css">
<nav><a href="../index.html">${calculator}</a><a href="${index}.html">${contents}</a></nav>
<main>
${markdown.parse(source)}</main>
</html>
`;
}

/** Replaces each Markdown page in the folder with its HTML. */
export async function buildManual(folder: string): Promise<void> {
  for (const name of (await readdir(folder)).filter((each) => each.endsWith(".md"))) {
    const path = `${folder}/${name}`;
    await writeFile(path.replace(/md$/, "html"), pageOf(await readFile(path, "utf8"), name.endsWith(".ja.md")));
    await rm(path);
  }
}
