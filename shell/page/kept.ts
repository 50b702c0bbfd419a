// What this browser keeps between visits. Storage may be full or forbidden, and the page works without it.
import { createStore, del, get, set } from "idb-keyval";
import type { GivenFile } from "../worker/protocol.ts";

const key = "scalecalc";
const fileStore = createStore(key, "files");

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** The language, the region, the Timeline's scenario and Replay's options, by the names that the page gave them. */
export function recalled(): object {
  return attempt(() => Object(JSON.parse(localStorage.getItem(key) ?? "{}"))) ?? {};
}

export function remember(name: string, value: unknown): void {
  attempt(() => localStorage.setItem(key, JSON.stringify({ ...recalled(), [name]: value })));
}

export function forget(): void {
  attempt(() => localStorage.removeItem(key));
}

/** For this tab's next load alone. */
export function leaveForReload(value: unknown): void {
  attempt(() => sessionStorage.setItem(key, JSON.stringify(value)));
}

export function takeAfterReload<Value>(): Value | undefined {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const left = attempt(() => JSON.parse(sessionStorage.getItem(key) ?? "null"));
  attempt(() => sessionStorage.removeItem(key));
  return (load?.type === "reload" && left) || undefined;
}

export async function keepFiles(files: GivenFile[]): Promise<void> {
  await attempt(() => (files.length > 0 ? set(key, files, fileStore) : del(key, fileStore)))?.catch(() => {});
}

export async function keptFiles(): Promise<GivenFile[]> {
  return (await attempt(() => get<GivenFile[]>(key, fileStore))?.catch(() => {})) ?? [];
}
