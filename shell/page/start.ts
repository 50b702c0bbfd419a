import "./page.css";
import "./print.css";
import { loadAssets } from "./assets.ts";
import { byId } from "./by-id.ts";
import { Host } from "./host.ts";

function showFailure(cause: unknown): void {
  byId("starting").hidden = true;
  // Whatever is on the canvas may be half drawn, and must not be taken for an answer.
  byId("sheet").hidden = true;
  byId("failed").hidden = false;
  byId("failed").lastElementChild?.replaceChildren(String(cause));
}

/** Resolves once the page shows its first answer, or why it cannot. */
export async function start(): Promise<void> {
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && showFailure(error));
  try {
    const host = new Host(await loadAssets());
    byId("starting").hidden = true;
    await host.start();
  } catch (error) {
    showFailure(error);
  }
}
