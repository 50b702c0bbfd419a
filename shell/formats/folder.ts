// Which of a folder's files are read.

export const mostFolderFiles = 5000;

/** Hidden folders such as .git and .terraform, and dependencies, hold none of the user's own settings. */
export function isOwnEntry(name: string): boolean {
  return !name.startsWith(".") && name !== "node_modules";
}

export function mayHoldData(name: string): boolean {
  // A project's own documents have examples, which are not its settings.
  if (/^(readme|changelog|contributing)/i.test(name)) return false;
  return /(^[^.]+|\.(json|jsonl|ndjson|ya?ml|template|tf|tfvars|tfstate|[ct]sv|txt|md|log|out))$/i.test(name);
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
