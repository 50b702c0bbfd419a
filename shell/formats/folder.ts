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
