// Which of a folder's files are read.

export const mostFolderFiles = 20_000;
export const configurationName = ".scalecalc.yml";

/** Hidden folders such as .git, dependencies and the CDK's copies of an application hold none of the user's settings. */
function isOwnFolder(name: string): boolean {
  return !/^(\.|node_modules$|site-packages$|asset\.[\da-f]{64})/.test(name);
}

/** `steps` lead to it from the folder that was given. Of .terraform, only the modules that `init` installed matter. */
export function mayEnter(steps: string[]): boolean {
  return steps.every((name, index) =>
    name === ".terraform" ? (steps[index + 1] ?? "modules") === "modules" : isOwnFolder(name),
  );
}

/** Source in a programming language, which is only searched for signs of a tool that sets up scaling. */
export const isProgram = (name: string): boolean =>
  /\.(ts|js|mjs|py|go|java|cs|snap)$/.test(name) && !/\.(d\.ts|min\.js)$/.test(name);

export const mayHoldSettings = (name: string): boolean =>
  /\.(json|ya?ml|template|tf|tofu|hcl|tfvars|tfstate|j2|jinja2?|erb|tpl|tftpl)$/i.test(name) || isProgram(name);

/** `steps` end with the file's name. */
export function mayHoldData(steps: string[]): boolean {
  const name = steps.at(-1) ?? "";
  if (steps.includes(".terraform")) return /^modules\.json$|\.(tf|tofu)(\.json)?$/.test(name);
  if (name.startsWith(".")) return name === configurationName && steps.length === 1;
  // A project's own documents have examples, which are not its settings.
  const isDocument = /^(readme|changelog|contributing)/i.test(name);
  return mayHoldSettings(name) || (!isDocument && /(^[^.]+|\.(jsonl|ndjson|[ct]sv|txt|md|log|out))$/i.test(name));
}

/** As in .gitignore: one with no slash matches a name at any depth, and a folder takes in all that is within it. */
export function matcherOf(globs: string[]): (path: string) => boolean {
  const wildcards: Record<string, string> = { "**/": "(?:.*/)?", "/**": "", "**": ".*", "*": "[^/]*", "?": "[^/]" };
  const patterns = globs.map((glob) => {
    const tidy = glob.replace(/^\.\/|\/$/g, "");
    const source = tidy.replace(/\*\*\/|\/\*\*$|\*\*?|[^\w/]/g, (sign) => wildcards[sign] ?? `\\${sign}`);
    return new RegExp(`${tidy.includes("/") ? "^" : "(?:^|/)"}${source}(?:/|$)`);
  });
  return (path) => patterns.some((pattern) => pattern.test(path.replaceAll("\\", "/")));
}

const isAbsolute = (path: string): boolean => /^([A-Za-z]:)?[/\\]/.test(path);

/**
 * An absolute path says whose machine it is on. This gives what to take off the start of such paths: the working folder
 * if they are all within it, and otherwise all but the last of the folders that they share.
 */
export function privateStartOf(paths: string[], workingFolder?: string): string {
  const absolute = paths.filter(isAbsolute);
  if (workingFolder !== undefined && absolute.every((path) => path.startsWith(workingFolder))) return workingFolder;
  const folders = (absolute[0] ?? "").split(/(?<=[/\\])/).slice(0, -1);
  while (!absolute.every((path) => path.startsWith(folders.join("")))) folders.pop();
  return folders.slice(0, Math.max(folders.length - 1, 1)).join("");
}
