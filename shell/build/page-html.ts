import { readFile } from "node:fs/promises";
import packageJson from "../../package.json" with { type: "json" };

export interface PageParts {
  /** The directives that allow something. All else is refused. */
  allowed: string[];
  head: string[];
  body?: string[];
}

/** Fills in the comments of shell/page/index.html. */
export async function pageHtml({ allowed, head, body = [] }: PageParts): Promise<string> {
  const policy = ["default-src 'none'", ...allowed, "base-uri 'none'", "form-action 'none'"].join("; ");
  const parts: Record<string, string> = {
    policy: `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    head: head.join("\n    "),
    body: body.join("\n    "),
    version: packageJson.version,
  };
  const template = await readFile("shell/page/index.html", "utf8");
  return template.replace(/<!-- (\w+) -->/g, (comment, name: string) => parts[name] ?? comment);
}
