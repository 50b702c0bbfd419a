import "./page.css";
import "./print.css";
import { loadAssets } from "./assets.ts";
import { byId } from "./by-id.ts";
import { Host } from "./host.ts";
import { later } from "./later.ts";
import { Screen } from "./screen.ts";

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
    const screen = new Screen(byId("screen"));
    const assets = await loadAssets();
    byId("starting").hidden = true;
    const host = new Host(assets, screen);
    await host.start();
    await new Promise<void>((resolve) => {
      // A hidden tab paints nothing.
      const timer = setTimeout(resolve, 200);
      requestAnimationFrame(() => later(() => resolve(clearTimeout(timer))));
    });
    screen.start();
    await Promise.all([host.complete(), screen.shown()]);
  } catch (error) {
    showFailure(error);
  }
}
