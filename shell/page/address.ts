import type { PageModule } from "#page_module";
import { fragmentOf, pairsOf } from "../link/fragment.ts";

const debounceMs = 300;

/** Keeps the address bar and the page in step, both ways. */
export class Address {
  readonly #module: PageModule;
  #revision: number | undefined;
  #timer: number | undefined;
  #newEntry = false;

  constructor(module: PageModule) {
    this.#module = module;
  }

  async open(): Promise<void> {
    clearTimeout(this.#timer);
    // The next frame's revision is the link's own, which must not rewrite what the user typed.
    this.#revision = undefined;
    this.#module.open(JSON.stringify({ pairs: pairsOf(location.hash), lang: navigator.language }));
  }

  /** The whole link to the answer on the page, if there is one. */
  async current(): Promise<string | undefined> {
    const link = JSON.parse(this.#module.link());
    return link ? new URL(fragmentOf(link.pairs), location.href).href : undefined;
  }

  follow(revision: number): void {
    const changed = this.#revision !== undefined && revision !== this.#revision;
    this.#revision = revision;
    if (!changed) return;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#write(), this.#newEntry ? 0 : debounceMs);
  }

  /** Makes the next change one that Back undoes. */
  startNewEntry(): void {
    this.#newEntry = true;
  }

  async #write(): Promise<void> {
    const link = await this.current();
    if (link && link !== location.href) history[this.#newEntry ? "pushState" : "replaceState"](null, "", link);
    this.#newEntry = false;
  }
}
